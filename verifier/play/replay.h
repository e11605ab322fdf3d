/* The cross-check of a sequence. The raster knows nothing of rooms: it is given a pixel for the
 * walker, turns that with its ring, and fills from there to see if the next pixel can be reached.
 */
#pragma once

#include "puzzles/sequence.h"
#include "verifier/check.h"

/* Sets `replayed` or `borderline`, if the raster runs. Maps are exact, so there a step that it
 * cannot follow is an internal error. */
bool replay_steps(Check *check, Sequence *sequence);
