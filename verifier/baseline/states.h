/* Holds the unwanted, borderline and missing states of a check against those of a baseline. The
 * known ones are excused in the check, and its findings are gathered once more, so the new ones are
 * counted exactly and get their routes, whatever the limit. */
#pragma once

#include "verifier/baseline/baseline.h"
#include "verifier/check.h"

static inline uint32_t hundredths_a_position(const Ring *ring) {
    return ring->is_free ? 100 / POSITIONS_A_DEGREE : 100;
}

/* Makes the comparison's `only_new`, still with all the faults that are no states and without
 * doubts, and fills in the states of its three sets of faults. Refuses what cut lists cannot
 * settle. */
bool known_states_compare(Check *check, const KnownPuzzle *known, size_t limit, Result *result);
