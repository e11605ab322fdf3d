/* A maze's doors as a designer sees them: the openings in each layer's edge. */
#pragma once

#include "puzzles/routes.h"
#include "solver/rooms/maze.h"

#define NO_DOORWAY UINT32_MAX

/* The circle of a seam on which one side's doors are narrowest. */
typedef struct {
    int circle;
    uint32_t *doorway_of; /* by open arc on that circle; NULL if the side is open all round */
} Sill;

typedef struct {
    const Maze *maze;
    LIST(Doorway) list;        /* from the centre outwards, each edge clockwise */
    Sill (*sills)[SEAM_SIDES]; /* by seam */
} Doorways;

/* `layers` is NULL for maps. */
bool doorways_find(Pool *pool, const Maze *maze, const Layers *layers, Doorways *doorways);
/* The doorway that holds `at`, in the side's own frame and the seam's units; or NO_DOORWAY. */
uint32_t doorway_at(const Doorways *doorways, int seam, int side, int64_t at);

static inline int doorway_seam(const Doorway *door) {
    return door->outer_edge ? door->layer : door->layer - 1;
}

/* The opening in line with a door's middle on another circle of its seam; false if that is wall. */
bool doorway_on_circle(const Doorways *doorways, const Doorway *door, int circle, Doorway *cut);
