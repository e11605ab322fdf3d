/* The floor that some pixels lead to, and the best path across it. Only that floor is looked at. */
#pragma once

#include "puzzles/art/layers.h"

typedef LIST(Point) Line;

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
} Plot;

/* The caller fills in the first four. */
typedef struct {
    int width, height;
    Ground (*ground)(const void *user, Cell cell);
    const void *user;

    LIST(Plot) plots;  /* in the order of their steps */
    uint32_t *plot_of; /* by pixel, + 1 */
} Terrain;

/* Seeds that are not floor are passed over. */
bool terrain_explore(Pool *pool, Terrain *terrain, Cells seeds);
/* Goes on from all that has been explored, once more of the ground is floor. */
bool terrain_explore_on(Pool *pool, Terrain *terrain);
/* A smooth line from a seed to one of `ends`, clear of the walls; empty if there is none. */
bool terrain_path(Pool *pool, Terrain *terrain, Cells ends, Line *line);

/* Those of the farthest plot. */
uint32_t terrain_steps(const Terrain *terrain);

/* NULL if the pixel was not reached. */
static inline Plot *terrain_plot(const Terrain *terrain, Cell cell) {
    if (cell.x < 0 || cell.y < 0 || cell.x >= terrain->width || cell.y >= terrain->height)
        return NULL;
    uint32_t number = terrain->plot_of[(size_t)cell.y * terrain->width + cell.x];
    return number ? &terrain->plots.items[number - 1] : NULL;
}
