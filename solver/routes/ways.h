/* One state of a maze as a graph fine enough to say which doors a way uses. */
#pragma once

#include "solver/routes/threshold.h"

/* Nodes are the maze's rooms, and then the pieces of each seam that both sides leave open. */
typedef struct {
    const Doorways *doorways;
    uint32_t node_count;
    EdgeBlock edges;
    const Piece *pieces; /* by node */
    Reach reach;
} Ways;

bool ways_build(Pool *pool, const Doorways *doorways, const Position *state, Ways *ways);
/* Whether the goal can be reached without the doorways that `closed` marks. It may be NULL. */
bool ways_open(Ways *ways, const bool *closed);
/* After ways_open said yes: replaces `route` with a way that crosses as few seams as it can. */
bool ways_route(Pool *pool, const Ways *ways, Route *route);

/* For many states, one after another: it looks at each offset of a seam once. */
typedef struct {
    Pool *pool;
    Ways ways;
    Intern offsets; /* a seam and its offset, numbered as in `thresholds` */
    LIST(Threshold) thresholds;

    Contacts contacts;
    LIST(Piece) nodes;
    LIST(Link) links;
    LIST(uint32_t) edges;
    size_t most_nodes; /* that the search has room for */
} Turner;

Turner turner_new(Pool *pool, const Doorways *doorways);
/* The ways of a state, until the next call; NULL if memory runs out. */
Ways *turner_turn(Turner *turner, const Position *state);
