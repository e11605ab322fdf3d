#include "verifier/same_route.h"

#include "solver/count/difference.h"
#include "solver/rooms/decide.h"

enum { MOST_LISTED = 1 << 16, MOST_DISTINCT = 1 << 10 };

const Connections *connections_with_doors(Check *check, const char *purpose) {
    const Connections *connections = check_connections(check);
    const Puzzle *puzzle = &check->handle->puzzle;
    if (connections && !connections->doorways)
        error_set(
            check->tables.error, RINGPROOF_WRONG_ENGINE, puzzle->source,
            "%s needs doors, and those can only be placed on round rings that hide no other walls",
            purpose);
    return connections && connections->doorways ? connections : NULL;
}

typedef struct {
    const Connections *connections;
    const bool *meet; /* by connection: in the listed solution */
} Kept;

static bool kept_pairs(const void *user, Pool *pool, int seam, int offset, Arrows *pairs) {
    const Kept *kept = user;
    OpenConnections open = connections_at(kept->connections, seam, offset);
    for (size_t i = 0; i < open.count; i++) {
        const uint32_t *rooms = kept->connections->list.items[open.items[i]].rooms;
        if (kept->meet[open.items[i]] && !PUSH(pool, *pairs, (Arrow){rooms[0], rooms[1]}))
            return false;
    }
    return true;
}

static bool refuse(const Check *check, const char *cause) {
    return FAIL(check->tables.error, RINGPROOF_OVER_LIMIT, check->handle->puzzle.solutions_source,
                "`intend: routes` %s", cause);
}

static StateSet solved_with(Check *check, Kept kept) {
    const Puzzle *puzzle = &check->handle->puzzle;
    SCOPED Pool scratch = pool_scratch(&check->tables);
    Maze maze;
    Frontier frontier;
    Decider decider;
    if (!maze_rejoin(&scratch, &check->maze, kept_pairs, &kept, &maze))
        return SET_FAILED;
    if (puzzle->gates.count == 0)
        return frontier_sweep(&scratch, &maze, &check->job, &frontier)
                   ? frontier_difference(&check->space, check->exists, &frontier, NULL)
                   : SET_FAILED;
    bool ok = (check_is_small(check) ||
               refuse(check,
                      "has to try every state of a maze with gates, and takes up to 16,777,216")) &&
              maze_decider(&scratch, puzzle, &maze, check->job.threads, &decider);
    return ok ? check_visit(check, &decider, NULL, "routes") : SET_FAILED;
}

bool same_route_gather(Check *check) {
    if (!check->handle->puzzle.intends_routes || check->listed == SET_EMPTY)
        return true;
    if (count_capped(set_count(&check->space, check->listed)) > MOST_LISTED)
        return refuse(check, "takes up to 65,536 listed states; list one state for each route");
    const Connections *connections = connections_with_doors(check, "`intend: routes`");
    SCOPED Pool scratch = pool_scratch(&check->tables);
    StateList listed = {&scratch, check->handle->puzzle.ring_count, {0}};
    Intern distinct = {.pool = &scratch};
    bool *meet = connections ? NEW(&scratch, bool, connections->list.count + 1) : NULL;
    if (!meet || !set_list(&check->space, check->listed, MOST_LISTED, &listed))
        return false;
    for (size_t i = 0; i < state_list_count(&listed); i++) {
        connections_open_in(connections, state_list_at(&listed, i), false, meet);
        if (intern_add(&distinct, meet, connections->list.count + 1) == INTERN_NONE)
            return false;
    }
    if (intern_count(&distinct) > MOST_DISTINCT)
        return refuse(check,
                      "takes up to 1,024 different sets of doors; list one state for each route");
    for (uint32_t i = 0; i < intern_count(&distinct) && check->intended != SET_FAILED; i++)
        check->intended =
            set_union(&check->space, check->intended,
                      solved_with(check, (Kept){connections, intern_key(&distinct, i)}));
    return check->intended != SET_FAILED;
}
