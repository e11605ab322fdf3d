#include "verifier/effect.h"

#include "puzzles/art/art.h"
#include "verifier/variant.h"
#include "verifier/verify.h"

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

static bool find_among(Check *check, const Alternative *others, size_t count, Changes changes,
                       StateSet among, Effect *effect) {
    const ringproof_puzzle *handle = check->handle;
    SCOPED Pool pool = {.error = check->tables.error};
    Reading reading;
    *effect = (Effect){READING_SOLVED, among, among, NULL};
    bool ok =
        among != SET_FAILED &&
        reading_make(&pool, &handle->puzzle, &handle->sheets, others, count, changes, &reading) &&
        solve(check, &reading, 0, effect) && confirm(check, &reading, BAND, effect) &&
        confirm(check, &reading, -BAND, effect);
    return ok || explain_failure(pool.error, effect);
}

/* Leaves `*change` NULL if both give the same. */
static void compare_play(const Result *best, const Result *other, const char **change) {
    static const char *const changes[ENDINGS][3] = {
        [RINGPROOF_WIN] = {"the game cannot be won", "the game can be won",
                           "a win takes another number of moves"},
        [RINGPROOF_BYPASS] = {"there is no bypass", "there is a bypass",
                              "a bypass takes another number of moves"},
        [RINGPROOF_TRAP] = {"there is no trap", "there is a trap",
                            "a trap takes another number of moves"}};
    *change = NULL;
    for (int ending = 0; ending < ENDINGS && !*change; ending++) {
        const Sequence *was = best->play.sequences[ending], *is = other->play.sequences[ending];
        if ((was ? was->data.moves : -1) != (is ? is->data.moves : -1))
            *change = changes[ending][!is ? 0 : !was ? 1 : 2];
    }
    for (ringproof_list list = RINGPROOF_SOLVED;
         list <= RINGPROOF_MISSING && best->has_free_ring && !*change; list++)
        if (list != RINGPROOF_BORDERLINE &&
            !count_equal(best->findings[list].count, other->findings[list].count))
            *change = "other routes are open";
}

static bool play_reading(const Check *check, const Result *best, const Reading *reading,
                         double wider, const char **change) {
    SCOPED Pool pool = {.error = check->tables.error};
    ringproof_puzzle handle = {.puzzle = reading->puzzle, .sheets = reading->sheets};
    handle.puzzle.clearance = MAX(handle.puzzle.clearance + wider, 0);
    ringproof_options options = {RINGPROOF_GRAPH, .threads = check->job.threads,
                                 .max_memory = check->job.max_memory,
                                 .progress = check->job.progress, .user = check->job.user};
    Result *other = art_layers(&pool, &handle.puzzle, &handle.sheets, options.threads,
                               &(Readings){0}, &handle.layers)
                        ? verify_as_read(&handle, &options, pool.error)
                        : NULL;
    if (other)
        compare_play(best, other, change);
    ringproof_result_free(other);
    return other || (wider != 0 && pool.error->kind == RINGPROOF_BAD_INPUT);
}

/* Like a state's, a change of play only counts if it is there for each width within the band. */
static bool find_in_play(Check *check, const Result *best, const Alternative *others, size_t count,
                         Changes changes, Effect *effect) {
    const ringproof_puzzle *handle = check->handle;
    SCOPED Pool pool = {.error = check->tables.error};
    Reading reading;
    const char *wider = "", *narrower = "";
    bool ok =
        reading_make(&pool, &handle->puzzle, &handle->sheets, others, count, changes, &reading) &&
        play_reading(check, best, &reading, 0, &effect->play) &&
        (!effect->play || (play_reading(check, best, &reading, BAND, &wider) &&
                           play_reading(check, best, &reading, -BAND, &narrower)));
    if (!wider || !narrower)
        effect->play = NULL;
    return ok || explain_failure(pool.error, effect);
}

bool effect_find(Check *check, const Result *result, const Alternative *others, size_t count,
                 Changes changes, Effect *effect) {
    const Puzzle *puzzle = &check->handle->puzzle;
    *effect = (Effect){.outcome = READING_SOLVED};
    if (!puzzle->has_free_ring &&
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
