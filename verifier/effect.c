#include "verifier/effect.h"

#include "puzzles/art/art.h"
#include "verifier/stages.h"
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

/* False if the error is none that another reading may have. */
static bool explain_failure(const Error *error, Effect *effect) {
    ringproof_error_kind kind = error->kind;
    *effect =
        (Effect){.outcome = kind == RINGPROOF_BAD_INPUT ? READING_IMPLAUSIBLE : READING_TOO_LARGE};
    return kind == RINGPROOF_BAD_INPUT || kind == RINGPROOF_WRONG_ENGINE ||
           kind == RINGPROOF_OVER_LIMIT;
}

/* Putting a ring on top takes walls away, unless that brings it level with one that hid it. */
static bool only_opens(const Puzzle *puzzle, const Alternative *other) {
    bool is_highest = other->change == OTHER_ORDER;
    for (int ring = 0; is_highest && ring < puzzle->ring_count; ring++)
        is_highest = puzzle->rings[ring].z <= puzzle->rings[other->ring].z;
    return is_highest;
}

/* What opens by a hair is shut again for the wider walker, so asking that first saves a solve. */
static bool find_opened(Check *check, const Reading *reading, Effect *effect) {
    effect->closed = SET_EMPTY;
    return confirm(check, reading, BAND, effect) &&
           (effect->opened == SET_EMPTY || solve(check, reading, 0, effect));
}

static bool find_changed(Check *check, const Reading *reading, Effect *effect) {
    return solve(check, reading, 0, effect) && confirm(check, reading, BAND, effect) &&
           confirm(check, reading, -BAND, effect);
}

static bool find_among(Check *check, const Alternative *others, size_t count, Changes changes,
                       StateSet among, Effect *effect) {
    const ringproof_puzzle *handle = check->handle;
    SCOPED Pool pool = {.error = check->tables.error};
    Reading reading;
    *effect = (Effect){READING_SOLVED, among, among, NULL};
    bool ok =
        among != SET_FAILED &&
        reading_make(&pool, &handle->puzzle, &handle->sheets, others, count, changes, &reading) &&
        (only_opens(&handle->puzzle, others) ? find_opened : find_changed)(check, &reading, effect);
    return ok || explain_failure(pool.error, effect);
}

/* Verifies the other reading as a puzzle of its own. */
static bool find_in_play(const Check *check, const Result *best, const Alternative *others,
                         size_t count, Changes changes, Effect *effect) {
    const ringproof_puzzle *handle = check->handle;
    SCOPED Pool pool = {.error = check->tables.error};
    Reading reading;
    if (!reading_make(&pool, &handle->puzzle, &handle->sheets, others, count, changes, &reading))
        return explain_failure(pool.error, effect);
    ringproof_puzzle read = {.puzzle = reading.puzzle, .sheets = reading.sheets};
    ringproof_options options = {RINGPROOF_GRAPH, .threads = check->job.threads,
                                 .max_memory = check->job.max_memory,
                                 .progress = check->job.progress, .user = check->job.user};
    Result *other =
        art_layers(&pool, &read.puzzle, &read.sheets, options.threads, &(Readings){0}, &read.layers)
            ? verify_as_read(&read, &options, pool.error)
            : NULL;
    if (!other)
        return explain_failure(pool.error, effect);
    effect->play = result_play_change(best, other);
    ringproof_result_free(other);
    return true;
}

bool effect_find(Check *check, const Result *result, const Alternative *others, size_t count,
                 Changes changes, Effect *effect) {
    const Puzzle *puzzle = &check->handle->puzzle;
    *effect = (Effect){.outcome = READING_SOLVED};
    if (!puzzle->has_free_ring && !puzzle->accepts_any &&
        !find_among(check, others, count, changes,
                    set_minus(&check->space, check->exists, check->allowed), effect))
        return false;
    return !effect_needs_play(puzzle) || effect->outcome != READING_SOLVED ||
           effect_matters(*effect) || find_in_play(check, result, others, count, changes, effect);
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
