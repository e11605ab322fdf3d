/* Whether a state is solved when gates use keys up, by fills alone. The walker takes all the keys
 * that it can get to, and then tries each gate that it can pay for, filling again from under it:
 * other gates may have shut behind it. */
#pragma once

#include "puzzles/art/gate_pieces.h"
#include "puzzles/states/visit.h"

/* Makes a decider that keeps its keys into one that spends them. */
bool spenders_wrap(Pool *pool, const Puzzle *puzzle, const Layers *layers, size_t cache_bytes,
                   int threads, Decider *decider);

/* For one state alone. `passed`, by gate, gets those that stand open at some time in the win; or,
 * if there is none, before any is paid for. */
bool spender_decide(Pool *pool, const Puzzle *puzzle, const Layers *layers, const Position *state,
                    bool *passed, bool *solved);
