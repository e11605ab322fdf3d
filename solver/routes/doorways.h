/* A maze's doors as a designer sees them: the openings in each layer's edge. They are numbered
 * once, and the numbers hold in every state. */
#pragma once

#include "puzzles/routes.h"
#include "solver/rooms/maze.h"
#include "solver/routes/rim.h"

#define NO_DOORWAY UINT32_MAX

/* The doors on one side of a seam. */
typedef struct {
    Rim rim;               /* pictures only */
    uint32_t *by_column;   /* of the rim: the doorway there or just beside, or NO_DOORWAY */
    LIST(uint32_t) by_arc; /* the same for that side's open arcs in `Doorways.seams` */
} SideDoors;

typedef struct {
    const Maze *maze; /* the given one, or another whose seams are wide enough to hold the doors */
    LIST(Doorway) list;             /* from the centre outwards, each edge clockwise */
    Seam *seams;                    /* the maze's, with open arcs parted where doorways end */
    SideDoors (*sides)[SEAM_SIDES]; /* by seam */
} Doorways;

/* `maze` is the puzzle's.  */
bool doorways_find(Pool *pool, const Puzzle *puzzle, const Layers *layers, const Maze *maze,
                   Doorways *doorways);
/* The doorway that holds `at`, in the side's own frame and the seam's units; or NO_DOORWAY. */
uint32_t doorway_at(const Doorways *doorways, int seam, int side, int circle, int64_t at);

static inline int doorway_seam(const Doorway *door) {
    return door->outer_edge ? door->layer : door->layer - 1;
}

static inline int doorway_side(const Doorway *door) {
    return door->outer_edge ? INNER_SIDE : OUTER_SIDE;
}

/* Whether an opening, of the door's own side of its seam, lies behind it. */
bool doorway_leads_to(const Doorway *door, const Seam *seam, const Opening *opening);

/* A room that lies behind it, of those that `among` marks unless that is NULL; or NO_NODE. */
uint32_t doorway_room(const Maze *maze, const Doorway *door, const bool *among);
