/* The ways into a result. */
#include "verifier/result.h"

void ringproof_result_free(ringproof_result *result) {
    if (result)
        pool_free(&result->pool);
}

bool ringproof_passed(const ringproof_result *result) {
    return result->passed;
}

const char *ringproof_count(const ringproof_result *result, ringproof_list list) {
    return result->findings[list].decimal.text;
}

bool ringproof_listed(const ringproof_result *result, ringproof_list list, size_t index,
                      ringproof_state *state) {
    if (index >= result->findings[list].listed.count)
        return false;
    *state = result->findings[list].listed.items[index];
    return true;
}

int ringproof_fewest_moves(const ringproof_result *result, const uint16_t *state) {
    uint32_t moves = result->play.distances.known ? distance_to(&result->play.distances, state)
                                                  : UNREACHED_STATE;
    return moves == UNREACHED_STATE ? -1 : (int)moves;
}

const char *ringproof_warning(const ringproof_result *result, size_t index) {
    return index < result->warnings.count ? result->warnings.items[index].text : NULL;
}

bool ringproof_doubt_at(const ringproof_result *result, size_t index, ringproof_doubt *doubt) {
    if (index >= result->doubts.count)
        return false;
    const Doubt *at = &result->doubts.items[index];
    *doubt = (ringproof_doubt){at->cause, at->id, at->message, at->source.line, at->state};
    return true;
}

void ringproof_result_strict(ringproof_result *result) {
    result->fails_in_doubt = true;
    result->passed &= result_only_new(result)->doubts.count == 0;
    if (result->comparison.only_new)
        ringproof_result_strict(result->comparison.only_new);
}

bool ringproof_route_at(const ringproof_result *result, size_t index, ringproof_route *route) {
    if (index >= result->routes.groups.count)
        return false;
    const RouteGroup *group = &result->routes.groups.items[index];
    *route =
        (ringproof_route){group->example, group->count, group->route.doors, group->route.count};
    return true;
}

bool ringproof_waypoint_at(const ringproof_result *result, size_t route, size_t index,
                           ringproof_waypoint *waypoint) {
    const Route *of =
        route < result->routes.groups.count ? &result->routes.groups.items[route].route : NULL;
    if (!of || index >= of->waypoints.count)
        return false;
    Waypoint at = of->waypoints.items[index];
    *waypoint = (ringproof_waypoint){of->names[index], at.is_gate, at.doors};
    return true;
}

const ringproof_range *ringproof_route_ranges(const ringproof_result *result, size_t route) {
    return route < result->routes.groups.count ? result->routes.groups.items[route].ranges : NULL;
}

bool ringproof_was_played(const ringproof_result *result) {
    return result->play.is_played;
}

const ringproof_sequence *ringproof_sequence_to(const ringproof_result *result,
                                                ringproof_ending ending) {
    const Sequence *sequence = (size_t)ending < ENDINGS ? result->play.sequences[ending] : NULL;
    return sequence ? &sequence->data : NULL;
}

PlayFaults play_faults(const Play *play) {
    const Controls *controls = &play->controls;
    const Sequence *win = play->sequences[RINGPROOF_WIN];
    PlayFaults faults = {.no_win = controls->rides && !win && !play->excuses_no_win,
                         .off_par = win && controls->has_par && win->data.moves != controls->par,
                         .trap = win && play->sequences[RINGPROOF_TRAP] && !controls->allows_traps,
                         .bypass = play->sequences[RINGPROOF_BYPASS]};
    for (int ending = 0; ending < ENDINGS; ending++)
        faults.borderline |= play->sequences[ending] && play->sequences[ending]->data.borderline;
    return faults;
}

Count result_failing(const Result *result, ringproof_list list) {
    return list == RINGPROOF_UNWANTED     ? result_failing_unwanted(result)
           : list == RINGPROOF_BORDERLINE ? result->failing_borderline
                                          : result->findings[list].count;
}

const char *fault_noun(const Result *result, ringproof_list list) {
    return list == RINGPROOF_BORDERLINE ? "borderline state"
           : list == RINGPROOF_MISSING  ? "missing solution"
           : result->has_free_ring      ? "unwanted route"
                                        : "unwanted solution";
}

unsigned result_other_faults(const Result *result) {
    PlayFaults faults = play_faults(&result->play);
    return (faults.no_win || result_lacks_solution(result) ? FAULT_NO_WIN : 0) |
           (result->play.initial_solved ? FAULT_INITIAL : 0) | (faults.off_par ? FAULT_PAR : 0) |
           (faults.bypass ? FAULT_BYPASS : 0) | (faults.trap ? FAULT_TRAP : 0) |
           (faults.borderline ? FAULT_BORDERLINE_WAY : 0);
}

void result_fail_if_all_borderline(Result *result) {
    Finding *borderline = &result->findings[RINGPROOF_BORDERLINE];
    if (!result->accepts_any ||
        !count_equal(borderline->count, result->findings[RINGPROOF_SOLVED].count))
        return;
    result->failing_borderline = borderline->count;
    for (size_t i = 0; i < borderline->listed.count; i++)
        borderline->listed.items[i].allowed = false;
}

void result_judge(Result *result) {
    result->passed = result_other_faults(result) == 0;
    for (size_t i = 0; i < LENGTH(FAULT_LISTS); i++)
        result->passed &= !any(result_failing(result, FAULT_LISTS[i]));
    result->passed_as_read = result->passed;
}

/* Routes that a hair opens come and go with every reading, so their
 * number is not compared. */
const char *result_play_change(const Result *best, const Result *other) {
    static const char *const changes[ENDINGS][3] = {
        [RINGPROOF_WIN] = {"the game cannot be won", "the game can be won",
                           "a win takes another number of moves"},
        [RINGPROOF_BYPASS] = {"there is no bypass", "there is a bypass",
                              "a bypass takes another number of moves"},
        [RINGPROOF_TRAP] = {"there is no trap", "there is a trap",
                            "a trap takes another number of moves"}};
    static const char *const of_routes[][2] = {
        [RINGPROOF_SOLVED] = {"no route is open", "a route is open"},
        [RINGPROOF_UNWANTED] = {"no unwanted route is open", "an unwanted route is open"},
        [RINGPROOF_MISSING] = {"no solution is missing", "a solution is missing"}};
    for (int ending = 0; ending < ENDINGS; ending++) {
        const Sequence *was = best->play.sequences[ending], *is = other->play.sequences[ending];
        if ((was ? was->data.moves : -1) != (is ? is->data.moves : -1))
            return changes[ending][!is ? 0 : !was ? 1 : 2];
    }
    for (size_t list = 0; list < LENGTH(of_routes) && best->has_free_ring; list++)
        if (list != RINGPROOF_BORDERLINE &&
            any(best->findings[list].count) != any(other->findings[list].count))
            return of_routes[list][any(other->findings[list].count)];
    if (result_lacks_solution(best) != result_lacks_solution(other))
        return result_lacks_solution(other) ? "no state is solved" : "a state is solved";
    if (best->play.initial_solved != other->play.initial_solved)
        return other->play.initial_solved ? "the initial state is solved"
                                          : "the initial state is not solved";
    return NULL;
}
