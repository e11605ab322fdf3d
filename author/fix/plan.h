/* Works out which walls repair a puzzle, by repairing and verifying in rounds. Walls are only given
 * once the puzzle has passed a trial with them. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"

typedef struct {
    ringproof_repair_outcome outcome;
    Walls walls; /* none unless repaired */
    bool proven_least;
    Blockers blockers;
    const char *reason; /* for RINGPROOF_PLAY_STANDS */
} Plan;

/* Of the options, `threads`, `max_memory` and `progress` count. If the puzzle is still open with
 * the plan's walls, it is handed over in `*patched`, which may be NULL. */
bool plan_repair(Pool *pool, const ringproof_puzzle *puzzle, const ringproof_options *options,
                 Plan *plan, ringproof_puzzle **patched);
/* The part of that for games and free rings. It keeps the plan's walls across corridors, and
 * replaces all the rest. */
bool plan_for_play(Pool *pool, const ringproof_puzzle *puzzle, const ringproof_options *options,
                   Plan *plan);
