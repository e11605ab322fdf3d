#include "verifier/routes/router.h"

#include "puzzles/places.h"
#include "puzzles/states/patterns.h"
#include "support/random.h"

#include <string.h>

enum {
    SEED = 1,
    MOST_INTENDED = 256, /* with more intended states than this, a sample stands for them */
    MOST_SPARED = 16     /* offending doors that a way is tried without, at a search each */
};

/* A state of a set that is not empty. Every position that leads on is as likely as the others. */
static bool add_drawn(const StateSpace *space, StateSet set, Random *random, StateList *states) {
    Position state[MAX_RINGS];
    for (int ring = 0; ring < states->ring_count; ring++) {
        StateSet rest;
        do {
            state[ring] = random_below(random, space->puzzle->rings[ring].positions);
            rest = set_rest(space, set, state[ring]);
        } while (rest == SET_EMPTY);
        set = rest;
    }
    return state_list_add(states, state);
}

static bool list_intended(const Puzzle *puzzle, StateList *states) {
    StateSpace space;
    if (!space_init(&space, states->pool, puzzle))
        return false;
    StateSet intended = set_of_patterns(&space, &puzzle->solutions, puzzle->whole_symmetry);
    if (intended == SET_FAILED)
        return false;
    if (count_capped(set_count(&space, intended)) <= MOST_INTENDED)
        return set_list(&space, intended, MOST_INTENDED, states);
    Random random = {SEED};
    bool ok = true;
    for (int i = 0; ok && i < MOST_INTENDED; i++)
        ok = add_drawn(&space, intended, &random, states);
    return ok;
}

static bool excuse_doors_of(Router *router, const Position *state) {
    DoorGraph *door_graph = door_graph_of(&router->graphs, state);
    if (!door_graph)
        return false;
    if (!door_graph_solves(door_graph, NULL))
        return true;
    if (!door_graph_walk(router->pool, door_graph, &router->route, &router->waypoints))
        return false;
    router->has_intended_way = true;
    for (size_t i = 0; i < router->route.count; i++)
        router->offending[router->route.items[i]] = false;
    return true;
}

static bool find_offenders(Router *router) {
    const Puzzle *puzzle = &router->handle->puzzle;
    size_t doors = router->doorways.list.count;
    router->offending = NEW(router->pool, bool, doors);
    router->closed = NEW(router->pool, bool, doors);
    if (!router->offending || !router->closed)
        return false;
    memset(router->offending, !puzzle->accepts_any, doors);

    SCOPED Pool scratch = pool_scratch(router->pool);
    StateList intended = {&scratch, puzzle->ring_count, {0}};
    bool ok = list_intended(puzzle, &intended);
    for (size_t i = 0; ok && i < state_list_count(&intended); i++)
        ok = excuse_doors_of(router, state_list_at(&intended, i));
    return ok;
}

bool router_open(Pool *pool, const ringproof_puzzle *handle, const Maze *maze, Router *router) {
    *router = (Router){.pool = pool, .handle = handle};
    const Layers *layers = &handle->layers;
    if (!layers_check_doors(pool->error, &handle->puzzle, layers) ||
        (!maze && !maze_of(pool, &handle->puzzle, layers, &router->built)))
        return pool->error->kind == RINGPROOF_WRONG_ENGINE;
    router->graphs = door_graphs_new(pool, &router->doorways);
    router->has_doors = doorways_find(pool, &handle->puzzle, layers, maze ? maze : &router->built,
                                      &router->doorways) &&
                        find_offenders(router);
    return router->has_doors;
}

/* Closes the offending doors that the route passes by, and then those that it can spare. */
static bool spare_offenders(Router *router, DoorGraph *door_graph) {
    uint32_t taken[MOST_SPARED];
    size_t count = 0;
    for (size_t i = 0; i < router->route.count; i++) {
        uint32_t door = router->route.items[i];
        if (router->closed[door] && count < MOST_SPARED)
            taken[count++] = door;
        router->closed[door] = false;
    }
    /* One alone is known to be needed. If all offend, a shortest way has none to spare, but one
     * that fetches keys may. */
    if (count == 1 || (!router->has_intended_way && router->waypoints.count == 0))
        return true;
    for (size_t i = 0; i < count; i++) {
        router->closed[taken[i]] = true;
        if (!door_graph_solves(door_graph, router->closed))
            router->closed[taken[i]] = false;
        else if (!door_graph_walk(router->pool, door_graph, &router->route, &router->waypoints))
            return false;
    }
    return true;
}

bool router_find(Router *router, const Position *state, bool *found) {
    *found = false;
    router->route.count = router->waypoints.count = 0;
    if (!router->has_doors)
        return true;
    DoorGraph *door_graph = door_graph_of(&router->graphs, state);
    if (!door_graph)
        return false;
    memcpy(router->closed, router->offending, router->doorways.list.count);
    bool inoffensive = door_graph_solves(door_graph, router->closed);
    *found = inoffensive || door_graph_solves(door_graph, NULL);
    return !*found ||
           (door_graph_walk(router->pool, door_graph, &router->route, &router->waypoints) &&
            (inoffensive || spare_offenders(router, door_graph)));
}

bool router_tell_door(const Router *router, Pool *pool, uint32_t number, ringproof_door *door) {
    const Doorway *doorway = &router->doorways.list.items[number];
    *door = (ringproof_door){.degrees = 360 * doorway->width,
                             .room = doorway_room(router->doorways.maze, doorway, NULL),
                             .offending = router->offending[number]};
    return place_of_door(pool, router->handle, doorway, &door->place);
}

bool router_tell(const Router *router, Pool *pool, Route *route) {
    size_t count = router->route.count;
    *route = (Route){count, NEW(pool, Doorway, count), NEW(pool, ringproof_door, count),
                     .shared_until = NEW(pool, size_t, count)};
    bool ok = route->doorways && route->doors && route->shared_until;
    for (size_t i = 0; ok && i < count; i++) {
        route->doorways[i] = router->doorways.list.items[router->route.items[i]];
        route->shared_until[i] = SIZE_MAX;
        ok = router_tell_door(router, pool, router->route.items[i], &route->doors[i]);
    }
    const Puzzle *puzzle = &router->handle->puzzle;
    ok = ok && APPEND(pool, route->waypoints, router->waypoints) &&
         (route->names = NEW(pool, const char *, route->waypoints.count));
    for (size_t i = 0; ok && i < route->waypoints.count; i++)
        ok = (route->names[i] = waypoint_name(pool, puzzle, route->waypoints.items[i]));
    return ok;
}

bool router_route(Router *router, Pool *pool, const Position *state, Route *route, bool *found) {
    return router_find(router, state, found) && router_tell(router, pool, route);
}
