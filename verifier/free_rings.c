#include "verifier/free_rings.h"

#include "puzzles/states/patterns.h"
#include "puzzles/states/reachable.h"
#include "verifier/engines.h"
#include "verifier/routes/gap.h"
#include "verifier/same_route.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROUTES = 1000, MOST_REPLAYED = 32 };

static bool too_many_routes(const Check *check) {
    return FAIL(check->tables.error, RINGPROOF_OVER_LIMIT, check->handle->puzzle.source,
                "the free rings open too many ways to try them all, so the puzzle can be neither "
                "passed nor failed; close some doors, or give some rings `positions`");
}

static bool keep_intended(void *user, const FreeRoute *route, bool *enough) {
    Check *check = user;
    FreeRings *free_rings = check->free_rings;
    for (size_t i = 0; i < route->walk.count; i++)
        for (int side = 0; side < 2; side++) {
            uint32_t door =
                check->connections->list.items[route->walk.items[i].connection].doors[side];
            if (door != NO_DOORWAY)
                free_rings->takes_door[door] = true;
        }
    *enough = free_rings->intended.count == MOST_ROUTES;
    const ArcSet *offsets = offsets_copy(&check->tables, &check->maze, route->offsets);
    return offsets && PUSH(&check->tables, free_rings->intended, offsets);
}

static bool find_intended(Check *check) {
    if (check->free_rings)
        return true;
    const Connections *connections = connections_with_doors(check, "a free ring");
    FreeRings *free_rings = check->free_rings =
        connections ? NEW(&check->tables, FreeRings, 1) : NULL;
    bool is_whole;
    return free_rings &&
           (free_rings->takes_door =
                NEW(&check->tables, bool, connections->doorways->list.count)) &&
           route_finder_init(&check->tables, &check->job, &check->space, connections,
                             &free_rings->finder) &&
           routes_visit(&free_rings->finder, check->listed, false, keep_intended, check,
                        &is_whole) &&
           (is_whole || too_many_routes(check));
}

static bool is_open_in(const Maze *maze, const ArcSet *offsets, const Position *state) {
    for (int seam = 0; seam + 1 < maze->layer_count; seam++)
        if (!arcs_hold(offsets[seam], maze_offset(maze, seam, state)))
            return false;
    return true;
}

bool free_route_is_open(const Check *check, const FoundRoute *route, const Position *state) {
    return is_open_in(&check->maze, route->offsets, state);
}

bool free_rings_intend(Check *check, const Position *state, bool *intended) {
    if (!find_intended(check))
        return false;
    *intended = set_contains(&check->space, check->listed, state);
    for (size_t i = 0; i < check->free_rings->intended.count; i++)
        *intended |= is_open_in(&check->maze, check->free_rings->intended.items[i], state);
    return true;
}

typedef struct {
    const Check *check;
    StateSet states;
    Example example;
} Solving;

static bool keep_example(void *user, const FreeRoute *route, bool *enough) {
    Solving *solving = user;
    const Check *check = solving->check;
    *enough = true;
    return stances_best_example(check->free_rings->finder.pool, &check->maze, &check->space,
                                (Stances){route->offsets, solving->states, false},
                                &solving->example);
}

static bool find_example(Check *check, StateSet states, Example *example) {
    Solving solving = {check, states, {0}};
    bool is_whole;
    if (!routes_visit(&check->free_rings->finder, states, false, keep_example, &solving, &is_whole))
        return false;
    *example = solving.example;
    return example->found || is_whole || too_many_routes(check);
}

bool free_rings_solve_any(Check *check, StateSet states, bool *solved) {
    Example example;
    bool ok = find_example(check, states, &example);
    *solved = ok && example.found;
    return ok;
}

bool free_rings_solve(Check *check, Position *state, bool *solved) {
    Example example;
    if (!find_example(check, set_of_part(&check->space, state, false), &example))
        return false;
    if ((*solved = example.found))
        memcpy(state, example.state, check->handle->puzzle.ring_count * sizeof *state);
    return true;
}

typedef struct {
    Check *check;
    StateSet unlisted;
    size_t unwanted;
} Gatherer;

static bool example_outside(Check *check, Stances stances, Example *example) {
    const FreeRings *free_rings = check->free_rings;
    return stances_example_outside(&check->tables, &check->maze, &check->space, stances,
                                   free_rings->intended.items, free_rings->intended.count, example);
}

