/* How steeply challenge may rise from one gate to the next. Generating and judging share this rule,
 * so they agree. */
#pragma once

#include <stdbool.h>

/* More than twice the last challenge, and more than 2 above it. */
static inline bool challenge_jumps(int last, int challenge) {
    return last > 0 && challenge > 2 * last && challenge > last + 2;
}
