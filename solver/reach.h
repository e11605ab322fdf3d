/* The reachability core: every question of what a walker or a player can get to on a graph is put
 * to it. docs/architecture.md lists the searches that answer other questions.
 *
 * A node is reached once enough edges have led to it: one, unless the graph says more. That is all
 * that a monotone requirement is, so "and", "or" and "at least N" are nodes too (see graph.h). The
 * search finds the least fixed point, so a cycle never justifies itself. */
#pragma once

#include "support/pool.h"

#define NO_NODE UINT32_MAX

/* Directed edges from a run of nodes. A graph's edges come in blocks so that its owner can swap
 * some between searches, as a maze does when a ring turns. */
typedef struct {
    uint32_t first_node;
    const uint32_t *begins; /* the edges of first_node + i are [begins[i], begins[i + 1]) */
    const uint32_t *targets;
} EdgeBlock;

typedef struct {
    int from, to; /* the blocks [from, to) */
} BlockRange;

/* Any of the pointers may be NULL. */
typedef struct {
    uint32_t node_count;
    const BlockRange *blocks_of; /* by node: the blocks that may hold its edges; else the first */
    const EdgeBlock *blocks;

    const EdgeBlock *fixed; /* edges that always hold, from all nodes */
    const int32_t *needs;   /* by node: how many edges it takes */
    /* By node: the item that lies there, or NO_NODE. An item is a node that is never reached: its
     * fixed edges are followed once for each copy that is taken. */
    const uint32_t *item_at;
} Graph;

/* A search's memory, and what it has found. Nothing allocates after reach_init. */
typedef struct {
    uint32_t *nodes;     /* those reached, in order: the worklist, which each node enters once */
    uint32_t *came_from; /* for each of those, the place in `nodes` of the one that completed it */
    uint32_t count;
    uint32_t followed, searched; /* how many have had their edges followed, and their items taken */
    bool *reached;               /* by node */
    int32_t *lacking;     /* by node: the edges that it still needs, if the graph has `needs` */
    BlockRange consulted; /* the answer is the same whatever the other blocks hold */
} Reach;

bool reach_init(Pool *pool, uint32_t node_count, Reach *reach);
/* Goes from `start`, taking items on the way, until it is at `goal` or can go no further. */
bool reach_search(Reach *reach, const Graph *graph, uint32_t start, uint32_t goal);

/* The same in steps. Each reach_spread finds one sphere: the nodes from `searched` to `count`. */

void reach_begin(Reach *reach, const Graph *graph, uint32_t start);
/* Hands over one copy of an item, as if the node at `place` in `nodes` had held it. */
void reach_give(Reach *reach, const Graph *graph, uint32_t item, uint32_t place);
/* Adds a node that is not reached, as if the one at `place` had led to it. */
void reach_enter(Reach *reach, uint32_t node, uint32_t place);
/* Follows edges and takes nothing. It stops at the goal, unless that is NO_NODE. */
bool reach_spread(Reach *reach, const Graph *graph, uint32_t goal);
/* Takes the items of the latest sphere; false if that opens nothing. */
bool reach_take(Reach *reach, const Graph *graph);
/* Spreads and takes in turn. */
bool reach_finish(Reach *reach, const Graph *graph, uint32_t goal);

void reach_forget(Reach *reach);
/* Undoes the latest reach_give and the spreading since, if nothing was taken. The search had spread
 * as far as it could before, to `count` nodes. The graph has `needs`, and only `fixed` edges. */
void reach_take_back(Reach *reach, const Graph *graph, uint32_t item, uint32_t count);
/* Lets `reach` go on from where `original` is. */
void reach_copy(Reach *reach, const Reach *original, const Graph *graph);

/* Later searches stay out of a closed node. Forget the last search first. */
static inline void reach_close(Reach *reach, uint32_t node, bool closed) {
    reach->reached[node] = closed;
}

/* The place in `nodes` of one that was reached. Following `came_from` from there to 0 gives the
 * route back to the start, and a shortest one if the graph has no requirements. */
uint32_t reach_place(const Reach *reach, uint32_t node);
