#include "verifier/findings.h"

#include "puzzles/states/patterns.h"

typedef struct {
    Check *check;
    StateSpace *space;
    size_t limit;
    Result *result;
    StateSet found;      /* solved, by an engine that went through states one by one */
    StateSet borderline; /* solved by just one of two */
    StateSet accepted;   /* intended or allowed */
    StateSet required;   /* missing unless they are solved */
} Gatherer;

static bool count_solved(const Gatherer *gatherer, StateSet among, Count *count) {
    StateSpace *space = gatherer->space;
    StateSet found = set_common(space, among, gatherer->found);
    if (found == SET_FAILED)
        return false;
    *count = set_count(space, found);
    if (!gatherer->check->counted_by_frontier)
        return true;

    /* The frontier counts again what the graph found in the sample. */
    StateSet twice = set_common(space, among, gatherer->check->by_graph);
    Count swept;
    among = set_common(space, among, gatherer->check->exists);
    if (twice == SET_FAILED || among == SET_FAILED ||
        !frontier_count(&gatherer->check->frontier, space, among, &swept))
        return false;
    *count = count_minus(count_plus(*count, swept), set_count(space, twice));
    return true;
}

/* The sweep is a second method, so the core has the last word on every state that it lists. */
static bool replay(Check *check, const StateList *states, bool solved) {
    size_t count = state_list_count(states);
    bool *verdicts = NEW(&check->tables, bool, count);
    if (!verdicts || !visit_list(states, &check->graph, &check->job, "replay", verdicts))
        return false;
    for (size_t i = 0; i < count; i++)
        if (verdicts[i] != solved)
            return FAIL(check->tables.error, RINGPROOF_INTERNAL, NOWHERE,
                        "the graph's list differs from its verdicts; please report this bug");
    return true;
}

/* The lowest states of `among` that are solved, or that are not. */
static bool list_states(const Gatherer *gatherer, StateSet among, bool solved, size_t limit,
                        StateList *list) {
    Check *check = gatherer->check;
    StateSet found = set_common(gatherer->space, among, gatherer->found);
    StateSet others = set_minus(gatherer->space, among, gatherer->found);
    if (!check->counted_by_frontier)
        return set_list(gatherer->space, solved ? found : others, limit, list);

    StateList swept = check_new_list(gatherer->check);
    StateList settled = check_new_list(gatherer->check);
    StateSet unreachable = set_minus(gatherer->space, among, check->exists);
    others = set_common(gatherer->space, others, check->exists);
    return others != SET_FAILED &&
           frontier_list(&check->frontier, gatherer->space, others, solved, limit, &swept) &&
           replay(check, &swept, solved) &&
           set_list(gatherer->space, solved ? found : unreachable, limit, &settled) &&
           state_list_merge(&swept, &settled, limit, list);
}

static ringproof_engine finders_of(const Gatherer *gatherer, const Position *state) {
    const Check *check = gatherer->check;
    if (!set_contains(gatherer->space, gatherer->found, state))
        return RINGPROOF_GRAPH;
    return (set_contains(gatherer->space, check->by_raster, state) ? RINGPROOF_RASTER : 0) |
           (set_contains(gatherer->space, check->by_graph, state) ? RINGPROOF_GRAPH : 0);
}

static bool fill_finding(const Gatherer *gatherer, const StateList *states, bool solved,
                         Finding *finding) {
    Result *result = gatherer->result;
    finding->decimal = count_decimal(finding->count);
    StateList kept = *states;
    kept.positions.items = pool_copy(&result->pool, states->positions.items,
                                     states->positions.count, sizeof(Position));
    if (!kept.positions.items || !RESERVE(&result->pool, finding->listed, state_list_count(&kept)))
        return false;
    for (size_t i = 0; i < state_list_count(&kept); i++) {
        const Position *state = state_list_at(&kept, i);
        finding->listed.items[finding->listed.count++] = (ringproof_state){
            .positions = state,
            .intended = set_contains(gatherer->space, gatherer->check->intended, state),
            .allowed = set_contains(gatherer->space, gatherer->check->allowed, state),
            .borderline = set_contains(gatherer->space, gatherer->borderline, state),
            .found_by = solved ? finders_of(gatherer, state) : 0,
            .unreachable = !set_contains(gatherer->space, gatherer->check->exists, state),
        };
    }
    return true;
}

static bool publish(const Gatherer *gatherer, ringproof_list kind, const StateList *states) {
    return fill_finding(gatherer, states, kind != RINGPROOF_MISSING,
                        &gatherer->result->findings[kind]);
}

/* Knowing the count saves searching on for states that are not there. */
static size_t most_to_list(size_t limit, Count count) {
    return MIN(limit, count_capped(count));
}

static bool gather_solved(const Gatherer *gatherer) {
    Finding *solved = &gatherer->result->findings[RINGPROOF_SOLVED];
    Finding *unwanted = &gatherer->result->findings[RINGPROOF_UNWANTED];
    Count accepted;
    if (!count_solved(gatherer, SET_ALL, &solved->count) ||
        !count_solved(gatherer, gatherer->accepted, &accepted))
        return false;
    unwanted->count = count_minus(solved->count, accepted);
    solved->count.at_least = gatherer->check->more_solved;
    unwanted->count.at_least = gatherer->check->more_unwanted;

    StateList bad = check_new_list(gatherer->check);
    StateList good = check_new_list(gatherer->check);
    StateList all = check_new_list(gatherer->check);
    size_t limit = gatherer->limit;
    return list_states(gatherer, set_minus(gatherer->space, SET_ALL, gatherer->accepted), true,
                       most_to_list(limit, unwanted->count), &bad) &&
           list_states(gatherer, gatherer->accepted, true,
                       most_to_list(limit - state_list_count(&bad), accepted), &good) &&
           state_list_merge(&bad, &good, limit, &all) &&
           publish(gatherer, RINGPROOF_UNWANTED, &bad) && publish(gatherer, RINGPROOF_SOLVED, &all);
}

