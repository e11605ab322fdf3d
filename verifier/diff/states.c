/* The states that only one of two versions solves. No state is visited again, and the counts are
 * exact however many states there are. */
#include "verifier/diff/parts.h"

#include "solver/count/difference.h"
#include "verifier/findings.h"
#include "verifier/free_rings.h"

/* Those of some states that `own` solves and a frontier, which may be NULL, does not. */
static StateSet solved_beyond(Check *own, StateSet among, const Frontier *failing) {
    StateSpace *space = &own->space;
    StateSet found =
        frontier_difference(space, set_common(space, among, check_found(own)), NULL, failing);
    return own->counted_by_frontier
               ? set_union(space, found, frontier_difference(space, among, &own->frontier, failing))
               : found;
}

static StateSet only_solved(Check *own, Check *other) {
    StateSpace *space = &own->space;
    StateSet among =
        set_minus(space, own->exists, set_copy(space, &other->space, check_found(other)));
    StateSet in_both = set_common(space, among, set_copy(space, &other->space, other->exists));
    return set_union(space, solved_beyond(own, in_both, check_frontier(other)),
                     solved_beyond(own, set_minus(space, among, in_both), NULL));
}

/* Where the solved states are not all known, the other version is asked about those that are. */
static StateSet only_solved_examples(Check *own, const Check *other) {
    StateList examples = check_new_list(own), only = examples;
    bool ok = own->free_rings || set_list(&own->space, check_found(own), SIZE_MAX, &examples);
    for (size_t i = 0; ok && own->free_rings && i < own->free_rings->routes.count; i++)
        ok = state_list_add(&examples, own->free_rings->routes.items[i].state.positions);
    for (size_t i = 0; ok && i < state_list_count(&examples); i++)
        ok = check_solves(other, state_list_at(&examples, i)) ||
             state_list_add(&only, state_list_at(&examples, i));
    return ok ? set_of_list(&own->space, &only, NULL) : SET_FAILED;
}

/* With a free ring, what is wanted is known by routes. */
static StateSet unwanted_among(Check *check, StateSet states) {
    StateSpace *space = &check->space;
    if (check->handle->puzzle.controls.rides)
        return SET_EMPTY;
    if (!check->free_rings)
        return set_minus(space, states, set_union(space, check->intended, check->allowed));
    StateSet unwanted = SET_EMPTY;
    for (size_t i = 0; i < check->free_rings->routes.count; i++) {
        const ringproof_state *example = &check->free_rings->routes.items[i].state;
        if (state_is_fault(RINGPROOF_SOLVED, example))
            unwanted = set_union(space, unwanted, set_of_state(space, example->positions));
    }
    return set_common(space, states, unwanted);
}

static bool gather(Check checks[VERSIONS], int version, size_t limit, Diff *diff) {
    Check *own = &checks[version], *other = &checks[!version];
    StateSpace *space = &own->space;
    StateSet only = diff->by_examples ? only_solved_examples(own, other) : only_solved(own, other);
    StateSet harmful = version == AFTER
                           ? unwanted_among(own, only)
                           : set_common(space, only, set_copy(space, &other->space, other->listed));
    StateList states = check_new_list(own);
    if (!set_list(space, harmful, limit, &states) ||
        !set_list(space, set_minus(space, only, harmful), limit, &states))
        return false;
    OnlySolved *found = &diff->only[version];
    found->harmful = set_count(space, harmful);
    found->all.count = set_count(space, only);
    found->all.count.at_least =
        own->more_solved || (other->more_solved && own->counted_by_frontier);
    return findings_list(own, &states, true, diff->results[version], &found->all);
}

bool diff_states(Check checks[VERSIONS], size_t limit, Diff *diff) {
    diff->by_examples = diff->results[AFTER]->has_free_ring || checks[BEFORE].more_solved ||
                        checks[AFTER].more_solved;
    return gather(checks, BEFORE, limit, diff) && gather(checks, AFTER, limit, diff);
}
