/* One state of a maze as a graph fine enough to say which doors a way uses. With no door closed, it
 * is solved just if the maze's own graph is. */
#pragma once

#include "solver/rooms/spending.h"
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
    Spending spending;
} DoorGraph;

static inline Graph door_graph_as_graph(const DoorGraph *door_graph) {
    return (Graph){.node_count = door_graph->node_count,
                   .fixed = &door_graph->edges,
                   .needs = door_graph->needs,
                   .item_at = door_graph->item_at};
}

bool door_graph_build(Pool *pool, const Doorways *doorways, const Position *state,
                      DoorGraph *door_graph);
/* Whether the goal can be reached without the doorways that `closed` marks. It may be NULL. */
bool door_graph_solves(DoorGraph *door_graph, const bool *closed);
/* Once after door_graph_solves said yes: replaces `route` with a walk that fetches no key that it
 * can spare, and crosses as few seams as it can on the way to each. It may take a door several
 * times. `waypoints` is replaced too, unless it is NULL. */
bool door_graph_walk(Pool *pool, DoorGraph *door_graph, DoorNumbers *route, Waypoints *waypoints);

static inline bool door_graph_route(Pool *pool, DoorGraph *door_graph, DoorNumbers *route) {
    return door_graph_walk(pool, door_graph, route, NULL);
}

/* For many states, one after another: it looks at each offset of a seam once. */
typedef struct {
    Pool *pool;
    DoorGraph door_graph;
    Intern offsets; /* a seam and its offset, numbered as in `seams` */
    LIST(SeamPieces) seams;

    Contacts contacts;
    LIST(Piece) nodes;
    Arrows arrows;
    LIST(uint32_t) words; /* the edges, and then what the nodes need and hold */
    size_t most_nodes;    /* that the search has room for */
} DoorGraphs;

DoorGraphs door_graphs_new(Pool *pool, const Doorways *doorways);
/* The ways of a state, until the next call; NULL if memory runs out. */
DoorGraph *door_graph_of(DoorGraphs *graphs, const Position *state);
