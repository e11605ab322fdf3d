#include "verifier/check.h"
#include "puzzles/states/coset.h"
#include "puzzles/states/patterns.h"
#include "puzzles/states/reachable.h"
#include "solver/count/difference.h"

bool check_begin(Check *check, const ringproof_puzzle *handle, const ringproof_options *options,
                 Error *error) {
    const Puzzle *puzzle = &handle->puzzle;
    *check = (Check){.handle = handle,
                     .team = options->team,
                     .job = job_of(options),
                     .tables = {.error = error},
                     .drawing = {.error = error}};
    check->tables.limit = check->job.max_memory;
    if (!space_init(&check->space, &check->tables, puzzle))
        return false;
    if ((check->exists = set_of_reachable(&check->space)) == SET_FAILED)
        return false;
    check->listed = check->intended =
        set_of_patterns(&check->space, &puzzle->solutions, puzzle->whole_symmetry);
    check->allowed = puzzle->accepts_any
                         ? SET_ALL
                         : set_of_patterns(&check->space, &puzzle->allowed, puzzle->whole_symmetry);
    return check->intended != SET_FAILED && check->allowed != SET_FAILED;
}

void check_end(Check *check) {
    pool_free(&check->tables);
    pool_free(&check->drawing);
}

bool check_is_small(const Check *check) {
    return count_capped(set_count(&check->space, check->exists)) <= MOST_CROSS_CHECKED;
}

/* While the rings have few settings, sharing work between them all beats skipping some. */
bool check_is_sparse(const Check *check) {
    return check_is_small(check) && count_capped(check->space.states_from[0]) > MOST_CROSS_CHECKED;
}

uint64_t check_visits(const Check *check) {
    return count_capped(set_count(&check->space, check_is_sparse(check) ? check->exists : SET_ALL));
}

StateSet check_visit(Check *check, const Decider *decider, const ringproof_team *team,
                     const char *stage) {
    StateSpace *space = &check->space;
    if (check_is_sparse(check))
        return visit_set(space, check->exists, decider, &check->job, stage);
    return set_common(space, check->exists, visit_all(space, decider, team, &check->job, stage));
}

Router *check_router(Check *check) {
    if (check->router)
        return check->router;
    Router *router = NEW(&check->drawing, Router, 1);
    return check->router =
               router && router_open(&check->drawing, check->handle, check_rooms(check), router)
                   ? router
                   : NULL;
}

const Connections *check_connections(Check *check) {
    if (check->connections)
        return check->connections;
    const ringproof_puzzle *handle = check->handle;
    Connections *connections = NEW(&check->tables, Connections, 1);
    const Router *router = connections ? check_router(check) : NULL;
    Maze maze = check->maze;
    if (!router ||
        !(check_rooms(check) || maze_of(&check->tables, &handle->puzzle, &handle->layers, &maze)))
        return NULL;
    check->maze = maze;
    bool ok = connections_find(&check->tables, &check->maze,
                               router->has_doors ? &router->doorways : NULL, connections);
    return check->connections = ok ? connections : NULL;
}

StateSet check_borderline(Check *check) {
    StateSpace *space = &check->space;
    StateSet agreed = set_common(space, check->by_raster, check->by_graph);
    return set_common(space, check->cross_checked, set_minus(space, check_found(check), agreed));
}

bool check_solves(const Check *check, const Position *state) {
    const StateSpace *space = &check->space;
    return set_contains(space, check->by_raster, state) ||
           (check->engines & RINGPROOF_GRAPH && set_contains(space, check->exists, state) &&
            check->graph.decide(check->graph.workers[0], state).solved);
}

StateSet check_solved(Check *check, StateSet among) {
    StateSpace *space = &check->space;
    among = set_common(space, among, check->exists);
    StateSet found = set_common(space, among, check_found(check));
    if (!check->counted_by_frontier || found == SET_FAILED)
        return found;
    return set_union(space, found, frontier_difference(space, among, &check->frontier, NULL));
}
