/* The shortest win, bypass and way into a trap, for each kind of walker. Both fill in the result's
 * `sequences`, which have been replayed. A search that cannot be finished is an error.
 *
 * A trap needs something that cannot be undone. A move can be made backwards, or else repeated
 * until it has gone all round, and the rider keeps its room meanwhile. A walk can be walked back,
 * and a key that is kept never does harm. So only one-way moves against a stop, and keys that are
 * spent, can lose a game that could be won, and without those no trap is looked for. */
#pragma once

#include "verifier/check.h"
#include "verifier/result.h"

bool endings_of_rider(Check *check, Result *result);
/* Needs the result's distances. */
bool endings_of_waiter(Check *check, Result *result);

static inline bool moves_can_strand(const Controls *controls) {
    return controls->is_one_way && controls->has_stops;
}

/* A game that cannot be won is lost before its first move. */
bool endings_of_lost_game(Result *result);
