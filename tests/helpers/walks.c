#include "tests/helpers/walks.h"

#include "tests/helpers/testing.h"
#include "verifier/routes/router.h"

#include <string.h>

static int replay(const Router *router) {
    const Puzzle *puzzle = &router->handle->puzzle;
    uint32_t held[MAX_KEYS] = {0};
    bool taken[MAX_KEYS] = {false};
    int fetched = 0;
    size_t doors = 0;
    for (size_t i = 0; i < router->waypoints.count; i++) {
        Waypoint point = router->waypoints.items[i];
        assert_in_range(point.doors, doors, router->route.count);
        doors = point.doors;
        if (point.is_gate) {
            assert_true(requirement_holds(&puzzle->gates.items[point.number].needs, held));
            continue;
        }
        assert_false(taken[point.number]);
        taken[point.number] = true;
        held[puzzle->keys.items[point.number].name]++;
        fetched++;
    }
    return fetched;
}

static void assert_doors_suffice(Router *router, const Position *state) {
    memset(router->closed, true, router->doorways.list.count);
    for (size_t i = 0; i < router->route.count; i++)
        router->closed[router->route.items[i]] = false;
    assert_true(door_graph_solves(door_graph_of(&router->graphs, state), router->closed));
}

int keys_on_walk(const ringproof_puzzle *puzzle, const uint16_t *state) {
    Error error = {0};
    Pool pool = {.error = &error};
    Router router;
    bool found = false;
    assert_true(router_open(&pool, puzzle, NULL, &router) && router_find(&router, state, &found));
    int fetched = found ? replay(&router) : NO_WALK;
    if (found)
        assert_doors_suffice(&router, state);
    pool_free(&pool);
    return fetched;
}
