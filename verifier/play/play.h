/* What the controls mean for the findings: how far each state is, which are nearest, and how a game
 * can end. Where the first two are too large to search, the result says so. */
#pragma once

#include "verifier/engines.h"
#include "verifier/result.h"

/* Fills in the rest of the result's `play`, once its lists are there. */
bool play_gather(Check *check, size_t limit, Result *result);
/* Only its `nearest`, once its distances are known. */
bool play_gather_nearest(Check *check, size_t limit, Result *result);
/* The states that a repair must leave unsolved. */
StateSet play_forbidden(Check *check);
