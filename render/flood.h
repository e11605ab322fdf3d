/* The floor that some pixels lead to, how far each pixel of it is, and the best path across it.
 * This is for drawing, which needs distances that the raster does not keep. No verdict rests on
 * it. */
#pragma once

#include "puzzles/art/layers.h"

typedef LIST(Point) Polyline;

typedef enum {
    GROUND_WALL,
    GROUND_BEYOND, /* out of bounds, but no wall */
    GROUND_FLOOR,
    GROUND_SHUNNED /* floor that a path crosses only if it must */
} Ground;

/* A pixel of floor. */
typedef struct {
    Cell cell;
    Cell edge;      /* the nearest pixel that is not floor */
    uint32_t steps; /* from the nearest seed */
    bool shunned, has_edge;
} FloorPixel;

/* The caller fills in the first four. */
typedef struct {
    int width, height;
    Ground (*ground)(const void *user, Cell cell);
    const void *user;

    LIST(FloorPixel) pixels; /* in the order of their steps */
    uint32_t *pixel_of;      /* by pixel, + 1 */
} Flood;

/* Seeds that are not floor are passed over. */
bool flood_explore(Pool *pool, Flood *flood, Cells seeds);
/* Goes on from all that has been explored, once more of the ground is floor. */
bool flood_explore_on(Pool *pool, Flood *flood);
/* A smooth line from a seed to one of `ends`, clear of the walls; empty if there is none. */
bool flood_path(Pool *pool, Flood *flood, Cells ends, Polyline *line);

/* Those of the farthest pixel. */
uint32_t flood_steps(const Flood *flood);

/* NULL if the pixel was not reached. */
static inline FloorPixel *flood_pixel(const Flood *flood, Cell cell) {
    if (cell.x < 0 || cell.y < 0 || cell.x >= flood->width || cell.y >= flood->height)
        return NULL;
    uint32_t number = flood->pixel_of[(size_t)cell.y * flood->width + cell.x];
    return number ? &flood->pixels.items[number - 1] : NULL;
}
