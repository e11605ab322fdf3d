/* Circles and the pixels between them. Angles are fractions of a turn, clockwise from the top. */
#pragma once

#include "puzzles/walls/mask.h"
#include "support/numbers.h"

typedef struct {
    double inner, outer;
} Annulus;

#define EVERYWHERE ((Annulus){0, INFINITY})
#define EMPTY_ANNULUS ((Annulus){INFINITY, -INFINITY})

static inline bool annulus_is_empty(Annulus annulus) {
    return annulus.inner > annulus.outer;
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

static inline double distance(Point a, Point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline Point polar(Point center, double radius, double angle) {
    return (Point){center.x + radius * sin(angle * FULL_TURN),
                   center.y - radius * cos(angle * FULL_TURN)};
}

/* In [0, 1]. */
static inline double angle_of(Point center, Point point) {
    double angle = atan2(point.x - center.x, center.y - point.y) / FULL_TURN;
    return angle < 0 ? angle + 1 : angle;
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
bool scan_next(Scan *scan);
/* The same, but only the runs of pixels that equal `value`. */
bool scan_next_of(Scan *scan, bool value);

/* The radii of the nearest and the farthest pixel centre in a run. */
Annulus run_extent(Point center, int y, Run run);
/* The same for all set pixels. */
Annulus mask_extent(const Mask *mask, Point center);
/* The fraction of an annulus's pixels that are set; 0 if it has none. */
double mask_density(const Mask *mask, Point center, Annulus annulus);
