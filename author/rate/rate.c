/* ringproof_find_rating. */
#include "author/rate/player.h"
#include "support/object.h"
#include "verifier/routes/router.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TRIES = 4000000 };

static void measure_route(const Router *router, const Maze *maze, ringproof_rating *rating) {
    int towards_goal = maze->goal_layer > maze->start_layer ? 1 : -1;
    int heading = towards_goal;
    int layer = maze->start_layer;
    for (size_t i = 0; i <= router->route.count; i++) {
        int next = i == router->route.count
                       ? maze->goal_layer
                       : router->doorways.list.items[router->route.items[i]].layer;
        if (next == layer)
            continue;
        rating->seams_crossed += abs(next - layer);
        rating->turns_back += heading == towards_goal && COMPARE(next, layer) != towards_goal;
        heading = COMPARE(next, layer);
        layer = next;
    }
}

/* The route is that of the first intended solution, if it works; else of one that does. */
static bool rate_route(Pool *pool, const ringproof_puzzle *handle, const Maze *maze, Effort *effort,
                       ringproof_rating *rating) {
    Position intended[MAX_RINGS];
    Router router;
    bool found = false;
    if (!router_open(pool, handle, maze, &router) ||
        (puzzle_first_intended(&handle->puzzle, intended) &&
         !router_find(&router, intended, &found)))
        return false;
    if (found)
        memcpy(effort->example, intended, handle->puzzle.ring_count * sizeof *intended);
    else if (!router_find(&router, effort->example, &found))
        return false;
    rating->state = effort->example;
    rating->difficulty = effort_difficulty(effort);
    measure_route(&router, maze, rating);
    return true;
}

static bool rate(Pool *pool, const ringproof_puzzle *handle, Effort *effort,
                 ringproof_rating *rating) {
    const Puzzle *puzzle = &handle->puzzle;
    Maze maze;
    if (!maze_of(pool, puzzle, &handle->layers, &maze) ||
        !effort_measure(pool, puzzle, &maze, (EffortLimits){MOST_TRIES, UINT64_MAX}, effort))
        return false;
    rating->exact = effort->complete;
    if (!rating->exact && !effort_sample(pool, puzzle, &maze, MOST_TRIES, effort))
        return false;
    if (!effort->complete)
        return FAIL(pool->error, RINGPROOF_OVER_LIMIT, puzzle->source,
                    "the model player found no solution in %d tries, so the puzzle is far beyond "
                    "difficulty 5, or has none; `verify` says which",
                    MOST_TRIES);
    rating->effort = effort->effort;
    rating->plain_effort = effort->plain_effort;
    rating->decoys = effort->decoys;
    return !effort->solvable || rate_route(pool, handle, &maze, effort, rating);
}

const ringproof_rating *ringproof_find_rating(const ringproof_puzzle *puzzle,
                                              ringproof_error *error) {
    SCOPED Pool scratch = {.error = error};
    Pool *pool;
    ringproof_rating *rating = object_new(sizeof *rating, NULL, &pool, error);
    Effort *effort = rating ? NEW(pool, Effort, 1) : NULL;
    return object_if(effort && rate(&scratch, puzzle, effort, rating), rating, puzzle->puzzle.file,
                     error);
}