static bool judge_route(void *user, const FreeRoute *route, bool *enough) {
    Gatherer *gatherer = user;
    Check *check = gatherer->check;
    Example listed, unwanted = {0};
    if (!stances_best_example(&check->tables, &check->maze, &check->space,
                              (Stances){route->offsets, check->listed, false}, &listed) ||
        (!listed.found &&
         !example_outside(check, (Stances){route->offsets, gatherer->unlisted, true}, &unwanted)))
        return false;
    const Example *example = listed.found ? &listed : unwanted.found ? &unwanted : route->example;
    int rings = check->handle->puzzle.ring_count;
    FoundRoute found = {{pool_copy(&check->tables, example->state, rings, sizeof(Position)),
                         listed.found, !listed.found && !unwanted.found,
                         .found_by = RINGPROOF_GRAPH},
                        rings,
                        example->is_inside,
                        offsets_copy(&check->tables, &check->maze, route->offsets),
                        {0}};
    gatherer->unwanted += unwanted.found;
    *enough = gatherer->unwanted == MOST_ROUTES;
    return found.state.positions && found.offsets &&
           APPEND(&check->tables, found.walk, route->walk) &&
           PUSH(&check->tables, check->free_rings->routes, found);
}

/* Equal examples keep the order in which their routes were found. */
static int by_example(const void *first, const void *second) {
    const FoundRoute *a = first, *b = second;
    int order = state_compare(a->state.positions, b->state.positions, a->ring_count);
    for (size_t i = 0; order == 0 && i < MIN(a->walk.count, b->walk.count); i++)
        order = COMPARE(a->walk.items[i].connection, b->walk.items[i].connection);
    return order;
}

/* The first few examples of each kind. */
static bool replay_examples(Check *check, Result *result) {
    const FreeRings *free_rings = check->free_rings;
    size_t replayed[2] = {0};
    for (FoundRoute *route = free_rings->routes.items;
         route < free_rings->routes.items + free_rings->routes.count; route++) {
        bool known = false, solved = false;
        if (route->is_inside && replayed[route->state.intended] < MOST_REPLAYED &&
            !check_fill_once(check, route->state.positions, &known, &solved))
            return false;
        replayed[route->state.intended] += known;
        route->state.found_by |= solved ? RINGPROOF_RASTER : 0;
        route->state.borderline = known && !solved;
    }
    result->cross_checked = count_of(replayed[0] + replayed[1]);
    if (check->engines == RINGPROOF_BOTH)
        check->note = "The graph covered every angle of the free rings, and the raster "
                      "replayed examples of the routes.";
    return true;
}

/* Counts a state, and lists it if there is `room`. */
static bool add_state(Result *result, ringproof_list list, ringproof_state state, bool room) {
    Finding *finding = &result->findings[list];
    finding->count = count_plus(finding->count, count_of(1));
    return !room || ((state.positions = pool_copy(&result->pool, state.positions,
                                                  result->ring_count, sizeof(Position))) &&
                     PUSH(&result->pool, finding->listed, state));
}

static bool add_waypoints(Router *router, const Maze *maze, uint32_t room, Inventory *inventory) {
    const Puzzle *puzzle = &router->handle->puzzle;
    const Gate *gate = maze_gate_of(maze, room);
    bool ok = !gate || PUSH(router->pool, router->waypoints,
                            (Waypoint){true, gate - puzzle->gates.items, router->route.count});
    for (uint32_t key = 0; ok && key < puzzle->keys.count; key++)
        if (maze->locks.key_rooms[key] == room && inventory_take(inventory, key))
            ok = PUSH(router->pool, router->waypoints, (Waypoint){false, key, router->route.count});
    return ok;
}

/* Makes a walk the router's last route. */
static bool follow(Check *check, const Actions *walk) {
    Router *router = check->router;
    Inventory inventory = {0};
    uint32_t room = check->maze.start;
    router->route.count = router->waypoints.count = 0;
    bool ok = add_waypoints(router, &check->maze, room, &inventory);
    for (size_t i = 0; ok && i < walk->count; i++) {
        const Connection *by = &check->connections->list.items[walk->items[i].connection];
        int from = by->rooms[1] == room;
        for (int end = 0; ok && end < 2; end++)
            ok = by->doors[from ^ end] == NO_DOORWAY ||
                 PUSH(router->pool, router->route, by->doors[from ^ end]);
        room = by->rooms[!from];
        ok = ok && add_waypoints(router, &check->maze, room, &inventory);
    }
    return ok;
}

static bool add_group(Check *check, const FoundRoute *route, Result *result) {
    Routes *routes = &result->routes;
    size_t number = routes->group_of[routes->groups.count] = routes->groups.count;
    ringproof_range *ranges = NEW(&result->pool, ringproof_range, result->ring_count);
    RouteGroup group = {ROUTE_INTENDED_DOORS, 1, number,
                        result->findings[RINGPROOF_UNWANTED].listed.items[number].positions,
                        .ranges = ranges};
    if (!ranges || !follow(check, &route->walk) ||
        !router_tell(check->router, &result->pool, &group.route) ||
        !gap_find(check->router, group.example, &group.gap) ||
        !stances_ranges(&check->tables, &check->maze, &check->space,
                        (Stances){route->offsets, check->exists, false}, ranges))
        return false;
    for (size_t i = 0; i < group.route.count; i++)
        group.kind = group.route.doors[i].offending ? ROUTE_OFFENDING : group.kind;
    return PUSH(&result->pool, routes->groups, group);
}

