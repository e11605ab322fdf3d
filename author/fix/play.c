/* Plans walls against what no list of states can show: a bypass, a win under par, a trap, and the
 * unwanted routes of free rings. Each set of walls is judged by verifying the puzzle with them, and
 * each fault that is found demands a wall in one of its doors. */
#include "author/fix/mender.h"
#include "author/fix/trial.h"
#include "puzzles/patch.h"
#include "solver/play/connections.h"
#include "verifier/routes/router.h"
#include "verifier/stages.h"

#include <stdlib.h>

enum { MOST_ROUTES = 32, MOST_JUDGEMENTS = 3000, FEWEST_JUDGEMENTS = 30, MOST_STEPS = 500000000 };

/* What a judgement costs is counted in states, and a pixel that is read again is as dear as one. */
#define JUDGING_EFFORT 1e9
#define SHARED_STATES 1e6

/* The model's number for a door of a patched puzzle; of two halves, the lower. */
static uint32_t door_number(const Model *model, const Doorway *door) {
    const Doorway *list = model->doorways.list.items;
    uint32_t nearest = NO_DOORWAY;
    double least = INFINITY;
    for (uint32_t i = 0; i < model->doorways.list.count; i++) {
        double apart = fabs(remainder(list[i].angle - door->angle, 1)) - list[i].width / 2;
        if (list[i].layer == door->layer && list[i].outer_edge == door->outer_edge &&
            apart < least) {
            nearest = i;
            least = apart;
        }
    }
    return nearest == NO_DOORWAY ? nearest : MIN(nearest, model->repair.other_halves[nearest]);
}

static bool add_door(Mender *mender, const Doorway *door, Fault *fault) {
    uint32_t number = door_number(&mender->model, door);
    return number == NO_DOORWAY || route_takes(&fault->doors, number) ||
           PUSH(mender->pool, fault->doors, number);
}

/* A way is there with any walls that spare its doors. But it may only be a trap, or unintended,
 * because of the present ones. */
static bool demand_wall(Mender *mender, const DoorNumbers *walls, Fault fault) {
    SCOPED Pool scratch = pool_scratch(mender->pool);
    DoorNumbers given = {0}, doors = {0};
    bool needs_intent = fault.kind == BYPASS || fault.kind == UNWANTED, ok = true;
    for (size_t i = 0; ok && i < walls->count; i++)
        if (fault.kind == TRAP || (needs_intent && mender->shapes_intent[walls->items[i]]))
            ok = PUSH(&scratch, given, walls->items[i]);
    for (size_t i = 0; ok && i < fault.doors.count; i++) {
        uint32_t door = fault.doors.items[i];
        bool leaks = route_takes(walls, door);
        mender->is_exact &= !leaks;
        ok = leaks || holds_lock(mender, door) || PUSH(&scratch, doors, door);
    }
    /* A waiting walker's wrong gate is only a trap while its state is intended. */
    const Puzzle *puzzle = mender->model.puzzle;
    mender->is_exact &= fault.kind != TRAP || puzzle->controls.rides || !puzzle->intends_routes;
    fault.was_hidden = walls->count > 0;
    fault.state = pool_copy(mender->pool, fault.state, puzzle->ring_count, sizeof(Position));
    return ok && fault.state && demand_add(&mender->search, &given, &doors) &&
           (given.count > 0 || PUSH(mender->pool, mender->faults, fault));
}

static bool stop_sequence(Mender *mender, const DoorNumbers *walls, FaultKind kind,
                          const Sequence *sequence) {
    Fault fault = {kind, sequence->data.moves, .state = mender->model.puzzle->controls.initial};
    for (size_t i = 0; i < sequence->data.step_count; i++) {
        fault.state = sequence->data.steps[i].state;
        for (size_t j = 0; j < sequence->data.steps[i].door_count; j++)
            if (!add_door(mender, &sequence->after[i].doors[j], &fault))
                return false;
    }
    return demand_wall(mender, walls, fault);
}

static bool stop_route(Mender *mender, const DoorNumbers *walls, Fault fault, const Route *route) {
    for (size_t i = 0; i < route->count; i++)
        if (!add_door(mender, &route->doorways[i], &fault))
            return false;
    return demand_wall(mender, walls, fault);
}

