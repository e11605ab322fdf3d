/* Walls as polygons, in pixels from the maze's centre. Among those of one mask or map, no loop
 * crosses or touches itself or another. Outlines run clockwise on screen, and holes the other way.
 */
#pragma once

#include "puzzles/art/annulus.h"

/* How far, in pixels, a loop may be from the edge that it stands for. */
#define PIXEL_TOLERANCE 0.5

/* The last point joins the first. */
typedef LIST(Point) Loop;

typedef struct {
    Loop outline;
    LIST(Loop) holes;
} Polygon;

typedef LIST(Polygon) Polygons;

/* They hold the centres of just the set pixels, so no way is opened or closed. The mask's corners
 * must be closed: see mask_close_corners. Snug ones take more points, and keep the width of a
 * hairline. */
bool polygons_of_mask(Pool *pool, const Mask *mask, Point center, bool is_snug, Polygons *polygons);
/* Of the cells that hold `cell`, with the map drawn in `band`. A cell must be over a pixel wide and
 * high. */
bool polygons_of_map(Pool *pool, const Map *map, char cell, Annulus band, Polygons *polygons);
