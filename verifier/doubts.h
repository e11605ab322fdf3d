/* The cross-check of the reading: solves the other ways to read the art, and reports those under
 * which a state changes. A reading that is too large to solve counts as one that does. */
#pragma once

#include "verifier/engines.h"
#include "verifier/result.h"

/* Also fails the puzzle for them, if its format says so. */
bool doubts_gather(Check *check, Result *result);

/* The other reading of one of a result's doubts. */
bool doubt_reading(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                   Reading *reading);
