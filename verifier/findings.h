/* Holds what the engines found against what the designer meant. Counts do not depend on the limit
 * on the lists. In a huge maze with gates they may be lower bounds. */
#pragma once

#include "verifier/engines.h"
#include "verifier/result.h"

/* Fills in the result's counts, lists and verdict. */
bool findings_gather(Check *check, size_t limit, Result *result);
/* Lists states in a finding that has its count, in the order given. */
bool findings_list(Check *check, const StateList *states, bool solved, Result *result,
                   Finding *finding);
