/* Sorts a result's faults into those that a baseline knows and those that are new. */
#pragma once

#include "verifier/baseline/baseline.h"
#include "verifier/check.h"

/* Fills in the result's `comparison`, and has it pass if nothing is new. It must come last, since
 * it leaves the known states excused in the check. */
bool baseline_compare(Check *check, const ringproof_baseline *baseline, size_t limit,
                      Result *result);