static bool list_routes(Check *check, size_t limit, Result *result) {
    const FreeRings *free_rings = check->free_rings;
    size_t faults = 0;
    for (size_t i = 0; i < free_rings->routes.count; i++)
        faults += state_is_fault(RINGPROOF_SOLVED, &free_rings->routes.items[i].state);
    size_t unwanted = 0, others = 0, most_others = limit - MIN(limit, faults);
    for (size_t door = 0; door < check->router->doorways.list.count; door++)
        check->router->offending[door] = !free_rings->takes_door[door];
    bool ok = (result->routes.group_of = NEW(&result->pool, uint32_t, faults));
    for (size_t i = 0; ok && i < free_rings->routes.count; i++) {
        const FoundRoute *route = &free_rings->routes.items[i];
        bool is_fault = state_is_fault(RINGPROOF_SOLVED, &route->state),
             room = is_fault ? unwanted++ < limit : others++ < most_others;
        ok = add_state(result, RINGPROOF_SOLVED, route->state, room) &&
             (!is_fault || (add_state(result, RINGPROOF_UNWANTED, route->state, room) &&
                            (!room || add_group(check, route, result)))) &&
             (!route->state.borderline ||
              add_state(result, RINGPROOF_BORDERLINE, route->state,
                        result->findings[RINGPROOF_BORDERLINE].listed.count < limit));
        /* Any other route is allowed, or fails as an unwanted one; but none is for a rider. */
        bool counts = route->state.intended || (is_fault && check->handle->puzzle.controls.rides);
        result->failing_borderline =
            count_plus(result->failing_borderline, count_of(route->state.borderline && counts));
    }
    return ok;
}

static bool check_entry(Check *check, const Pattern *entry, size_t limit, Result *result) {
    StateSpace *space = &check->space;
    SCOPED Pool scratch = pool_scratch(&check->tables);
    StateSet states = set_of_spans(space, entry->spans);
    StateList beyond = {&scratch, result->ring_count, {0}};
    const ArcSet *offsets = offsets_all(&scratch, &check->maze);
    Example unsolved = {0};
    if (!offsets || !set_list(space, set_minus(space, states, check->exists), 1, &beyond) ||
        (beyond.positions.count == 0 &&
         !example_outside(check, (Stances){offsets, states, false}, &unsolved)))
        return false;
    ringproof_state state = {unsolved.found ? unsolved.state : beyond.positions.items, true,
                             .unreachable = !unsolved.found};
    if (!state.positions || set_contains(space, check->excused_missing, state.positions))
        return true;
    StateSet *missing = &check->free_rings->missing;
    if ((*missing = set_union(space, *missing, set_of_state(space, state.positions))) == SET_FAILED)
        return false;
    result->play.unreachable = count_plus(result->play.unreachable, count_of(state.unreachable));
    if (!result->miss.state)
        result->miss =
            (Miss){pool_copy(&result->pool, state.positions, result->ring_count, sizeof(Position)),
                   .unreachable = state.unreachable};
    return result->miss.state &&
           add_state(result, RINGPROOF_MISSING, state,
                     result->findings[RINGPROOF_MISSING].listed.count < limit);
}

bool free_rings_list(Check *check, size_t limit, Result *result) {
    const Patterns *solutions = &check->handle->puzzle.solutions;
    bool ok = list_routes(check, limit, result);
    for (size_t i = 0; ok && i < solutions->count; i++)
        ok = check_entry(check, &solutions->items[i], limit, result);
    result->findings[RINGPROOF_SOLVED].count.at_least =
        result->findings[RINGPROOF_UNWANTED].count.at_least = !check->free_rings->is_whole;
    for (int list = 0; list < LIST_KINDS; list++)
        result->findings[list].decimal = count_decimal(result->findings[list].count);
    return ok;
}

static bool find_routes(Check *check) {
    Gatherer gatherer = {check, set_minus(&check->space, check->exists, check->allowed), 0};
    FreeRings *free_rings = check->free_rings;
    if (!routes_visit(&free_rings->finder, check->exists, false, judge_route, &gatherer,
                      &free_rings->is_whole))
        return false;
    if (free_rings->routes.count > 0)
        qsort(free_rings->routes.items, free_rings->routes.count, sizeof(FoundRoute), by_example);
    return free_rings->is_whole || gatherer.unwanted > 0 || too_many_routes(check);
}

bool free_rings_gather(Check *check, size_t limit, Result *result) {
    const Puzzle *puzzle = &check->handle->puzzle;
    StateSpace *space = &check->space;
    StateSet settings = set_of_settings(space, check->exists);
    if (settings == SET_FAILED || !find_intended(check) || !find_routes(check) ||
        !replay_examples(check, result) || !free_rings_list(check, limit, result))
        return false;
    result->states = set_count(space, settings);
    result->intended = count_of(puzzle->solutions.count);
    result->play.initial_solved =
        puzzle->controls.has_initial &&
        check->graph.decide(check->graph.workers[0], puzzle->controls.initial).solved;
    return true;
}
