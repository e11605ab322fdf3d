/* A breadth-first search over situations, one move a level. Those of one node and one row of the
 * grid are a few words of bits, so a move shifts 64 of them at once and a door masks as many.
 *
 * A level is made row by row: the moves bring in what was new in the level before, and the walker
 * then goes through every open door until nothing more is new. A row is written by one thread only,
 * and reads only the level before, so the result is the same for any number of threads. Memory is
 * taken as the search comes to need it. */
#pragma once

#include "solver/play/closure.h"

typedef struct Search Search;
typedef struct SearchRow SearchRow;
typedef struct SearchWorker SearchWorker;

/* Keeps a search near the shortest lines between its beginning and that of one which came the other
 * way. It misses no situation on those lines, and finds each in its true level. */
typedef struct {
    const Search *opposite; /* NULL for no bounds */
    uint32_t moves;         /* of those lines; the search goes no further */
    bool notes_levels;
} SearchBounds;

struct Search {
    SearchPlan plan;
    SearchBounds bounds;
    Pool *pool;
    Job *job;
    uint32_t level;
    bool is_done; /* nothing was new in this level */

    int level_bits;
    SearchRow *rows;
    SearchWorker **workers;
    bool failed;
};

/* Makes level 0. */
bool search_begin(Pool *pool, Job *job, SearchPlan plan, SearchBounds bounds, Search *search);
bool search_advance(Search *search);

/* The first situation that is new in this level, at a node or at any if that is NO_NODE, and that
 * `outside` does not have unless that is NULL. False if there is none. */
bool search_pick(const Search *search, uint32_t node, const Closure *outside, Situation *found);

bool search_has(const Search *search, Situation situation);
/* Of a situation that it has, if it notes levels. */
uint32_t search_level_of(const Search *search, Situation situation);
