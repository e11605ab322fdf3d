/* Puts together a graph for the reachability core. Requirements become nodes here, so the search
 * itself knows nothing of them. */
#pragma once

#include "puzzles/logic/requirement.h"
#include "solver/reach.h"

typedef struct {
    uint32_t from, to;
} Arrow;

typedef LIST(Arrow) Arrows;

/* Sorts arrows from the nodes [first, first + count) into `block`: count + 1 begins, then the
 * targets. */
void arrows_index(const Arrows *arrows, uint32_t first, uint32_t count, uint32_t *block);

/* Start from `{.pool = pool}`. A failure sticks, and graph_finish reports it. */
typedef struct {
    Pool *pool;
    bool failed;
    LIST(int32_t) needs;
    LIST(uint32_t) item_at;
    Arrows arrows;
    Intern counters;              /* an item and a number */
    LIST(uint32_t) counter_nodes; /* reached once that many are held */
} GraphBuilder;

/* A node that takes `needs` edges. Any one way in is 1, and all of N is N. */
uint32_t graph_add_node(GraphBuilder *builder, int32_t needs);
void graph_add_edge(GraphBuilder *builder, uint32_t from, uint32_t to);
/* A node that is reached once `count` copies of an item are held. */
uint32_t graph_at_least(GraphBuilder *builder, uint32_t item, uint32_t count);

/* The node that a term stands for, or NO_NODE if it never holds. */
typedef uint32_t TermNode(GraphBuilder *builder, const void *context, Term term);

/* An edge from `from` to `to` that is open once the requirement holds. */
void graph_add_guarded_edge(GraphBuilder *builder, uint32_t from, uint32_t to,
                            const Requirement *requirement, TermNode *node_of, const void *context);

/* All its edges are `fixed`. It stays in the builder's pool, and `item_at` may still be changed. */
bool graph_finish(GraphBuilder *builder, Graph *graph);
