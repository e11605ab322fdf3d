/* The cross-check of a puzzle with too many states to draw. The sample is seeded, and so the same
 * in every run. */
#pragma once

#include "verifier/check.h"

/* Puts a fixed sample of intended, solved and unsolved states to both engines. */
bool sample_replay(Check *check);
/* Puts the states that are already in `cross_checked` to the raster. */
bool sample_replay_raster(Check *check);
