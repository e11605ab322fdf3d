/* Circles and the pixels between them. Angles are fractions of a turn, clockwise from the top. */
#pragma once

#include "puzzles/walls/mask.h"
#include "support/numbers.h"

typedef struct {
    double inner, outer;
} Annulus;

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

/* The pixels of row `y`, within [0, width), whose centres are at least `inner` and less than
 * `outer` from `center`. Returns the number of runs: 0, 1 or 2. */
int annulus_runs(Annulus annulus, Point center, int y, int width, Run runs[2]);

/* The radii of the nearest and the farthest pixel centre in a run. */
Annulus run_extent(Point center, int y, Run run);
/* The same for all set pixels. */
Annulus mask_extent(const Mask *mask, Point center);
/* Counts the set pixels of an annulus, and all its pixels. */
typedef struct {
    size_t set, all;
} Census;
Census mask_census(const Mask *mask, Point center, Annulus annulus);
