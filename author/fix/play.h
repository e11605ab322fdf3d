/* Plans walls against what no list of states can show: a bypass, a win under par, a trap, and the
 * unwanted routes of free rings. Each set of walls is judged by verifying the puzzle with them, and
 * each fault that is found demands a wall in one of its doors. */
#pragma once

#include "author/fix/plan.h"

/* Keeps the plan's walls across corridors, and replaces all the rest of it. */
bool plan_for_play(Pool *pool, const ringproof_puzzle *puzzle, const ringproof_options *options,
                   Plan *plan);
