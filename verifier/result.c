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
    result->passed &= result->doubts.count == 0;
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
    PlayFaults faults = {.no_win = controls->rides && !win,
                         .off_par = win && controls->has_par && win->data.moves != controls->par,
                         .trap = win && play->sequences[RINGPROOF_TRAP] && !controls->allows_traps,
                         .bypass = play->sequences[RINGPROOF_BYPASS]};
    for (int ending = 0; ending < ENDINGS; ending++)
        faults.borderline |= play->sequences[ending] && play->sequences[ending]->data.borderline;
    return faults;
}

void result_judge(Result *result) {
    PlayFaults faults = play_faults(&result->play);
    result->passed = result->passed_as_read =
        !result->play.initial_solved && !result_lacks_solution(result) &&
        !any(result_failing_unwanted(result)) && !any(result->findings[RINGPROOF_MISSING].count) &&
        !any(result->failing_borderline) && !faults.no_win && !faults.off_par && !faults.trap &&
        !faults.bypass && !faults.borderline;
}