static bool gather_missing(const Gatherer *gatherer) {
    Result *result = gatherer->result;
    Finding *missing = &result->findings[RINGPROOF_MISSING];
    StateSet required = gatherer->required;
    StateSet unreachable = set_minus(gatherer->space, required, gatherer->check->exists);
    Count working;
    if (unreachable == SET_FAILED || !count_solved(gatherer, required, &working))
        return false;
    result->play.unreachable = set_count(gatherer->space, unreachable);
    result->intended = set_count(gatherer->space, gatherer->check->listed);
    result->same_route =
        count_minus(set_count(gatherer->space, gatherer->check->intended), result->intended);
    missing->count = count_minus(set_count(gatherer->space, required), working);
    StateList list = check_new_list(gatherer->check);
    return list_states(gatherer, required, false, most_to_list(gatherer->limit, missing->count),
                       &list) &&
           publish(gatherer, RINGPROOF_MISSING, &list);
}

/* A state as the designer wrote it is easier to know again than one of its turns. */
static bool pick_miss(const Gatherer *gatherer) {
    Result *result = gatherer->result;
    if (count_capped(result->findings[RINGPROOF_MISSING].count) == 0)
        return true;
    StateSet written =
        set_common(gatherer->space, gatherer->required,
                   set_of_patterns(gatherer->space, &gatherer->space->puzzle->solutions, false));
    StateList list = check_new_list(gatherer->check);
    if (!list_states(gatherer, written, false, 1, &list) ||
        (state_list_count(&list) == 0 &&
         !list_states(gatherer, gatherer->required, false, 1, &list)))
        return false;
    result->miss.unreachable =
        !set_contains(gatherer->space, gatherer->check->exists, list.positions.items);
    result->miss.state =
        pool_copy(&result->pool, list.positions.items, result->ring_count, sizeof(Position));
    return result->miss.state;
}

static bool gather_borderline(const Gatherer *gatherer) {
    Result *result = gatherer->result;
    StateSet failing = set_minus(gatherer->space, gatherer->borderline, gatherer->check->allowed);
    StateSet excused = set_common(gatherer->space, gatherer->borderline, gatherer->check->allowed);
    StateList bad = check_new_list(gatherer->check);
    StateList good = check_new_list(gatherer->check);
    StateList all = check_new_list(gatherer->check);
    if (!set_list(gatherer->space, failing, gatherer->limit, &bad) ||
        !set_list(gatherer->space, excused, gatherer->limit - state_list_count(&bad), &good))
        return false;
    result->failing_borderline = set_count(gatherer->space, failing);
    result->findings[RINGPROOF_BORDERLINE].count = set_count(gatherer->space, gatherer->borderline);
    return state_list_merge(&bad, &good, gatherer->limit, &all) &&
           publish(gatherer, RINGPROOF_BORDERLINE, &all);
}

/* Symmetry only fits if every turn of an intended state is solved; else it would miss some. */
static bool gather_twins(const Gatherer *gatherer) {
    const Puzzle *puzzle = gatherer->space->puzzle;
    Result *result = gatherer->result;
    if (puzzle->whole_symmetry || gatherer->check->more_solved ||
        any(result->findings[RINGPROOF_MISSING].count) ||
        count_capped(result->findings[RINGPROOF_UNWANTED].count) == 0)
        return true;
    StateSet turns = set_of_patterns(gatherer->space, &puzzle->solutions, true);
    StateSet twins = set_minus(gatherer->space, turns, gatherer->accepted);
    Count solved;
    if (twins == SET_FAILED || !count_solved(gatherer, turns, &solved))
        return false;
    if (count_equal(solved, set_count(gatherer->space, turns)))
        result->twins = set_count(gatherer->space, twins);
    return true;
}

static Gatherer new_gatherer(Check *check, size_t limit, Result *result) {
    StateSpace *space = &check->space;
    return (Gatherer){
        .check = check,
        .space = space,
        .limit = limit,
        .result = result,
        .found = check_found(check),
        .borderline = check_borderline(check),
        .accepted = set_union(space, check->intended, check->allowed),
        .required = set_minus(space, check->listed, check->excused_missing),
    };
}

bool findings_list(Check *check, const StateList *states, bool solved, Result *result,
                   Finding *finding) {
    const Gatherer gatherer = new_gatherer(check, SIZE_MAX, result);
    return gatherer.borderline != SET_FAILED && fill_finding(&gatherer, states, solved, finding);
}

bool findings_gather(Check *check, size_t limit, Result *result) {
    const StateSpace *space = &check->space;
    const Gatherer gatherer = new_gatherer(check, limit, result);
    if (gatherer.borderline == SET_FAILED || !gather_solved(&gatherer) ||
        !gather_missing(&gatherer) || !pick_miss(&gatherer) || !gather_borderline(&gatherer) ||
        !gather_twins(&gatherer))
        return false;

    result->states = set_count(space, check->exists);
    const Controls *controls = &space->puzzle->controls;
    result->play.initial_solved = controls->has_initial && check_solves(check, controls->initial);
    result->cross_checked = set_count(space, check->cross_checked);
    return true;
}
