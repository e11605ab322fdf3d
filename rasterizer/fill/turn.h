/* Draws a turned mask by nearest neighbour. Positions are in fixed point, so a tile and a single
 * pixel are drawn alike. */
#pragma once

#include "puzzles/art/layers.h"
#include "rasterizer/fill/tile.h"

enum { TURN_FRACTION_BITS = 16 };

/* Maps canvas pixel (x, y) to the mask point (x0 + x cos + y sin, y0 - x sin + y cos), in fixed
 * point. Being exactly linear, it never puts two neighbours more than a pixel apart. */
typedef struct {
    int64_t x0, y0;
    int32_t cos, sin;
} Turn;

/* Turns a mask clockwise by `angle` about `from`, which lands on `to`. */
Turn turn_of(Point from, double angle, Point to);
/* Where a point of the mask lands, to well within a pixel. */
Point turn_point(const Turn *turn, Point point);
bool turn_sample(const Turn *turn, const Mask *mask, Cell pixel);

/* The part of a mask under a tile. A turned tile spans at most 23 rows; the rest are there so that
 * eight can be loaded from any of them. */
typedef struct {
    uint32_t rows[32];
    int32_t x, y; /* where the tile's first pixel falls in it, in fixed point */
    bool all_wall, all_floor;
} Window;

/* The tile's pixels must come from inside the mask. */
void turn_window(const Turn *turn, const Mask *mask, Cell corner, Window *window);
