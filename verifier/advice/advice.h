/* What a designer needs beyond the verdict: doubts about the set-up, and why a way is missing. */
#pragma once

#include "verifier/engines.h"
#include "verifier/result.h"

/* Adds to a result whose findings are gathered. It never changes the verdict. */
bool advice_gather(const Check *check, Result *result);
