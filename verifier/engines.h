/* Runs the engines on a check. Where `auto` leaves one out, or runs it on a sample only, the
 * check's note says why; a count is never taken from an engine that did not finish. */
#pragma once

#include "verifier/check.h"

/* With a free ring it only makes them ready: see free_rings.h. */
bool check_run_engines(Check *check, const ringproof_options *options);
/* Whether the raster solves one state, of a puzzle with a free ring. `*known` is false if it does
 * not run, or cannot draw the state. */
bool check_fill_once(Check *check, const Position *state, bool *known, bool *solved);

/* Only what falls to a member of the team other than 0. */
bool check_run_share(Check *check, const ringproof_options *options);
/* Only this one state. */
bool check_decide(Check *check, const Position *state, ringproof_state *verdict);
