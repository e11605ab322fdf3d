/* Tries walls on the real art, and brings back states that show what is still wrong. The original
 * is never changed. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"
#include "puzzles/states/state_list.h"
#include "support/random.h"

typedef struct {
    const ringproof_puzzle *original;
    ringproof_options options;
    Random random;
} Trials;

/* A few states of each kind. All three are empty only if the patched puzzle passes. */
typedef struct {
    StateList missing, unwanted;
    StateList borderline; /* looked for only when there are no others */
} Faults;

bool trial_run(Pool *pool, Trials *trials, const Walls *walls, Faults *faults);
/* The lowest few intended states. */
bool trial_intended(const Trials *trials, StateList *intended);
