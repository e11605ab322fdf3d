/* Holds what the engines found against what the designer meant. */
#pragma once

#include "verifier/engines.h"
#include "verifier/result.h"

/* Fills in the result's counts, lists and verdict. */
bool findings_gather(Check *check, size_t limit, Result *result);
/* Lists solved states in a finding, in the order given. */
bool findings_list_solved(Check *check, const StateList *states, Result *result, Finding *finding);
