/* Circles and the pixels between them. Angles are fractions of a turn, clockwise from the top. */
#pragma once

#include "puzzles/art/mask.h"
#include "support/numbers.h"

typedef struct {
    double inner, outer;
} Annulus;

#define EVERYWHERE ((Annulus){0, INFINITY})
#define EMPTY_ANNULUS ((Annulus){INFINITY, -INFINITY})

static inline bool annulus_is_empty(Annulus annulus) {
    return annulus.inner > annulus.outer;
}

static inline double annulus_width(Annulus annulus) {
    return annulus.outer - annulus.inner;
}

static inline double annulus_middle(Annulus annulus) {
    return (annulus.inner + annulus.outer) / 2;
}

static inline Annulus annulus_widened(Annulus annulus, double by) {
    return (Annulus){annulus.inner - by, annulus.outer + by};
}

static inline Annulus annulus_spanning(Annulus a, Annulus b) {
    return (Annulus){MIN(a.inner, b.inner), MAX(a.outer, b.outer)};
}

static inline bool annuli_meet(Annulus a, Annulus b) {
    return a.inner <= b.outer && b.inner <= a.outer;
}

static inline Point polar(Point center, double radius, double angle) {
    return (Point){center.x + radius * sin(angle * FULL_TURN),
                   center.y - radius * cos(angle * FULL_TURN)};
}

/* In [0, 1], to within 1e-8: a thousandth of a pixel on the largest picture. This is asked for
 * pixel after pixel, where atan2 is several times slower, and differs between machines. */
static inline double angle_of(Point center, Point point) {
    /* A least-squares fit of atan(t) / FULL_TURN on [0, 1], by odd powers of t. */
    static const double fit[] = {0.159154853452,   -0.0530465117981, 0.0317490315188,
                                 -0.0221476512092, 0.0153683110054,  -0.00892258925371,
                                 0.00349280779223, -0.00064825730604};
    double right = point.x - center.x;
    double up = center.y - point.y;
    double longer = MAX(fabs(right), fabs(up));
    double t = longer == 0 ? 0 : MIN(fabs(right), fabs(up)) / longer;
    double angle = 0;
    for (int power = LENGTH(fit) - 1; power >= 0; power--)
        angle = angle * (t * t) + fit[power];
    angle = fabs(right) > fabs(up) ? 0.25 - angle * t : angle * t;
    angle = up < 0 ? 0.5 - angle : angle;
    return right < 0 ? 1 - angle : angle;
}

/* Where `point` goes when it turns about `from` and that centre moves to `to`. */
Point turned(Point point, Point from, double angle, Point to);

/* Walks the runs of the pixels of a mask whose centres are at least `inner` and less than `outer`
 * from `center`:
 *     for (Scan scan = scan_annulus(mask, center, annulus); scan_next(&scan);)
 */
typedef struct {
    int y;
    Run run;

    const Mask *mask;
    Point center;
    Annulus annulus;
    int last_y;
    Run right; /* the row's second run, while it is still to come */
    Run rest;  /* for scan_next_of: what is left of the run */
} Scan;

Scan scan_annulus(const Mask *mask, Point center, Annulus annulus);
#define scan_mask(mask) scan_annulus(mask, ORIGIN, EVERYWHERE)
bool scan_next(Scan *scan);
/* The same, but only the runs of pixels that equal `value`. */
bool scan_next_of(Scan *scan, bool value);

/* The radii of the nearest and the farthest pixel centre in a run. */
Annulus run_extent(Point center, int y, Run run);
/* The same for all set pixels. */
Annulus mask_extent(const Mask *mask, Point center);
/* The fraction of an annulus's pixels that are set; 0 if it has none. */
double mask_density(const Mask *mask, Point center, Annulus annulus);

typedef struct {
    Point least, most;
} Box;

/* The least box that holds all set pixels. It has no size if there are none. */
Box mask_box(const Mask *mask);
