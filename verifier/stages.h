/* From a puzzle to its result: the engines, and then each stage that adds to what they found. */
#pragma once

#include "verifier/engines.h"
#include "verifier/result.h"

typedef bool Stage(Check *check, Result *result);

/* `last` runs once the result is judged, and before it is held against `baseline`. Either may be
 * NULL. */
Result *stages_run(const ringproof_puzzle *puzzle, const ringproof_options *options, Stage *last,
                   const ringproof_baseline *baseline, Error *error);
/* The same, but it leaves the check open, to be ended by the caller even if this fails. */
Result *stages_run_in(Check *check, const ringproof_puzzle *puzzle,
                      const ringproof_options *options, Stage *last,
                      const ringproof_baseline *baseline, Error *error);

/* ringproof_verify for the best reading alone. No doubts are looked for, so its pass is not the
 * puzzle's. */
static inline Result *verify_as_read(const ringproof_puzzle *puzzle,
                                     const ringproof_options *options, Error *error) {
    return stages_run(puzzle, options, NULL, NULL, error);
}

/* Rewords an error that the memory cap caused, to say what would help. */
void explain_memory_cap(const Check *check, Error *error);
