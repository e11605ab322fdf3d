#include "verifier/baseline/states.h"

#include "verifier/advice/advice.h"
#include "verifier/findings.h"
#include "verifier/free_rings.h"
#include "verifier/play/play.h"
#include "verifier/routes/groups.h"

typedef struct {
    Check *check;
    const KnownPuzzle *known;
    size_t limit;
    Result *result;
    /* By ringproof_list: the baseline's states, and those of them that are faults no more. */
    StateList known_list[LIST_KINDS];
    StateSet known_set[LIST_KINDS], fixed[LIST_KINDS];
} Comparer;

static bool list_known(Comparer *comparer, ringproof_list list) {
    const Result *result = comparer->result;
    const Hundredths *entries = &comparer->known->states[list].entries;
    StateList *states = &comparer->known_list[list];
    *states = check_new_list(comparer->check);
    for (size_t i = 0; i < entries->count; i++) {
        const Ring *ring = &result->rings[i % result->ring_count];
        uint32_t position = entries->items[i] / hundredths_a_position(ring);
        if (position >= (uint32_t)ring->positions ||
            position * hundredths_a_position(ring) != entries->items[i])
            return REFUSE(states->pool->error, comparer->known->source,
                          "a state of this puzzle has a position that %s does not have",
                          ring->label);
        if (!PUSH(states->pool, states->positions, (Position)position))
            return false;
    }
    return (comparer->known_set[list] = set_of_list(&comparer->check->space, states, NULL)) !=
           SET_FAILED;
}

static bool excuse_states(Comparer *comparer) {
    Check *check = comparer->check;
    StateSpace *space = &check->space;
    const StateSet *known_set = comparer->known_set;
    StateSet unwanted = set_minus(space, check_solved(check, known_set[RINGPROOF_UNWANTED]),
                                  set_union(space, check->intended, check->allowed));
    StateSet borderline =
        set_common(space, known_set[RINGPROOF_BORDERLINE], check_borderline(check));
    StateSet missing =
        set_minus(space, set_common(space, known_set[RINGPROOF_MISSING], check->listed),
                  check_solved(check, known_set[RINGPROOF_MISSING]));
    comparer->fixed[RINGPROOF_UNWANTED] = set_minus(space, known_set[RINGPROOF_UNWANTED], unwanted);
    comparer->fixed[RINGPROOF_BORDERLINE] =
        any(comparer->result->failing_borderline) && comparer->result->accepts_any
            ? SET_EMPTY
            : set_minus(space, known_set[RINGPROOF_BORDERLINE],
                        set_minus(space, borderline, check->allowed));
    comparer->fixed[RINGPROOF_MISSING] = set_minus(space, known_set[RINGPROOF_MISSING], missing);
    /* To allow a state excuses all its faults, so each is allowed only for the one that it had. */
    StateSet excused =
        comparer->result->play.controls.rides
            ? borderline
            : set_union(space, unwanted, set_common(space, borderline, check->intended));
    check->allowed = set_union(space, check->allowed, excused);
    check->excused_missing = missing;
    return check->allowed != SET_FAILED && missing != SET_FAILED;
}

static bool is_unwanted(const FoundRoute *route) {
    return state_is_fault(RINGPROOF_SOLVED, &route->state);
}

/* The first unwanted route that has this example, or else that is open in it. */
static FoundRoute *route_of(const Check *check, const Position *example, bool exactly) {
    const FreeRings *free_rings = check->free_rings;
    for (FoundRoute *route = free_rings->routes.items;
         route < free_rings->routes.items + free_rings->routes.count; route++)
        if (is_unwanted(route) &&
            (exactly ? state_compare(route->state.positions, example, route->ring_count) == 0
                     : free_route_is_open(check, route, example)))
            return route;
    return NULL;
}

/* An example moves a little with the art. Each excuses one route only, since a new route may be
 * open at the same angles as a known one. */
static bool excuse_routes(Comparer *comparer) {
    Check *check = comparer->check;
    StateSpace *space = &check->space;
    const StateList *examples = &comparer->known_list[RINGPROOF_UNWANTED];
    size_t count = state_list_count(examples);
    bool *is_fixed = NEW(&check->tables, bool, count);
    if (!is_fixed)
        return false;
    memset(is_fixed, true, count);
    for (int pass = 0; pass < 2 && !comparer->result->play.controls.rides; pass++)
        for (size_t i = 0; i < count; i++) {
            FoundRoute *route =
                is_fixed[i] ? route_of(check, state_list_at(examples, i), pass == 0) : NULL;
            if (route)
                route->state.allowed = true;
            is_fixed[i] &= !route;
        }
    comparer->fixed[RINGPROOF_UNWANTED] = set_of_list(space, examples, is_fixed);

    StateSet *fixed = &comparer->fixed[RINGPROOF_BORDERLINE];
    *fixed = comparer->known_set[RINGPROOF_BORDERLINE];
    for (size_t i = 0; i < check->free_rings->routes.count; i++) {
        ringproof_state *state = &check->free_rings->routes.items[i].state;
        if (state->borderline &&
            set_contains(space, comparer->known_set[RINGPROOF_BORDERLINE], state->positions)) {
            *fixed = set_minus(space, *fixed, set_of_state(space, state->positions));
            state->borderline = false;
        }
    }
    check->excused_missing = comparer->known_set[RINGPROOF_MISSING];
    comparer->fixed[RINGPROOF_MISSING] =
        set_minus(space, check->excused_missing, check->free_rings->missing);
    return true;
}

