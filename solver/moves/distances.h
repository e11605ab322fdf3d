/* The fewest moves from `initial` to each state that exists.
 *
 * Rings that moves tie together form a linkage. Linkages do not affect each other, so each has a
 * breadth-first search of its own and the distances add up. A ring that turns alone is the smallest
 * linkage, so any number of those costs next to nothing. */
#pragma once

#include "puzzles/puzzle.h"
#include "support/job.h"

/* Over all linkages: their states, and their states times their moves. */
enum { MOST_SEARCHED = 1 << 24, MOST_SEARCH_STEPS = 1 << 29 };
/* Each at least doubles the states. */
enum { MOST_FREE_RINGS = 24 };

/* A ring whose position does not follow from those before it. It gives one digit of the number that
 * a state has in its linkage. */
typedef struct {
    int ring, positions, stride;
    uint32_t weight;
} FreeRing;

typedef struct {
    int move; /* its number in the puzzle */
    Position steps[MOST_FREE_RINGS];
} LinkedMove;

typedef struct {
    LIST(FreeRing) free;
    LIST(LinkedMove) moves;
    uint32_t states;
    uint32_t *distances; /* by the state's number */
} Linkage;

/* It does not refer to the puzzle. */
typedef struct {
    bool known; /* false if there were too many states to search */
    LIST(Linkage) linkages;
} Distances;

bool distances_search(Pool *pool, const Puzzle *puzzle, Job *job, Distances *distances);

/* The state must exist, here and below. */
uint32_t distance_to(const Distances *distances, const Position *state);
/* Sets how often to make each of the puzzle's moves, negative for backwards, in `times`, which
 * starts as zeros. Their order does not matter. */
void distances_sequence(const Distances *distances, const Position *state, int *times);
