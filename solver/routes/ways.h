/* One state of a maze as a graph fine enough to say which doors a way uses. */
#pragma once

#include "solver/routes/doorways.h"

/* Nodes are the maze's rooms, and then the pieces of each seam that both sides leave open. */
typedef struct {
    const Doorways *doorways;
    uint32_t node_count;
    EdgeBlock edges;
    uint32_t (*doors)[SEAM_SIDES]; /* by node: the doorways that it lies in */
    Reach reach;
} Ways;

bool ways_build(Pool *pool, const Doorways *doorways, const Position *state, Ways *ways);
/* Whether the goal can be reached without the doorways that `closed` marks. It may be NULL. */
bool ways_open(Ways *ways, const bool *closed);
/* After ways_open said yes: replaces `route` with a way that crosses as few seams as it can. */
bool ways_route(Pool *pool, const Ways *ways, Route *route);
