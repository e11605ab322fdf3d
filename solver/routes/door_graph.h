/* One state of a maze as a graph fine enough to say which doors a way uses. */
#pragma once

#include "solver/routes/seam_pieces.h"

/* Nodes are those of the maze's graph, and then the pieces of each seam that both sides leave open.
 */
typedef struct {
    const Doorways *doorways;
    uint32_t node_count;
    EdgeBlock edges;
    const Piece *pieces;     /* by node */
    const int32_t *needs;    /* as in a Graph; NULL without keys and gates */
    const uint32_t *item_at; /* likewise */
    Reach reach;
} Ways;

static inline Graph ways_graph(const Ways *ways) {
    return (Graph){.node_count = ways->node_count,
                   .fixed = &ways->edges,
                   .needs = ways->needs,
                   .item_at = ways->item_at};
}

bool ways_build(Pool *pool, const Doorways *doorways, const Position *state, Ways *ways);
/* Whether the goal can be reached without the doorways that `closed` marks. It may be NULL. */
bool ways_open(Ways *ways, const bool *closed);
/* Once after ways_open said yes: replaces `route` with a walk that fetches no key that it can
 * spare, and crosses as few seams as it can on the way to each. It may take a door several times.
 * `waypoints` is replaced too, unless it is NULL. */
bool ways_walk(Pool *pool, Ways *ways, Route *route, Waypoints *waypoints);

static inline bool ways_route(Pool *pool, Ways *ways, Route *route) {
    return ways_walk(pool, ways, route, NULL);
}

/* For many states, one after another: it looks at each offset of a seam once. */
typedef struct {
    Pool *pool;
    Ways ways;
    Intern offsets; /* a seam and its offset, numbered as in `thresholds` */
    LIST(Threshold) thresholds;

    Contacts contacts;
    LIST(Piece) nodes;
    Arrows arrows;
    LIST(uint32_t) words; /* the edges, and then what the nodes need and hold */
    size_t most_nodes;    /* that the search has room for */
} Turner;

Turner turner_new(Pool *pool, const Doorways *doorways);
/* The ways of a state, until the next call; NULL if memory runs out. */
Ways *turner_turn(Turner *turner, const Position *state);
