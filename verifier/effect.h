/* What another reading of the art does to the states outside `allowed`. The check's own findings
 * stay as they are. */
#pragma once

#include "puzzles/art/patches.h"
#include "verifier/engines.h"

typedef struct {
    enum {
        READING_SOLVED,
        READING_IMPLAUSIBLE, /* it does not load, as when it walls up the start */
        READING_TOO_LARGE    /* to solve, so it may change anything */
    } outcome;
    /* The states that change, by more than the band round `clearance` explains. */
    StateSet opened, closed;
} Effect;

static inline bool effect_matters(Effect effect) {
    return effect.outcome == READING_TOO_LARGE || effect.opened != SET_EMPTY ||
           effect.closed != SET_EMPTY;
}

/* `others` are `count` alternatives, all taken together. */
bool effect_find(Check *check, const Alternative *others, size_t count, Changes changes,
                 Effect *effect);
/* One of the patches that a change of walls needs in order to change this state. */
bool effect_locate(Check *check, const Alternative *other, const Position *state,
                   SheetPoint *place);
