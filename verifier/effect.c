#include "verifier/effect.h"

#include "verifier/variant.h"

/* In pixels. Within this much of `clearance` a way may be found or not under any reading. */
#define BAND 2.0

/* Narrows the effect's two sets to the states that change for a walker so much wider. */
static bool solve(Check *check, const Reading *reading, double wider, Effect *effect) {
    Variant variant;
    bool ok = variant_solve(check, reading, reading->puzzle.clearance + wider, "doubts", &variant);
    if (ok && wider >= 0)
        effect->opened = variant_opens(check, &variant, effect->opened);
    if (ok && wider <= 0)
        effect->closed = variant_closes(check, &variant, effect->closed);
    variant_free(&variant);
    return ok && effect->opened != SET_FAILED && effect->closed != SET_FAILED;
}

/* A walker who does not fit on the start tells nothing. */
static bool confirm(Check *check, const Reading *reading, double wider, Effect *effect) {
    return (wider > 0 ? effect->opened : effect->closed) == SET_EMPTY ||
           solve(check, reading, wider, effect) || check->tables.error->kind == RINGPROOF_BAD_INPUT;
}

static bool find_among(Check *check, const Alternative *others, size_t count, Changes changes,
                       StateSet among, Effect *effect) {
    const ringproof_puzzle *handle = check->handle;
    SCOPED Pool pool = {.error = check->tables.error};
    Reading reading;
    *effect = (Effect){READING_SOLVED, among, among};
    bool ok =
        among != SET_FAILED &&
        reading_make(&pool, &handle->puzzle, &handle->sheets, others, count, changes, &reading) &&
        solve(check, &reading, 0, effect) && confirm(check, &reading, BAND, effect) &&
        confirm(check, &reading, -BAND, effect);
    if (ok)
        return true;
    ringproof_error_kind kind = pool.error->kind;
    *effect =
        (Effect){.outcome = kind == RINGPROOF_BAD_INPUT ? READING_IMPLAUSIBLE : READING_TOO_LARGE};
    return kind == RINGPROOF_BAD_INPUT || kind == RINGPROOF_WRONG_ENGINE ||
           kind == RINGPROOF_OVER_LIMIT;
}

bool effect_find(Check *check, const Alternative *others, size_t count, Changes changes,
                 Effect *effect) {
    return find_among(check, others, count, changes,
                      set_minus(&check->space, check->exists, check->allowed), effect);
}

/* By bisection: with none of the patches the state is as it was, and with all it is not. */
bool effect_locate(Check *check, const Alternative *other, const Position *state,
                   SheetPoint *place) {
    SCOPED Pool pool = {.error = check->tables.error};
    Patches patches;
    bool ok = patches_find(&pool, &check->handle->puzzle, other, &patches);
    uint32_t too_few = 0, enough = patches.count;
    while (ok && enough - too_few > 1) {
        uint32_t count = too_few + (enough - too_few) / 2;
        SCOPED Pool scratch = pool_scratch(&pool);
        Alternative fewer;
        Effect effect;
        ok = patches_take(&scratch, &patches, count, &fewer) &&
             find_among(check, &fewer, 1, ALL_CHANGES, set_of_state(&check->space, state), &effect);
        *(ok && effect_matters(effect) ? &enough : &too_few) = count;
    }
    if (ok)
        *place = patches_locate(&patches, enough - 1);
    return ok;
}
