/* A breadth-first search over situations, one move a level. Those of one node and one row of the
 * grid are a few words of bits, so a move shifts 64 of them at once and a door masks as many.
 *
 * A level is made row by row: the moves bring in what was new in the level before, and the walker
 * then goes through every open door until nothing more is new. A row is written by one thread only,
 * and reads only the level before, so the result is the same for any number of threads. Memory is
 * taken as the search comes to need it. */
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
    uint32_t deepest; /* if not 0, it notes the level of each situation, up to this one */
} SearchPlan;

typedef struct SearchRow SearchRow;
typedef struct SearchWorker SearchWorker;

typedef struct {
    SearchPlan plan;
    Pool *pool;
    Job *job;
    uint32_t level;
    bool is_done; /* nothing was new in this level */

    int level_bits;
    SearchRow *rows;
    SearchWorker **workers;
    bool failed;
} Search;

/* Makes level 0. */
bool search_begin(Pool *pool, Job *job, SearchPlan plan, Search *search);
bool search_advance(Search *search);
bool search_to_end(Search *search);

/* The first situation that is new in this level, at a node or at any if that is NO_NODE, and that
 * `outside` has not found unless that is NULL. False if there is none. */
bool search_pick(const Search *search, uint32_t node, const Search *outside, Situation *found);

bool search_has(const Search *search, Situation situation);
/* Of a situation that it has, if the plan has a `deepest`. */
uint32_t search_level_of(const Search *search, Situation situation);
