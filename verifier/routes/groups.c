/* States are taken in order, and each joins the first group whose states all share one of its
 * offending doors. So the groups of a short list are the beginnings of those of a long one. */
#include "verifier/routes/groups.h"

#include "support/numbers.h"
#include "support/tasks.h"
#include "verifier/routes/gap.h"
#include "verifier/routes/router.h"

#define NO_GROUP UINT32_MAX

typedef struct {
    Result *result;
    Pool pool;
    Router *router;
    Job *job;
    /* By doorway: the group whose states all take it, if it offends. No door has two. */
    uint32_t *sharer;
    LIST(DoorNumbers) examples; /* by group */
    Intern inoffensive;         /* the routes without an offending door */
    LIST(uint32_t) group_of_inoffensive;
    uint32_t unknown;
} Grouper;

/* For the state that was routed last. */
static bool add_group(Grouper *grouper, RouteKind kind, size_t first, uint32_t *number) {
    Result *result = grouper->result;
    Router *router = grouper->router;
    RouteGroup group = {.kind = kind,
                        .first = first,
                        .example =
                            result->findings[RINGPROOF_UNWANTED].listed.items[first].positions};
    *number = result->routes.groups.count;
    DoorNumbers example = {0};
    for (size_t i = 0; i < router->route.count; i++) {
        uint32_t door = router->route.items[i];
        if (router->offending[door])
            grouper->sharer[door] = *number;
    }
    return APPEND(&grouper->pool, example, router->route) &&
           router_tell(router, &result->pool, &group.route) &&
           PUSH(&grouper->pool, grouper->examples, example) &&
           PUSH(&result->pool, result->routes.groups, group);
}

/* The doors that the group's newest state does without are no longer shared. */
static void narrow_group(Grouper *grouper, uint32_t group, size_t newest) {
    const DoorNumbers *example = &grouper->examples.items[group];
    const Route *route = &grouper->result->routes.groups.items[group].route;
    for (size_t i = 0; i < example->count; i++) {
        uint32_t door = example->items[i];
        if (door_is_shared(route, i, SIZE_MAX) && !route_takes(&grouper->router->route, door)) {
            route->shared_until[i] = newest;
            grouper->sharer[door] = NO_GROUP;
        }
    }
}

static bool place_inoffensive(Grouper *grouper, size_t index, uint32_t *group) {
    const DoorNumbers *route = &grouper->router->route;
    /* A start and a goal in one room need no door. */
    const uint32_t none = NO_DOORWAY;
    uint32_t id = intern_add(&grouper->inoffensive, route->count ? route->items : &none,
                             MAX(route->count, 1) * sizeof none);
    if (id == INTERN_NONE)
        return false;
    if (id == grouper->group_of_inoffensive.count)
        return add_group(grouper, ROUTE_INTENDED_DOORS, index, group) &&
               PUSH(&grouper->pool, grouper->group_of_inoffensive, *group);
    *group = grouper->group_of_inoffensive.items[id];
    return true;
}

static bool place_routed(Grouper *grouper, size_t index, uint32_t *group) {
    const Router *router = grouper->router;
    bool offends = false;
    *group = NO_GROUP;
    for (size_t i = 0; i < router->route.count; i++) {
        offends |= router->offending[router->route.items[i]];
        *group = MIN(*group, grouper->sharer[router->route.items[i]]);
    }
    if (!offends)
        return place_inoffensive(grouper, index, group);
    if (*group == NO_GROUP)
        return add_group(grouper, ROUTE_OFFENDING, index, group);
    narrow_group(grouper, *group, index);
    return true;
}

static bool place_unknown(Grouper *grouper, size_t index, uint32_t *group) {
    bool ok =
        grouper->unknown != NO_GROUP || add_group(grouper, ROUTE_UNKNOWN, index, &grouper->unknown);
    *group = grouper->unknown;
    return ok;
}

static bool place_states(Grouper *grouper) {
    Job *job = grouper->job;
    Routes *routes = &grouper->result->routes;
    const Finding *unwanted = &grouper->result->findings[RINGPROOF_UNWANTED];
    size_t doors = grouper->router->doorways.list.count;
    if (!(grouper->sharer = NEW(&grouper->pool, uint32_t, doors)) ||
        !(routes->group_of = NEW(&grouper->result->pool, uint32_t, unwanted->listed.count)))
        return false;
    for (size_t door = 0; door < doors; door++)
        grouper->sharer[door] = NO_GROUP;

    job_begin(job, "routes", unwanted->listed.count);
    for (size_t i = 0; i < unwanted->listed.count; i++) {
        bool found;
        if (!router_find(grouper->router, unwanted->listed.items[i].positions, &found) ||
            !(found ? place_routed : place_unknown)(grouper, i, &routes->group_of[i]))
            return false;
        routes->groups.items[routes->group_of[i]].count++;
        if (!job_advance(job, 1))
            break;
    }
    return job_end(job, grouper->pool.error);
}

static bool measure_gap(Pool *pool, const void *context, size_t index) {
    const Grouper *grouper = context;
    RouteGroup *group = &grouper->result->routes.groups.items[index];
    Router router = *grouper->router;
    router.pool = pool;
    router.route = grouper->examples.items[index];
    router.waypoints = group->route.waypoints;
    return !job_advance(grouper->job, 1) || gap_find(&router, group->example, &group->gap);
}

static bool measure_gaps(Grouper *grouper) {
    const ringproof_puzzle *handle = grouper->router->handle;
    Job *job = grouper->job;
    int threads = puzzle_is_exact(&handle->puzzle) ? 1 : job->threads;
    job_begin(job, "gaps", grouper->examples.count);
    return tasks_run(&grouper->pool, threads, grouper->examples.count, measure_gap, grouper) &&
           job_end(job, grouper->pool.error);
}

bool routes_gather(Check *check, Result *result) {
    if (result->findings[RINGPROOF_UNWANTED].listed.count == 0)
        return true;
    /* Outside the memory cap, since a verdict must not be lost for the sake of its explanation. */
    Grouper grouper = {.result = result,
                       .pool.error = result->pool.error,
                       .job = &check->job,
                       .unknown = NO_GROUP};
    grouper.inoffensive.pool = &grouper.pool;
    bool ok =
        (grouper.router = check_router(check)) && place_states(&grouper) && measure_gaps(&grouper);
    pool_free(&grouper.pool);
    return ok;
}

size_t route_count(const Result *result, size_t group, size_t limit) {
    const RouteGroup *of = &result->routes.groups.items[group];
    if (limit >= result->findings[RINGPROOF_UNWANTED].listed.count)
        return of->count;
    size_t count = 0;
    for (size_t i = of->first; i < limit; i++)
        count += result->routes.group_of[i] == group;
    return count;
}

void routes_trim(Result *result, size_t limit) {
    Routes *routes = &result->routes;
    for (size_t i = limit; i < result->findings[RINGPROOF_UNWANTED].listed.count; i++)
        routes->groups.items[routes->group_of[i]].count--;
    routes->groups.count = routes_shown(routes, limit);
    for (size_t i = 0; i < routes->groups.count; i++) {
        Route *route = &routes->groups.items[i].route;
        for (size_t j = 0; j < route->count; j++)
            if (route->shared_until[j] >= limit)
                route->shared_until[j] = SIZE_MAX;
    }
}
