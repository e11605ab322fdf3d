/* ringproof_rate. */
#include "author/rate/rating.h"
#include "verifier/routes/router.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TRIES = 4000000 };

static void measure_route(const Router *router, const Maze *maze, Rating *rating) {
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
static bool rate_route(Pool *pool, const ringproof_puzzle *handle, const Maze *maze,
                       Rating *rating) {
    const Puzzle *puzzle = &handle->puzzle;
    Router router;
    bool found = false;
    for (int ring = 0; puzzle->solutions.count > 0 && ring < puzzle->ring_count; ring++)
        rating->state[ring] = puzzle->solutions.items[0].spans[ring].first;
    if (!router_open(pool, handle, maze, &router) ||
        (puzzle->solutions.count > 0 && !router_route(&router, rating->state, &found)))
        return false;
    if (!found) {
        memcpy(rating->state, rating->effort.example, sizeof rating->state);
        if (!router_route(&router, rating->state, &found))
            return false;
    }
    measure_route(&router, maze, rating);
    return true;
}

static bool rate(Pool *pool, const ringproof_puzzle *handle, Rating *rating) {
    const Puzzle *puzzle = &handle->puzzle;
    Effort *effort = &rating->effort;
    Maze maze;
    if (!maze_of(pool, puzzle, &handle->layers, &maze) ||
        !effort_measure(pool, puzzle, &maze, (EffortLimits){MOST_TRIES, UINT64_MAX}, effort))
        return false;
    rating->sampled = !effort->complete;
    if (rating->sampled && !effort_sample(pool, puzzle, &maze, MOST_TRIES, effort))
        return false;
    if (!effort->complete)
        return FAIL(pool->error, RINGPROOF_OVER_LIMIT, puzzle->source,
                    "the model player found no solution in %d tries, so the puzzle is far beyond "
                    "difficulty 5, or has none; `verify` says which",
                    MOST_TRIES);
    return !effort->solvable || rate_route(pool, handle, &maze, rating);
}

char *ringproof_rate(const ringproof_puzzle *puzzle, ringproof_format format, double *difficulty,
                     ringproof_error *error) {
    Pool pool = {.error = error};
    Rating rating = {.puzzle = &puzzle->puzzle};
    bool ok = (format == RINGPROOF_TEXT || format == RINGPROOF_JSON ||
               REFUSE(error, NOWHERE, "a rating is written as text or as JSON")) &&
              rate(&pool, puzzle, &rating);
    pool_free(&pool);
    if (!ok) {
        error_name_file(error, puzzle->puzzle.file);
        return NULL;
    }
    *difficulty = rating.effort.solvable ? effort_difficulty(&rating.effort) : 0;
    Text out = {0};
    (format == RINGPROOF_JSON ? rating_as_json : rating_as_text)(&rating, &out);
    return text_finish(&out, error);
}
