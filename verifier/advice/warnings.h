/* Set-ups that can be checked, but whose verdict would mislead. All add to the result's warnings.
 */
#pragma once

#include "verifier/check.h"
#include "verifier/engines.h"
#include "verifier/result.h"

/* Rings that have no walls. */
bool warn_of_walls(const ringproof_puzzle *handle, Result *result);
/* Rings that cannot be crossed. `maze` is needed for maps, and may be NULL. */
bool warn_of_sealed_rings(const ringproof_puzzle *handle, const Maze *maze, Result *result);

/* Entries of `allowed` none of whose states is solved. */
bool warn_of_unsolved_allowed(Check *check, Result *result);

/* Once the game has been searched. */
bool warn_of_play(const Check *check, Result *result);
