/* What the moves and stops leave to a player who sets the rings in some order: the positions that
 * each can take once those before it are set, and the moves that it takes to try one. */
#pragma once

#include "puzzles/states/visit.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    Puzzle ordered; /* its ring i is the one at place i */
    StateSpace space;
    StateSet all;         /* set_rest gives what is left of it, place by place */
    int costs[MAX_RINGS]; /* by place: the fewest moves that turn it and leave those before it */
} Choices;

bool choices_find(Pool *pool, const Puzzle *puzzle, const RingOrder *order, Choices *choices);
