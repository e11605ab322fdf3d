/* Lets one run serve reports with different limits. */
#include "verifier/result.h"

#include "support/numbers.h"
#include "verifier/routes/groups.h"

bool state_is_fault(ringproof_list list, const ringproof_state *state) {
    if (list == RINGPROOF_SOLVED)
        return !state->intended && !state->allowed;
    return list != RINGPROOF_BORDERLINE || !state->allowed;
}

static void trim(Finding *finding, ringproof_list list, size_t limit) {
    ringproof_state *states = finding->listed.items;
    size_t faults = 0, kept = 0;
    for (size_t i = 0; i < finding->listed.count; i++)
        faults += state_is_fault(list, &states[i]);
    size_t room_for_others = limit - MIN(faults, limit);
    for (size_t i = 0; i < finding->listed.count && kept < limit; i++) {
        bool is_other = !state_is_fault(list, &states[i]);
        if (is_other && room_for_others == 0)
            continue;
        room_for_others -= is_other;
        states[kept++] = states[i];
    }
    finding->listed.count = kept;
}

void ringproof_result_trim(ringproof_result *result, size_t limit) {
    routes_trim(result, limit);
    trim(&result->play.nearest, RINGPROOF_UNWANTED, limit);
    for (size_t list = 0; list < LENGTH(result->findings); list++) {
        trim(&result->findings[list], (ringproof_list)list, limit);
        size_t *fixed = &result->comparison.fixed.states[list].listed.count;
        *fixed = MIN(*fixed, limit);
    }
    if (result->comparison.only_new)
        ringproof_result_trim(result->comparison.only_new, limit);
}

#define COPY_ITEMS(pool, items, count) ((items) = pool_copy(pool, items, count, sizeof *(items)))

Result *result_trimmed(Pool *pool, const Result *result, size_t limit) {
    Result *copy = pool_copy(pool, result, 1, sizeof *copy);
    bool ok = copy &&
              COPY_ITEMS(pool, copy->play.nearest.listed.items, copy->play.nearest.listed.count) &&
              COPY_ITEMS(pool, copy->routes.groups.items, copy->routes.groups.count);
    for (size_t i = 0; ok && i < LENGTH(copy->findings); i++)
        ok = COPY_ITEMS(pool, copy->findings[i].listed.items, copy->findings[i].listed.count);
    for (size_t i = 0; ok && i < copy->routes.groups.count; i++) {
        Route *route = &copy->routes.groups.items[i].route;
        ok = !route->shared_until || COPY_ITEMS(pool, route->shared_until, route->count);
    }
    if (ok && copy->comparison.only_new)
        ok = (copy->comparison.only_new = result_trimmed(pool, copy->comparison.only_new, limit));
    if (ok)
        ringproof_result_trim(copy, limit);
    return ok ? copy : NULL;
}
