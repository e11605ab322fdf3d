#include "author/fix/mender.h"

#include "puzzles/places.h"

#include <string.h>

Harm harm_in(const Result *result) {
    const Sequence *win = result->play.sequences[RINGPROOF_WIN];
    const Sequence *trap = result->play.sequences[RINGPROOF_TRAP];
    PlayFaults faults = play_faults(&result->play);
    if (any(result->findings[RINGPROOF_MISSING].count))
        return SOLUTION_LOST;
    if (faults.no_win || result_lacks_solution(result))
        return NO_WIN;
    if (faults.off_par && win->data.moves > result->play.controls.par)
        return OVER_PAR;
    size_t doors = 0;
    for (size_t i = 0; faults.trap && i < trap->data.step_count; i++)
        doors += trap->data.steps[i].door_count;
    return faults.trap && doors == 0 ? STOP_TRAP : NO_HARM;
}

bool mender_walls(Pool *pool, const Mender *mender, const DoorNumbers *doors, Walls *walls) {
    *walls = (Walls){0};
    return APPEND(pool, *walls, mender->corridor_walls) &&
           model_add_doors(&mender->model, pool, doors, walls);
}

static void add_fault(Text *out, const Puzzle *puzzle, const Fault *fault) {
    static const char *const names[] = {[UNDER_PAR] = "a win under par in",
                                        [BYPASS] = "a bypass in",
                                        [TRAP] = "the way into a trap after",
                                        [UNWANTED] = "the unwanted route of",
                                        [INITIAL_SOLVED] = "the route of the initial state"};
    text_format(out, "%s ", names[fault->kind]);
    if (fault->kind < UNWANTED)
        text_format(out, "%d move%s", fault->moves, plural(fault->moves));
    else
        text_add(out, state_words(fault->state, puzzle->rings, puzzle->ring_count).text);
}

static bool is_stuck(const Mender *mender, const Fault *fault) {
    for (size_t i = 0; i < fault->doors.count; i++)
        if (!holds_lock(mender, fault->doors.items[i]) && !mender->harms[fault->doors.items[i]])
            return false;
    return true;
}

/* To follow "would". */
static void add_effects(Text *out, const bool *harms) {
    static const char *const effects[HARMS] = {
        [NO_HARM] = "cover a key or a gate",
        [NO_WIN] = "leave no win",
        [OVER_PAR] = "make the shortest win longer than par",
        [SOLUTION_LOST] = "shut an intended solution",
        [STOP_TRAP] = "let the player turn a ring too far",
        [UNCHECKED] = "cover an item or the start, or leave a game that cannot be checked"};
    for (int harm = 0, said = 0; harm < HARMS; harm++)
        if (harms[harm])
            text_format(out, "%s%s", said++ ? ", or " : "", effects[harm]);
    text_add(out, ".");
}

static void explain_stuck(const Mender *mender, const Fault *fault, Text *out) {
    bool harms[HARMS] = {0};
    for (size_t i = 0; i < fault->doors.count; i++)
        harms[mender->harms[fault->doors.items[i]]] = true;
    text_add(out, fault->was_hidden ? "Behind what `verify` shows lies " : "There is ");
    add_fault(out, mender->model.puzzle, fault);
    text_add(out, fault->doors.count > 0 ? ", and a wall in any of its doors would "
                                         : ", which goes through no door");
    add_effects(out, harms);
}

static void explain_search(const Mender *mender, const Fault *fault, Text *out) {
    text_add(out, mender->search.is_complete ? "" : "The search gave up, so a repair may exist. ");
    text_add(out, "Walls were tried against ");
    add_fault(out, mender->model.puzzle, fault);
    text_add(out, ", but each set of them left some fault");
    bool did_harm = memchr(mender->seen_harms, true, HARMS);
    text_add(out, did_harm ? ", or else would " : "");
    add_effects(out, mender->seen_harms);
}

