/* What another reading of the art does to the states outside `allowed`. The check's own findings
 * stay as they are. */
#pragma once

#include "puzzles/art/patches.h"
#include "verifier/engines.h"
#include "verifier/result.h"

typedef struct {
    enum {
        READING_SOLVED,
        READING_IMPLAUSIBLE, /* it does not load, as when it walls up the start */
        READING_TOO_LARGE    /* to solve, so it may change anything */
    } outcome;
    /* The states that change, by more than the band round `clearance` explains. */
    StateSet opened, closed;
    /* What else changes, as the end of a sentence; or NULL. The solved states do not tell all of a
     * rider's game, of spent keys, of free rings, or of `solutions: any`. */
    const char *play;
} Effect;

static inline bool effect_matters(Effect effect) {
    return effect.outcome == READING_TOO_LARGE || effect.opened != SET_EMPTY ||
           effect.closed != SET_EMPTY || effect.play;
}

/* Whether each reading has to be verified by itself: a trap can come of more walls or of fewer, and
 * where any solution will do, no one state matters. */
static inline bool effect_needs_play(const Puzzle *puzzle) {
    return puzzle->controls.rides || puzzle->spending_gates > 0 || puzzle->has_free_ring ||
           puzzle->accepts_any;
}

/* `result` has the findings of the best reading. `others` are `count` alternatives, all taken
 * together. */
bool effect_find(Check *check, const Result *result, const Alternative *others, size_t count,
                 Changes changes, Effect *effect);
/* One of the patches that a change of walls needs in order to change this state. */
bool effect_locate(Check *check, const Alternative *other, const Position *state,
                   SheetPoint *place);
