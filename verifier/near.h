/* Near misses: the same art, checked again for a narrower and for a wider walker. They are advice,
 * and change no verdict. */
#pragma once

#include "verifier/engines.h"
#include "verifier/result.h"

/* Does nothing for 0 `pixels`, and never touches the verdict. */
bool near_gather(Check *check, double pixels, size_t limit, Result *result);
