#include "author/fix/trial.h"

#include "puzzles/patch.h"
#include "verifier/play/play.h"
#include "verifier/stages.h"

/* The lowest states catch the last few; those drawn from all over show the most different ways. */
enum { DRAWN = 64 };

static bool pick_swept(Trials *trials, Check *check, StateSet others, Faults *faults) {
    const Frontier *frontier = &check->frontier;
    StateSpace *space = &check->space;
    /* Whatever their ways, intended states are missing if the moves do not reach them. */
    StateSet unreachable = set_minus(space, check->listed, check->exists);
    if (unreachable != SET_EMPTY)
        return set_list(space, unreachable, LOWEST_STATES, &faults->missing);
    return frontier_list(frontier, space, check->listed, false, LOWEST_STATES, &faults->missing) &&
           frontier_list(frontier, space, others, true, LOWEST_STATES, &faults->unwanted) &&
           (state_list_count(&faults->unwanted) < LOWEST_STATES ||
            frontier_draw(frontier, space, others, true, DRAWN, &trials->random,
                          &faults->unwanted));
}

/* With gates there is no sweep to draw from. */
static bool pick_visited(Check *check, StateSet others, Faults *faults) {
    StateSpace *space = &check->space;
    return set_list(space, set_minus(space, check->listed, check->by_graph), LOWEST_STATES,
                    &faults->missing) &&
           set_list(space, set_common(space, others, check->by_graph), LOWEST_STATES + DRAWN,
                    &faults->unwanted);
}

static bool ask_graph(Trials *trials, const ringproof_puzzle *patched, Faults *faults) {
    ringproof_options options = trials->options;
    options.engine = RINGPROOF_GRAPH;
    Check check;
    bool ok = check_begin(&check, patched, &options, faults->missing.pool->error) &&
              check_run_engines(&check, &options);
    if (ok) {
        Count intended = set_count(&check.space, check.intended);
        if (patched == trials->original)
            trials->intended = intended;
        trials->intent_shrank |= !count_equal(intended, trials->intended);
        StateSet others = play_forbidden(&check);
        ok = check.counted_by_frontier ? pick_swept(trials, &check, others, faults)
                                       : pick_visited(&check, others, faults);
    }
    check_end(&check);
    return ok;
}

static bool ask_both(const Trials *trials, const ringproof_puzzle *patched, Faults *faults) {
    ringproof_options options = trials->options;
    options.engine = RINGPROOF_AUTO;
    options.limit = LOWEST_STATES;
    ringproof_result *result = verify_as_read(patched, &options, faults->borderline.pool->error);
    bool ok = result != NULL;
    ringproof_state state;
    for (size_t i = 0; ok && ringproof_listed(result, RINGPROOF_BORDERLINE, i, &state); i++)
        ok = state.allowed || state_list_add(&faults->borderline, state.positions);
    ringproof_result_free(result);
    return ok;
}

bool trial_run(Pool *pool, Trials *trials, const Walls *walls, Faults *faults) {
    StateList empty = {.pool = pool, .ring_count = trials->original->puzzle.ring_count};
    *faults = (Faults){empty, empty, empty};
    ringproof_close(trials->patched);
    trials->patched = walls->count > 0 ? patch_open(trials->original, walls, pool->error) : NULL;
    const ringproof_puzzle *tried = walls->count > 0 ? trials->patched : trials->original;
    return tried && ask_graph(trials, tried, faults) &&
           (faults->missing.positions.count > 0 || faults->unwanted.positions.count > 0 ||
            ask_both(trials, tried, faults));
}

static bool initial_can_be_shut(const Check *check) {
    const Controls *controls = &check->handle->puzzle.controls;
    return !controls->has_initial ||
           !set_contains(&check->space, check->listed, controls->initial) ||
           REFUSE(check->tables.error, controls->initial_source,
                  "`initial` is among the `solutions`, so no walls can make the puzzle pass; "
                  "change one of the two");
}

bool trial_intended(const Trials *trials, StateList *intended) {
    Check check;
    bool ok = check_begin(&check, trials->original, &trials->options, intended->pool->error) &&
              initial_can_be_shut(&check) &&
              set_list(&check.space, check.listed, LOWEST_STATES, intended);
    check_end(&check);
    return ok;
}
