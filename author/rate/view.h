/* What a player sees of a maze while only some of its rings are set. A ring that is not set joins
 * nothing, so the goal is only seen if it is reached however those rings stand. */
#pragma once

#include "puzzles/states/visit.h"
#include "solver/rooms/spending.h"

typedef enum { SIGHT_DEAD_END, SIGHT_LEADS_ON, SIGHT_GOAL } Sight;

typedef struct {
    const Maze *maze;
    RingOrder order;
    int layers[MAX_RINGS]; /* by place in the order */
    int *positions;        /* by layer; negative if it is not set */
    EdgeBlock *blocks;     /* by seam */
    const uint32_t *no_edges;
    bool (*leads_across)[SEAM_SIDES]; /* by room: it opens onto the seam on that side of it */
    Graph graph;
    Reach reach;
    Spending spending;
} PlayerView;

bool view_init(Pool *pool, const Puzzle *puzzle, const Maze *maze, PlayerView *view);
/* A negative position unsets the ring. */
void view_turn(PlayerView *view, int place, int position);
Sight view_look(PlayerView *view);