static bool stop_initial(Mender *mender, const DoorNumbers *walls, const ringproof_puzzle *tried) {
    SCOPED Pool scratch = pool_scratch(mender->pool);
    Fault fault = {INITIAL_SOLVED, .state = tried->puzzle.controls.initial};
    Router router;
    Route route;
    bool found;
    return router_open(&scratch, tried, NULL, &router) &&
           router_route(&router, &scratch, fault.state, &route, &found) &&
           (!found || stop_route(mender, walls, fault, &route));
}

static bool stop_faults(Mender *mender, const DoorNumbers *walls, const ringproof_puzzle *tried,
                        const Result *result) {
    const Sequence *const *sequences = result->play.sequences;
    PlayFaults faults = play_faults(&result->play);
    size_t known = mender->search.demands.count;
    bool ok =
        (!faults.bypass || stop_sequence(mender, walls, BYPASS, sequences[RINGPROOF_BYPASS])) &&
        (!faults.off_par || stop_sequence(mender, walls, UNDER_PAR, sequences[RINGPROOF_WIN])) &&
        (!faults.trap || stop_sequence(mender, walls, TRAP, sequences[RINGPROOF_TRAP])) &&
        (!result->play.initial_solved || stop_initial(mender, walls, tried));
    for (size_t i = 0; ok && !result->play.controls.rides && i < result->routes.groups.count; i++) {
        const RouteGroup *group = &result->routes.groups.items[i];
        ok = group->kind == ROUTE_UNKNOWN ||
             stop_route(mender, walls, (Fault){UNWANTED, .state = group->example}, &group->route);
    }
    if (!ok || mender->search.demands.count > known)
        return ok;
    /* The engines disagree, so there is no way to branch on. */
    mender->is_exact = false;
    mender->met_borderline = true;
    return demand_add(&mender->search, walls, &(DoorNumbers){0});
}

static void note_par(Mender *mender, const Result *result) {
    Result without_par = *result;
    without_par.play.controls.has_par = false;
    result_judge(&without_par);
    if (!without_par.passed || !play_faults(&result->play).off_par)
        return;
    int par = result->play.controls.par, moves = result->play.sequences[RINGPROOF_WIN]->data.moves;
    if (mender->nearest_par < 0 || abs(moves - par) < abs(mender->nearest_par - par))
        mender->nearest_par = moves;
}

/* A free ring has about as many angles that differ as a ring of 32 positions. */
static double states_of(const Puzzle *puzzle) {
    double states = 1;
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        states *= puzzle->rings[ring].is_free ? 32 : puzzle->rings[ring].positions;
    return states;
}

/* By the graph. Pixels can tell otherwise, so in pictures a pass is put to the raster too. */
static Result *verify_tried(const Mender *mender, const ringproof_puzzle *tried) {
    ringproof_options options = mender->options;
    options.engine = RINGPROOF_GRAPH;
    /* Many short searches are not worth waking other threads for. */
    options.threads = states_of(&tried->puzzle) < SHARED_STATES ? 1 : options.threads;
    options.limit = tried->puzzle.controls.rides && mender->first ? 0 : MOST_ROUTES;
    Result *result = verify_as_read(tried, &options, mender->pool->error);
    if (!result || !result->passed_as_read || puzzle_is_exact(&tried->puzzle))
        return result;
    ringproof_result_free(result);
    options.engine = RINGPROOF_AUTO;
    options.threads = mender->options.threads;
    return verify_as_read(tried, &options, mender->pool->error);
}

