/* What a designer needs beyond the verdict: warnings about the set-up, and why a way is missing.
 * None of it changes the verdict. */
#pragma once

#include "verifier/engines.h"
#include "verifier/result.h"

/* Adds to a result whose findings are gathered. */
bool advice_gather(const Check *check, Result *result);
