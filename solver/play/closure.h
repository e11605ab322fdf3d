/* All the situations that a search would find, without the moves that each takes. That is enough
 * to tell whether there is a win or a trap, and far quicker than going level by level.
 *
 * A rider keeps its node while rings turn. So whatever comes through a door is at once spread over
 * all the states that moves lead to, and most later doors bring nothing new. Rows then tend to be
 * alike, and share their memory. */
#pragma once

#include "solver/play/grid.h"
#include "solver/play/walk_graph.h"
#include "support/job.h"

typedef struct {
    GridCell cell;
    uint32_t node;
} Situation;

typedef struct {
    const Grid *grid;
    const WalkGraph *graph;
    /* It begins at this node, in these states by row. */
    uint32_t node;
    const RowBits *const *states;
    bool backwards;               /* it finds what leads there */
    const RowBits *const *barred; /* by row: states that it keeps out of; may be NULL */
} SearchPlan;

typedef struct SharedRow SharedRow;

typedef struct {
    SearchPlan plan;
    SharedRow ***rows; /* by node and then by row; each is NULL until something is found */
} Closure;

/* It stops early once it has come to the node `until`, which may be NO_NODE. What it says of states
 * that do not exist means nothing. */
bool closure_find(Pool *pool, Job *job, SearchPlan plan, uint32_t until, Closure *closure);

static inline bool closure_has_node(const Closure *closure, uint32_t node) {
    return closure->rows[node] != NULL;
}

Word closure_word(const Closure *closure, uint32_t node, uint32_t row, size_t word);
bool closure_has(const Closure *closure, Situation situation);
bool closure_is_within(const Closure *closure, const Closure *other);
