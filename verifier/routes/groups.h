/* Groups the listed unwanted states by the doors of their ways. Each of them is in exactly one
 * group. */
#pragma once

#include "verifier/engines.h"
#include "verifier/result.h"

/* Fills in the result's `routes`, once its lists are there. */
bool routes_gather(Check *check, Result *result);

/* How many groups there are among the first `limit` unwanted states. */
static inline size_t routes_shown(const Routes *routes, size_t limit) {
    size_t shown = routes->groups.count;
    while (shown > 0 && routes->groups.items[shown - 1].first >= limit)
        shown--;
    return shown;
}

/* How many of those states are in a group. */
size_t route_count(const Result *result, size_t group, size_t limit);
/* Call this before the list of unwanted states is cut. */
void routes_trim(Result *result, size_t limit);

/* Whether it offends, and all its group's states among the first `limit` take it. */
static inline bool door_is_shared(const Route *route, size_t door, size_t limit) {
    return route->doors[door].offending && route->shared_until[door] >= limit;
}
