/* The line on which the doors in one edge of a layer lie. A rim need be neither round nor centred,
 * so this is no circle: it is the closed line near the edge that crosses least floor. Each stretch
 * of floor on it runs from jamb to jamb, and no way passes the edge but over one. */
#pragma once

#include "puzzles/art/layers.h"

typedef struct {
    int columns;   /* equal parts of a turn, clockwise from the top; 0 if there is no line */
    float *radii;  /* by column */
    bool *is_open; /* likewise */
    Annulus span;  /* of `radii` */
} Rim;

/* In pixels from the end of the band into the layer. */
typedef struct {
    double usual;   /* a door lies deeper than this only if it is much narrower there */
    double deepest; /* nothing beyond is looked at */
} RimDepths;

bool rim_find(Pool *pool, const Layer *layer, bool outer_edge, RimDepths depths, Rim *rim);

/* Any number of turns. */
static inline int rim_column(const Rim *rim, double angle) {
    return (int)wrap((int64_t)floor(angle * rim->columns), rim->columns);
}
