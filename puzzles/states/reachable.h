/* The states that exist: those that the moves reach from `initial`. Without stops they are a coset,
 * which is known without a search. With stops, the rings that have them are searched move by move.
 */
#pragma once

#include "puzzles/states/state_set.h"

/* Gives the puzzle one move for each ring, which turns it alone. A free ring's turns nothing. */
bool controls_turn_each_alone(Pool *pool, Puzzle *puzzle);
/* Completes controls that have their moves. Fails if rings with stops have too many states. */
bool reachable_prepare(Pool *pool, Puzzle *puzzle);

bool state_is_reachable(const Puzzle *puzzle, const Position *state);
StateSet set_of_reachable(StateSpace *space);

/* The states that agree with one on the free rings, or else on the others. */
StateSet set_of_part(StateSpace *space, const Position *state, bool of_free_rings);
/* The settings of the rings that have positions: a set, with each free ring at its initial angle.
 */
StateSet set_of_settings(StateSpace *space, StateSet set);
