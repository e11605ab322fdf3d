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
    return result->play.distances.known ? (int)distance_to(&result->play.distances, state) : -1;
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