static bool judge_walls(void *user, const DoorNumbers *doors, Judgement *judgement) {
    Mender *mender = user;
    Error *error = mender->pool->error;
    SCOPED Pool scratch = pool_scratch(mender->pool);
    Walls walls;
    if (!mender_walls(&scratch, mender, doors, &walls))
        return false;
    const ringproof_puzzle *tried =
        mender->model.patched ? mender->model.patched : mender->model.original;
    ringproof_puzzle *patched = NULL;
    if (doors->count > 0)
        tried = patched = patch_open(mender->model.original, &walls, error);
    Result *result = tried ? verify_tried(mender, tried) : NULL;
    /* Paint may cover the start, and with free rings not every game can be decided. */
    bool ok = result || (doors->count > 0 && (error->kind == RINGPROOF_BAD_INPUT ||
                                              error->kind == RINGPROOF_OVER_LIMIT));
    Harm harm = result ? harm_in(result) : UNCHECKED;
    *judgement = harm != NO_HARM          ? WALLS_DO_HARM
                 : result->passed_as_read ? WALLS_PASS
                                          : WALLS_FALL_SHORT;
    mender->is_exact &= harm != UNCHECKED;
    /* Without `solutions`, nothing tells which way is meant. */
    if (result && lacks_intent(mender, result))
        *judgement = WALLS_DO_HARM;
    mender->seen_harms[harm] = harm != NO_HARM;
    if (doors->count == 1)
        mender->harms[doors->items[0]] = harm;
    if (result)
        note_par(mender, result);
    ok = ok && (*judgement != WALLS_FALL_SHORT || stop_faults(mender, doors, tried, result));
    if (mender->first)
        ringproof_result_free(result);
    else
        mender->first = result;
    ringproof_close(patched);
    return ok && (job_advance(&mender->job, 1) || job_end(&mender->job, error));
}

/* Where routes are intended, they are made of the doors that meet in a listed solution. */
static bool find_doors_of_intent(Mender *mender) {
    Model *model = &mender->model;
    SCOPED Pool scratch = pool_scratch(mender->pool);
    StateList listed = {&scratch, model->puzzle->ring_count, {0}};
    Connections connections;
    if (!trial_intended(&(Trials){model->original, .options = mender->options}, &listed))
        return false;
    if (!model->puzzle->intends_routes && !model->puzzle->has_free_ring)
        return true;
    bool *meet = connections_find(&scratch, &model->maze, &model->doorways, &connections)
                     ? NEW(&scratch, bool, connections.list.count)
                     : NULL;
    memset(mender->shapes_intent, state_list_count(&listed) == LOWEST_STATES,
           model->doorways.list.count);
    for (size_t i = 0; meet && i < state_list_count(&listed); i++) {
        connections_open_in(&connections, state_list_at(&listed, i), false, meet);
        for (size_t j = 0; j < connections.list.count; j++)
            for (int end = 0; meet[j] && end < 2; end++)
                if (connections.list.items[j].doors[end] != NO_DOORWAY)
                    set_door(mender->shapes_intent, &model->repair,
                             connections.list.items[j].doors[end], true);
    }
    return meet != NULL;
}

static int64_t judgements_for(const Model *model) {
    const Puzzle *puzzle = model->puzzle;
    double pixels = (double)model->layers->width * model->layers->height * puzzle->ring_count;
    return (int64_t)CLAMP(JUDGING_EFFORT / (states_of(puzzle) + pixels), FEWEST_JUDGEMENTS,
                          MOST_JUDGEMENTS);
}

bool plan_for_play(Pool *pool, const ringproof_puzzle *puzzle, const ringproof_options *options,
                   Plan *plan) {
    Walls corridor_walls = {0};
    Mender mender = {.job = job_of(options),
                     .options = job_options(options),
                     .is_exact = true,
                     .nearest_par = -1};
    /* The stages of each judgement would hide how far the search is. */
    mender.options.progress = NULL;
    for (size_t i = 0; i < plan->walls.count; i++)
        if (plan->walls.items[i].kind == WALL_ACROSS_CORRIDOR &&
            !PUSH(pool, corridor_walls, plan->walls.items[i]))
            return false;
    bool ok = model_open(&mender.model, puzzle, &corridor_walls, pool->error);
    if (ok) {
        mender.corridor_walls = corridor_walls;
        mender.pool = &mender.model.pool;
        size_t doors = mender.model.doorways.list.count;
        mender.search = (DemandSearch){
            mender.pool,        doors, judge_walls, &mender, judgements_for(&mender.model),
            .steps = MOST_STEPS};
        job_begin(&mender.job, "repairing", judgements_for(&mender.model));
        ok = (mender.shapes_intent = NEW(mender.pool, bool, doors)) &&
             (mender.harms = NEW(mender.pool, Harm, doors)) && find_doors_of_intent(&mender) &&
             demands_search(&mender.search) && mender_conclude(pool, &mender, plan);
    }
    ringproof_result_free(mender.first);
    model_close(&mender.model);
    return ok;
}
