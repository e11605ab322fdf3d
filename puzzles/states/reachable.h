/* The states that exist: those that the moves reach from `initial`. Without stops they are a coset,
 * which is known without a search. With stops, the rings that have them are searched move by move.
 */
#pragma once

#include "puzzles/states/state_set.h"

/* Completes controls that have their moves. Fails if rings with stops have too many states. */
bool reachable_prepare(Pool *pool, Puzzle *puzzle);

bool state_is_reachable(const Puzzle *puzzle, const Position *state);
StateSet set_of_reachable(StateSpace *space);
