#include "author/fix/plan.h"
#include "author/fix/model.h"
#include "author/fix/trial.h"
#include "support/job.h"
#include "verifier/stages.h"

enum { MOST_ROUNDS = 300, MOST_BLOCKERS = 20 };

typedef struct {
    Pool *pool, scratch;
    Trials trials;
    Plan *plan;
    int rounds;
    bool finished;
    Walls corridor_walls;
    bool doors_barred; /* for doing harm that the model did not foresee */
} Planner;

static bool finish(Planner *planner, ringproof_repair_outcome outcome, const StateList *blockers) {
    Plan *plan = planner->plan;
    planner->finished = true;
    plan->outcome = outcome;
    for (size_t i = 0; blockers && i < MIN(state_list_count(blockers), MOST_BLOCKERS); i++) {
        ringproof_blocker blocker = {.state = pool_copy(planner->pool, state_list_at(blockers, i),
                                                        blockers->ring_count, sizeof(Position))};
        if (!blocker.state || !PUSH(planner->pool, plan->blockers, blocker))
            return false;
    }
    return true;
}

/* The corridor walls, and the first `doors` of those that the search has chosen. */
static bool gather_walls(Pool *pool, const Planner *planner, const Model *model, size_t doors,
                         Walls *walls) {
    *walls = (Walls){0};
    return APPEND(pool, *walls, planner->corridor_walls) &&
           model_add_doors(model, pool, &(DoorNumbers){model->repair.chosen.items, doors, 0},
                           walls);
}

static bool try_doors(Planner *planner, const Model *model, size_t doors, Faults *faults) {
    Walls walls;
    return gather_walls(&planner->scratch, planner, model, doors, &walls) &&
           trial_run(&planner->scratch, &planner->trials, &walls, faults);
}

/* Paint takes room, so a closed door can block a way that only passes by it. */
static bool bar_harmful_door(Planner *planner, Model *model) {
    size_t harmless = 0;
    size_t harmful = model->repair.chosen.count;
    while (harmful - harmless > 1) {
        size_t middle = (harmless + harmful) / 2;
        Faults faults;
        if (!try_doors(planner, model, middle, &faults))
            return false;
        *(state_list_count(&faults.missing) > 0 ? &harmful : &harmless) = middle;
    }
    model->repair.barred[model->repair.chosen.items[harmful - 1]] = true;
    planner->doors_barred = true;
    return true;
}

static bool accept(Planner *planner, const Model *model) {
    const DoorRepair *repair = &model->repair;
    planner->plan->proven_least =
        planner->corridor_walls.count == 0 &&
        (repair->chosen.count <= 1 || (repair->proven_least && !planner->doors_barred &&
                                       !planner->trials.intent_shrank && model_is_exact(model)));
    return gather_walls(planner->pool, planner, model, repair->chosen.count,
                        &planner->plan->walls) &&
           finish(planner, RINGPROOF_REPAIRED, NULL);
}

/* Tries the chosen doors, and either finishes or teaches the search what it overlooked. */
static bool play_round(Planner *planner, Model *model) {
    size_t doors = model->repair.chosen.count;
    Faults faults;
    bool learned_missing = false;
    bool learned_unwanted = false;
    if (!try_doors(planner, model, doors, &faults) ||
        !model_learn(model, &faults.missing, true, &learned_missing) ||
        !model_learn(model, &faults.unwanted, false, &learned_unwanted))
        return false;

    if (state_list_count(&faults.missing) > 0) {
        if (doors == 0)
            return finish(planner,
                          planner->corridor_walls.count ? RINGPROOF_GAVE_UP
                                                        : RINGPROOF_INTENDED_MISSING,
                          planner->corridor_walls.count ? &faults.unwanted : &faults.missing);
        if (!learned_missing && !bar_harmful_door(planner, model))
            return false;
    } else if (state_list_count(&faults.borderline) > 0) {
        return finish(planner, RINGPROOF_ENGINES_DISAGREE, &faults.borderline);
    } else if (state_list_count(&faults.unwanted) == 0) {
        return accept(planner, model);
    } else if (!learned_unwanted) {
        return finish(planner, RINGPROOF_GAVE_UP, &faults.unwanted);
    }
    return ++planner->rounds < MOST_ROUNDS || finish(planner, RINGPROOF_GAVE_UP, &faults.unwanted);
}

static bool has_unstopped(const DoorRepair *repair) {
    for (size_t i = 0; i < repair->unwanted.count; i++)
        if (repair->unwanted.items[i].unstopped)
            return true;
    return false;
}

/* Closes doors until the plan is finished or they are not enough; then adds a corridor wall. */
static bool plan_on(Planner *planner, Model *model) {
    StateList intended = {.pool = &model->pool, .ring_count = model->puzzle->ring_count};
    bool learned = false;
    if (!trial_intended(&planner->trials, &intended) ||
        !model_learn(model, &intended, true, &learned))
        return false;
    do {
        bool ok = play_round(planner, model);
        pool_free(&planner->scratch);
        if (!ok || planner->finished)
            return ok;
        if (!door_repair_search(&model->repair))
            return false;
    } while (!has_unstopped(&model->repair));

    Wall wall;
    if (!model_cross_corridors(model, planner->pool, &wall, &planner->plan->blockers))
        return false;
    return planner->plan->blockers.count > 0 ? finish(planner, RINGPROOF_INSEPARABLE, NULL)
                                             : PUSH(planner->pool, planner->corridor_walls, wall);
}

static bool plan_for_states(Planner *planner) {
    int64_t effort = DOOR_REPAIR_EFFORT;
    bool ok = true;
    while (ok && !planner->finished) {
        Model model;
        ok = model_open(&model, planner->trials.original, &planner->corridor_walls,
                        planner->pool->error);
        model.repair.effort = effort;
        ok = ok && plan_on(planner, &model);
        effort = model.repair.effort;
        model_close(&model);
    }
    return ok;
}

/* Walls against unwanted states may leave a fault of play, or make one. */
static bool check_play(const Planner *planner, bool *passes) {
    const Trials *trials = &planner->trials;
    Result *result = verify_as_read(trials->patched ? trials->patched : trials->original,
                                    &trials->options, planner->pool->error);
    bool ok = result != NULL;
    *passes = ok && result->passed_as_read;
    ringproof_result_free(result);
    return ok;
}

bool plan_repair(Pool *pool, const ringproof_puzzle *puzzle, const ringproof_options *options,
                 Plan *plan, ringproof_puzzle **patched) {
    const Puzzle *rules = &puzzle->puzzle;
    *plan = (Plan){.outcome = RINGPROOF_NOTHING_TO_KEEP};
    if (rules->controls.rides || rules->has_free_ring ||
        (puzzle_is_played(rules) && rules->solutions.count == 0))
        return plan_for_play(pool, puzzle, options, plan);
    Planner planner = {.pool = pool,
                       .scratch = pool_scratch(pool),
                       .trials = {puzzle, job_options(options), .random = {1}},
                       .plan = plan,
                       .finished = rules->solutions.count == 0};
    bool ok = plan_for_states(&planner), is_repaired = ok && plan->outcome == RINGPROOF_REPAIRED;
    /* A state that stands in the way may only be unwanted because of the walls so far. */
    bool is_final = is_repaired || !planner.trials.intent_shrank;
    ok = ok && (!is_repaired || !puzzle_is_played(rules) || check_play(&planner, &is_final));
    if (ok && is_repaired && is_final && patched)
        *patched = planner.trials.patched;
    else
        ringproof_close(planner.trials.patched);
    return ok && (is_final || plan_for_play(pool, puzzle, options, plan));
}
