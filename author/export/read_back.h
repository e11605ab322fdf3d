/* Draws an SVG as `verify` would, solves it, and compares that with the puzzle it was made from. */
#pragma once

#include "author/export/puzzle_file.h"
#include "verifier/result.h"

/* Settles the file's `cuts` and `accepted`. `*trouble` becomes NULL if the drawing gives just what
 * `result` has, and otherwise says why not, or why that is not known. `verifying` is what gave
 * `result`. */
bool read_back(Pool *pool, const char *svg, const Result *result,
               const ringproof_options *verifying, DrawingFile *file, const char **trouble);

/* Whether its list of solved states is all of them. */
static inline bool lists_all_solved(const Result *result) {
    const Finding *solved = &result->findings[RINGPROOF_SOLVED];
    return !solved->count.at_least && count_capped(solved->count) == solved->listed.count;
}

static inline bool can_be_compared(const Result *result) {
    return !result->has_free_ring && lists_all_solved(result);
}
