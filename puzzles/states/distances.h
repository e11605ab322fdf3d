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
/* Each at least doubles the states, unless its ring is there only for its stops. */
enum { MOST_DIGITS = 32 };

#define UNREACHED_STATE UINT32_MAX

/* A ring that has stops, or whose position does not follow from those before it. It gives one digit
 * of the number that a state has in its linkage. */
typedef struct {
    int ring, positions, stride;
    bool has_stops;
    Span travel;
    uint32_t weight;
} Digit;

/* Negative beyond the stops. */
static inline int digit_value(const Digit *digit, int position) {
    int steps = (int)wrap(position - digit->travel.first, digit->positions);
    return steps < digit->travel.length ? steps / digit->stride : -1;
}

typedef struct {
    int move; /* its number in the puzzle */
    int steps[MOST_DIGITS];
} LinkedMove;

typedef struct {
    LIST(Digit) digits;
    LIST(LinkedMove) moves;
    bool has_stops;
    uint32_t states;
    uint32_t *distances; /* by the state's number */
} Linkage;

/* It does not refer to the puzzle. */
typedef struct Distances {
    bool known; /* false if there were too many states to search */
    bool is_one_way;
    LIST(Linkage) linkages;
} Distances;

/* One move, made so many times in a row; backwards if that is negative. */
typedef struct {
    int move, times;
} MoveRun;

typedef LIST(MoveRun) MoveRuns;

bool distances_search(Pool *pool, const Puzzle *puzzle, Job *job, Distances *distances);

/* The state must lie in the coset. UNREACHED_STATE if a stop keeps the rings from it. */
uint32_t distance_to(const Distances *distances, const Position *state);
/* The moves of a shortest way to a state that exists. Their order only matters with stops. */
bool distances_sequence(Pool *pool, const Distances *distances, const Position *state,
                        MoveRuns *runs);