/* Returns the fault that it tells of, if any. */
static const Fault *explain(const Mender *mender, Text *out) {
    const Play *play = &mender->first->play;
    Harm harm = harm_in(mender->first);
    const Fault *fault = NULL;
    for (size_t i = mender->faults.count; i-- > 0;)
        fault = is_stuck(mender, &mender->faults.items[i]) ? &mender->faults.items[i] : fault;

    if (harm == NO_WIN) {
        text_add(out, "The game cannot be won, and walls only close ways.");
    } else if (harm == OVER_PAR) {
        int moves = play->sequences[RINGPROOF_WIN]->data.moves;
        text_format(out,
                    "The shortest win takes %d move%s where par is %d, and no wall makes a win "
                    "shorter.",
                    moves, plural(moves), play->controls.par);
    } else if (harm == STOP_TRAP) {
        int moves = play->sequences[RINGPROOF_TRAP]->data.moves;
        text_format(out,
                    "The trap after %d move%s comes of a stop, and not of a door: the walker "
                    "goes through none on the way.",
                    moves, plural(moves));
    } else if (fault) {
        explain_stuck(mender, fault, out);
    } else if (!mender->faults.items) {
        text_add(out,
                 "The engines disagree on a way, which has a gap about as wide as the walker.");
    } else {
        explain_search(mender, fault = mender->faults.items, out);
    }
    if (fault && mender->met_borderline)
        text_add(out, " Some walls would do, but for a gap on which the engines disagree.");
    if (harm == NO_HARM && mender->nearest_par >= 0)
        text_format(out, " Of the pars that were found to work, the nearest to %d is %d.",
                    play->controls.par, mender->nearest_par);
    return fault;
}

static bool add_blocker(Pool *pool, const Model *model, const Fault *fault, Plan *plan) {
    ringproof_place *doors = NEW(pool, ringproof_place, fault->doors.count);
    ringproof_blocker blocker = {
        pool_copy(pool, fault->state, model->puzzle->ring_count, sizeof(Position)), doors,
        .door_count = fault->doors.count};
    bool ok = doors && blocker.state;
    for (size_t i = 0; ok && i < fault->doors.count; i++)
        ok = place_of_door(pool, model->original,
                           &model->doorways.list.items[fault->doors.items[i]], &doors[i]);
    return ok && PUSH(pool, plan->blockers, blocker);
}

static bool blame_listed(Pool *pool, const Mender *mender, ringproof_list list, Plan *plan) {
    plan->outcome =
        list == RINGPROOF_MISSING ? RINGPROOF_INTENDED_MISSING : RINGPROOF_ENGINES_DISAGREE;
    ringproof_state state;
    for (size_t i = 0; ringproof_listed(mender->first, list, i, &state); i++)
        if ((list == RINGPROOF_MISSING || !state.allowed) &&
            !add_blocker(pool, &mender->model, &(Fault){.state = state.positions}, plan))
            return false;
    return true;
}

bool mender_conclude(Pool *pool, const Mender *mender, Plan *plan) {
    const DemandSearch *search = &mender->search;
    *plan = (Plan){.outcome = search->found ? RINGPROOF_REPAIRED : RINGPROOF_PLAY_STANDS};
    if (search->found) {
        plan->proven_least = mender->corridor_walls.count == 0 &&
                             (search->best.count <= 1 || (search->is_complete && mender->is_exact &&
                                                          model_is_exact(&mender->model)));
        return mender_walls(pool, mender, &search->best, &plan->walls);
    }
    if (lacks_intent(mender, mender->first)) {
        plan->outcome = RINGPROOF_NOTHING_TO_KEEP;
        return true;
    }
    if (harm_in(mender->first) == SOLUTION_LOST)
        return blame_listed(pool, mender, RINGPROOF_MISSING, plan);
    if (mender->faults.count == 0 && any(mender->first->failing_borderline))
        return blame_listed(pool, mender, RINGPROOF_BORDERLINE, plan);
    Text reason = {0};
    const Fault *fault = explain(mender, &reason);
    plan->reason = text_keep(&reason, pool);
    return plan->reason && (!fault || add_blocker(pool, &mender->model, fault, plan));
}
