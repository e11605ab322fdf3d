/* Runs the engines on a check. Where `auto` leaves one out, or runs it on a sample only, the
 * check's note says why; a count is never taken from an engine that did not finish. */
#pragma once

#include "verifier/check.h"

bool check_run_engines(Check *check, const ringproof_options *options);
/* Only what falls to a member of the team other than 0. */
bool check_run_share(Check *check, const ringproof_options *options);
/* Only this one state. */
bool check_decide(Check *check, const Position *state, ringproof_state *verdict);
