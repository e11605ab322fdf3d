/* Situations without their states: a node is a room and an inventory, and an edge is a step through
 * a connection. Entering a room takes its keys, and entering a gate that spends pays for it. So all
 * the rules of keys are in the graph, and a state only says which of its edges are open.
 *
 * Keys that no gate asks for are left out, since each would double the graph. */
#pragma once

#include "puzzles/inventory.h"
#include "solver/play/connections.h"

/* The game ends at the goal, so that is one node, and no edge leaves it. */
enum { GOAL_NODE };

typedef struct {
    uint32_t to, connection;
} WalkEdge;

typedef struct {
    uint32_t *begins; /* by node, and one more */
    WalkEdge *edges;
} WalkEdges;

typedef struct {
    const Connections *connections;
    uint32_t node_count, start;
    uint32_t *rooms; /* by node */
    WalkEdges forwards, backwards;
} WalkGraph;

/* Ways to keep a graph small. Either may be NULL. */
typedef struct {
    const bool *usable;    /* by connection */
    const Waypoints *plan; /* only its keys count, and only in its order */
} WalkLimits;

/* All that can be reached from the start. */
bool walk_graph_build(Pool *pool, const Puzzle *puzzle, const Connections *connections,
                      WalkLimits limits, WalkGraph *graph);

/* For the core: the edges whose connections are `open`. */
bool walk_graph_for_core(Pool *pool, const WalkGraph *graph, bool backwards, const bool *open,
                         Graph *core);

/* What the player does next: a step to a node, or else moves. */
typedef struct {
    uint32_t connection, node;
    int move, times; /* `times` is 0 for a step, and negative for backwards */
} Action;

typedef LIST(Action) Actions;

/* The step between two nodes that an open edge joins. */
Action walk_graph_step(const WalkGraph *graph, const bool *open, uint32_t from, uint32_t to);

/* Adds the steps by which a search from the start came to one of its places. */
bool walk_graph_follow(Pool *pool, const WalkGraph *graph, const bool *open, const Reach *reach,
                       uint32_t place, Actions *walk);

/* A shortest walk to the goal in one state. `*found` is false if there is none. */
bool walk_graph_find_win(Pool *pool, const WalkGraph *graph, const bool *open, Actions *walk,
                         bool *found);

/* In one state, whose connections are those that built the graph: a shortest walk to a node from
 * which the goal cannot be reached. It is empty if there is none, or if the start is one. */
bool walk_graph_find_trap(Pool *pool, const WalkGraph *graph, const bool *open, Actions *walk);
