/* Tries walls on the real art, and brings back states that show what is still wrong. The original
 * is never changed. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"
#include "puzzles/states/state_list.h"
#include "support/count.h"
#include "support/random.h"

enum { LOWEST_STATES = 32 };

typedef struct {
    const ringproof_puzzle *original;
    ringproof_options options;
    Random random;
    /* With `intend: routes`, walls can leave fewer states intended than the first trial had. */
    Count intended;
    bool intent_shrank;
    /* Of the latest trial, for the caller to close; NULL without walls. */
    ringproof_puzzle *patched;
} Trials;

/* A few states of each kind. All three are empty only if the patched puzzle passes, but for
 * faults of play. */
typedef struct {
    StateList missing, unwanted;
    StateList borderline; /* looked for only when there are no others */
} Faults;

bool trial_run(Pool *pool, Trials *trials, const Walls *walls, Faults *faults);
/* The listed solutions, up to LOWEST_STATES. */
bool trial_intended(const Trials *trials, StateList *intended);
