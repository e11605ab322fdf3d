/* ringproof_inspect. */
#include "support/object.h"
#include "verifier/routes/router.h"

_Static_assert(RINGPROOF_NO_ROOM == NO_NODE, "doors give their rooms as nodes");

static bool list_rooms(Pool *pool, const Router *router, const Position *state,
                       ringproof_inspection *inspection) {
    const Maze *maze = router->doorways.maze;
    ringproof_room *rooms = NEW(pool, ringproof_room, maze->room_count);
    Graph graph;
    Reach reach;
    if (!rooms || !maze_graph_of(router->pool, maze, state, &graph) ||
        !reach_init(router->pool, graph.node_count, &reach))
        return false;
    reach_search(&reach, &graph, maze->start, NO_NODE);
    for (uint32_t room = 0; room < maze->room_count; room++)
        rooms[room] =
            (ringproof_room){maze->layers[maze_layer_of(maze, room)].ring, reach.reached[room]};
    *inspection =
        (ringproof_inspection){rooms, maze->room_count, maze->start, .goal_room = maze->goal};
    return true;
}

static bool list_doors(Pool *pool, Router *router, const Position *state,
                       ringproof_inspection *inspection) {
    ringproof_door *doors = NEW(pool, ringproof_door, router->doorways.list.count);
    inspection->doors = doors;
    for (uint32_t i = 0; doors && i < router->doorways.list.count; i++)
        if (!router_tell_door(router, pool, i, &doors[i]))
            return false;
    inspection->door_count = router->doorways.list.count;
    Route route;
    if (!doors || !router_route(router, pool, state, &route, &inspection->solved))
        return false;
    state = pool_copy(pool, state, router->handle->puzzle.ring_count, sizeof *state);
    inspection->route = (ringproof_route){state, 1, route.doors, route.count};
    return state != NULL;
}

const ringproof_inspection *ringproof_inspect(const ringproof_puzzle *puzzle, const uint16_t *state,
                                              ringproof_error *error) {
    SCOPED Pool scratch = {.error = error};
    Pool *pool;
    Router router;
    ringproof_inspection *inspection = object_new(sizeof *inspection, NULL, &pool, error);
    bool ok = inspection &&
              ringproof_check_state(puzzle, state, puzzle->puzzle.ring_count, error) &&
              router_open(&scratch, puzzle, NULL, &router) && router.has_doors &&
              list_rooms(pool, &router, state, inspection) &&
              list_doors(pool, &router, state, inspection);
    return object_if(ok, inspection, puzzle->puzzle.file, error);
}
