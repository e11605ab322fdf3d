/* One layer's walls as arcs of circles, in its own unturned frame, and parted into pieces. */
#pragma once

#include "puzzles/art/ends.h"

/* Numbered so that 0 and `last` pass through the two ends. */
typedef struct {
    double first_radius, spacing;
    int last;
} Circles;

/* In turns, clockwise from the layer's cut. */
typedef struct {
    double from, to;
    double first_pixel, last_pixel; /* where their centres lie */
    uint32_t node; /* see support/parity.h; the member is the first arc of its piece */
} WallArc;

typedef struct {
    double cut; /* in turns, clockwise from the top */
    int first_circle, circle_count;
    LIST(WallArc) arcs; /* circle by circle, each in order */
    uint32_t *begins;   /* by circle from the first, and one more */
    bool has_loop;
} WallArcs;

Circles circles_through(const Ends *ends);

static inline double circle_radius(Circles circles, int circle) {
    return circles.first_radius + circle * circles.spacing;
}
/* `end` is the one that lies on this layer, or ORIGIN. */
bool wall_arcs_find(Pool *pool, const Layer *layer, Circles circles, Point end, WallArcs *walls);
