/* The reachability core. Nothing else decides what can be reached on a graph. */
#pragma once

#include "support/pool.h"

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

typedef struct {
    uint32_t node_count;
    const BlockRange
        *blocks_of; /* by node: the blocks that may hold its edges; NULL for the first */
    const EdgeBlock *blocks;
} Graph;

/* A search's memory, and what the last search found. */
typedef struct {
    uint32_t *nodes;     /* those reached, in order: the worklist, which each node enters once */
    uint32_t *came_from; /* for each of those, the place in `nodes` of the one that led to it */
    uint32_t count;
    bool *reached;        /* by node */
    BlockRange consulted; /* the answer is the same whatever the other blocks hold */
} Reach;

bool reach_init(Pool *pool, uint32_t node_count, Reach *reach);
/* Stops at the goal. It allocates nothing, and takes time only for what it reaches. */
bool reach_search(Reach *reach, const Graph *graph, uint32_t start, uint32_t goal);
/* Later searches stay out of a closed node. It must not be among those last reached: forget first.
 */
static inline void reach_close(Reach *reach, uint32_t node, bool closed) {
    reach->reached[node] = closed;
}

void reach_forget(Reach *reach);
/* The place in `nodes` of one that was reached. Following `came_from` from there to 0 gives a
 * shortest way back to the start. */
uint32_t reach_place(const Reach *reach, uint32_t node);