static bool gather_again(Check *check, size_t limit, Result *only_new) {
    return (only_new->has_free_ring
                ? free_rings_list(check, limit, only_new)
                : findings_gather(check, limit, only_new) && routes_gather(check, only_new)) &&
           (!only_new->miss.state || advice_gather(check, only_new)) &&
           (!only_new->play.distances.known || play_gather_nearest(check, limit, only_new));
}

static void drop_excused(Result *only_new) {
    Finding *borderline = &only_new->findings[RINGPROOF_BORDERLINE];
    size_t kept = 0;
    for (size_t i = 0; i < borderline->listed.count; i++)
        if (!borderline->listed.items[i].allowed)
            borderline->listed.items[kept++] = borderline->listed.items[i];
    borderline->listed.count = kept;
    borderline->count = only_new->failing_borderline;
}

/* It is gathered in the result's pool, which it holds meanwhile. */
static bool gather_only_new(const Comparer *comparer) {
    Result *result = comparer->result;
    Result *only_new = result->comparison.only_new = NEW(&result->pool, Result, 1);
    if (!only_new)
        return false;
    *only_new = *result;
    memset(only_new->findings, 0, sizeof only_new->findings);
    only_new->failing_borderline = only_new->twins = count_of(0);
    only_new->routes = (Routes){0};
    only_new->miss = (Miss){0};
    only_new->why_missing = NULL;
    only_new->play.nearest = (Finding){0};
    only_new->doubts = (Doubts){0};
    only_new->warnings = (Notes){0};
    only_new->comparison = (Comparison){0};
    only_new->is_only_new = true;
    bool ok = gather_again(comparer->check, comparer->limit, only_new);
    result->pool = only_new->pool;
    only_new->pool = (Pool){0};
    if (!comparer->known->has_only_borderline)
        result_fail_if_all_borderline(only_new);
    drop_excused(only_new);
    return ok;
}

static bool cannot_settle(const Comparer *comparer, ringproof_list list) {
    const KnownStates *known = &comparer->known->states[list];
    const Result *result = comparer->result;
    return REFUSE(result->pool.error, ((Source){.file = result->file}),
                  "the baseline %s lists only %zu of this puzzle's %s %ss, so it cannot tell which "
                  "are new; make one with whole lists, from the puzzle as it was then: ringproof "
                  "verify PUZZLE --format json --limit all -o BASELINE",
                  result->comparison.file, known->count, known->total, fault_noun(result, list));
}

static bool publish_fixed(const Comparer *comparer, ringproof_list list) {
    Result *result = comparer->result;
    Finding *fixed = &result->comparison.fixed.states[list];
    StateList states = {&result->pool, result->ring_count, {0}};
    if (!set_list(&comparer->check->space, comparer->fixed[list], comparer->limit, &states))
        return false;
    /* With a cut list this is only reached if every fault that is left was listed. */
    fixed->count = count_plus(set_count(&comparer->check->space, comparer->fixed[list]),
                              comparer->known->states[list].unlisted);
    bool ok = true;
    for (size_t i = 0; ok && i < state_list_count(&states); i++)
        ok = PUSH(&result->pool, fixed->listed,
                  (ringproof_state){.positions = state_list_at(&states, i)});
    return ok;
}

static bool publish(const Comparer *comparer, ringproof_list list) {
    Comparison *comparison = &comparer->result->comparison;
    if (list == RINGPROOF_UNWANTED && comparer->result->play.controls.rides)
        return true;
    Count added = result_failing(comparison->only_new, list);
    if (any(added) && any(comparer->known->states[list].unlisted))
        return cannot_settle(comparer, list);
    comparison->added.states[list].count = added;
    comparison->known.states[list].count =
        count_minus(result_failing(comparer->result, list), added);
    return publish_fixed(comparer, list);
}

bool known_states_compare(Check *check, const KnownPuzzle *known, size_t limit, Result *result) {
    if (result_failing(result, RINGPROOF_UNWANTED).at_least)
        return FAIL(result->pool.error, RINGPROOF_OVER_LIMIT, ((Source){.file = result->file}),
                    "this puzzle has more %ss than can be found, so no baseline can tell which are "
                    "new; check it without one",
                    fault_noun(result, RINGPROOF_UNWANTED));
    Comparer comparer = {.check = check, .known = known, .limit = limit, .result = result};
    bool ok = true;
    for (size_t i = 0; ok && i < LENGTH(FAULT_LISTS); i++)
        ok = list_known(&comparer, FAULT_LISTS[i]);
    ok = ok && (result->has_free_ring ? excuse_routes : excuse_states)(&comparer) &&
         gather_only_new(&comparer);
    for (size_t i = 0; ok && i < LENGTH(FAULT_LISTS); i++)
        ok = publish(&comparer, FAULT_LISTS[i]);
    return ok;
}
