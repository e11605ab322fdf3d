/* Plans walls against what no list of states can show: a bypass, a win under par, a trap, and the
 * unwanted routes of free rings. Each set of walls is judged by verifying the puzzle with them, and
 * each fault that is found demands a wall in one of its doors. */
#include "author/fix/model.h"
#include "author/fix/plan.h"
#include "author/fix/trial.h"
#include "puzzles/patch.h"
#include "puzzles/places.h"
#include "solver/play/connections.h"
#include "solver/repair/demands.h"
#include "verifier/routes/router.h"
#include "verifier/stages.h"

#include <stdlib.h>

enum { MOST_ROUTES = 32, MOST_JUDGEMENTS = 3000, FEWEST_JUDGEMENTS = 30, MOST_STEPS = 500000000 };

/* What a judgement costs is counted in states, and a pixel that is read again is as dear as one. */
#define JUDGING_EFFORT 1e9
#define SHARED_STATES 1e6

typedef enum { NO_HARM, NO_WIN, OVER_PAR, SOLUTION_LOST, STOP_TRAP, UNCHECKED, HARMS } Harm;
typedef enum { UNDER_PAR, BYPASS, TRAP, UNWANTED, INITIAL_SOLVED } FaultKind;

/* A way that must lose a door. */
typedef struct {
    FaultKind kind;
    int moves;
    const Position *state; /* that it ends in */
    DoorNumbers doors;     /* in the model */
    bool was_hidden;       /* until other ways were walled up */
} Fault;

typedef struct {
    Pool *pool; /* the model's */
    Model model;
    ringproof_options options;
    Walls corridor_walls;
    DemandSearch search;
    bool *shapes_intent; /* by door: a wall in it may leave fewer states intended */
    bool is_exact;       /* every demand so far is true of all walls that pass */

    /* For the explanation. */
    Result *first;      /* with no door walled up */
    LIST(Fault) faults; /* those that no other walls have brought about */
    Harm *harms;        /* by door: of a wall in it alone */
    int nearest_par;    /* of the walls that failed for nothing but par; or -1 */
    bool seen_harms[HARMS], met_borderline;
} Mender;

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

static bool holds_lock(const Mender *mender, uint32_t door) {
    const DoorRepair *repair = &mender->model.repair;
    return repair->barred[door] || repair->barred[repair->other_halves[door]];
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

static Harm harm_in(const Result *result) {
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

static bool lacks_intent(const Mender *mender, const Result *result) {
    return mender->model.puzzle->solutions.count == 0 && any(result_failing_unwanted(result));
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

static bool gather_walls(Pool *pool, const Mender *mender, const DoorNumbers *doors, Walls *walls) {
    *walls = (Walls){0};
    return APPEND(pool, *walls, mender->corridor_walls) &&
           model_add_doors(&mender->model, pool, doors, walls);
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
    ringproof_puzzle *tried = gather_walls(&scratch, mender, doors, &walls)
                                  ? patch_open(mender->model.original, &walls, error)
                                  : NULL;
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
    ringproof_close(tried);
    return ok;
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

static void add_fault(Text *out, const Puzzle *puzzle, const Fault *fault) {
    static const char *const names[] = {[UNDER_PAR] = "a win in",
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

static bool conclude(Pool *pool, const Mender *mender, Plan *plan) {
    const DemandSearch *search = &mender->search;
    *plan = (Plan){.outcome = search->found ? RINGPROOF_REPAIRED : RINGPROOF_PLAY_STANDS};
    if (search->found) {
        plan->proven_least = mender->corridor_walls.count == 0 &&
                             (search->best.count <= 1 || (search->is_complete && mender->is_exact &&
                                                          model_is_exact(&mender->model)));
        return gather_walls(pool, mender, &search->best, &plan->walls);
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

bool plan_for_play(Pool *pool, const ringproof_puzzle *puzzle, const ringproof_options *options,
                   Plan *plan) {
    Walls corridor_walls = {0};
    Mender mender = {.options = job_options(options), .is_exact = true, .nearest_par = -1};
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
        ok = (mender.shapes_intent = NEW(mender.pool, bool, doors)) &&
             (mender.harms = NEW(mender.pool, Harm, doors)) && find_doors_of_intent(&mender) &&
             demands_search(&mender.search) && conclude(pool, &mender, plan);
    }
    ringproof_result_free(mender.first);
    model_close(&mender.model);
    return ok;
}
