/* ringproof_find_rating. */
#include "author/rate/rate.h"

#include "author/rate/player.h"
#include "author/rate/rider.h"
#include "author/rate/walk.h"
#include "puzzles/states/reachable.h"
#include "support/object.h"
#include "verifier/routes/router.h"
#include "verifier/stages.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TRIES = 4000000 };

/* A way from the start, layer by layer. */
typedef struct {
    const Maze *maze;
    ringproof_rating *rating;
    int layer;
    bool heads_away; /* from the goal */
} Tally;

static void tally_layer(Tally *tally, int layer) {
    if (layer == tally->layer)
        return;
    bool heads_away =
        (layer > tally->layer) != (tally->maze->goal_layer > tally->maze->start_layer);
    tally->rating->seams_crossed += abs(layer - tally->layer);
    tally->rating->turns_back += heads_away && !tally->heads_away;
    tally->heads_away = heads_away;
    tally->layer = layer;
}

/* The route is that of the first intended solution, if it works; else of one that does. */
static bool rate_route(Pool *pool, const ringproof_puzzle *handle, const Maze *maze, Effort *effort,
                       bool walks, ringproof_rating *rating) {
    Position intended[MAX_RINGS];
    Router router;
    bool found = false;
    if (!router_open(pool, handle, maze, &router) ||
        (puzzle_first_intended(&handle->puzzle, intended) &&
         (handle->puzzle.controls.move_count == 0 ||
          state_is_reachable(&handle->puzzle, intended)) &&
         !router_find(&router, intended, &found)))
        return false;
    if (found)
        memcpy(effort->example, intended, handle->puzzle.ring_count * sizeof *intended);
    else if (!router_find(&router, effort->example, &found))
        return false;
    rating->state = effort->example;
    rating->difficulty = effort_difficulty(effort);
    Tally tally = {maze, rating, .layer = maze->start_layer};
    for (size_t i = 0; i < router.route.count; i++)
        tally_layer(&tally, router.doorways.list.items[router.route.items[i]].layer);
    tally_layer(&tally, maze->goal_layer);
    return !walks || walk_of_route(pool, &router, rating->state, &rating->walk);
}

static bool rate_waiter(Pool *pool, const ringproof_puzzle *handle, const Maze *maze,
                        Effort *effort, bool walks, ringproof_rating *rating) {
    const Puzzle *puzzle = &handle->puzzle;
    if (!effort_measure(pool, puzzle, maze, (EffortLimits){MOST_TRIES, UINT64_MAX}, effort))
        return false;
    rating->exact = effort->complete;
    if (!rating->exact && !effort_sample(pool, puzzle, maze, MOST_TRIES, effort))
        return false;
    if (!effort->complete)
        return FAIL(pool->error, RINGPROOF_OVER_LIMIT, puzzle->source,
                    "the model player found no solution in %d tries, so the puzzle is far beyond "
                    "difficulty 5, or has none; `verify` says which",
                    MOST_TRIES);
    return !effort->solvable || rate_route(pool, handle, maze, effort, walks, rating);
}

/* `win` may be NULL. */
static bool rate_rider(Pool *pool, const Puzzle *puzzle, const Maze *maze, const Sequence *win,
                       Effort *effort, ringproof_rating *rating) {
    if (!effort_plain(pool, puzzle, maze, effort) ||
        (win && !rider_effort(pool, puzzle, maze, rating->trap_moves >= 0, &effort->effort)))
        return false;
    rating->difficulty = win ? effort_difficulty(effort) : 0;
    Tally tally = {maze, rating, .layer = maze->start_layer};
    for (size_t i = 0; win && i < win->data.step_count; i++)
        tally_layer(&tally, win->after[i].walker.layer);
    return true;
}

/* Linked moves are counted too, though they do not make a puzzle a game. A walker who waits can be
 * rated without them, if they are too many to count. */
static bool play(const ringproof_puzzle *handle, Result **result, Error *error) {
    ringproof_puzzle game = *handle;
    Controls *controls = &game.puzzle.controls;
    if (!puzzle_is_played(&game.puzzle) && controls->has_moves)
        controls->play_source = controls->moves_source;
    return !puzzle_is_played(&game.puzzle) ||
           (*result =
                verify_as_read(&game, &(ringproof_options){.engine = RINGPROOF_GRAPH}, error)) ||
           (!controls->rides && error->kind == RINGPROOF_OVER_LIMIT);
}

static bool rate(Pool *pool, const ringproof_puzzle *handle, Effort *effort, bool walks,
                 ringproof_rating *rating) {
    const Puzzle *puzzle = &handle->puzzle;
    for (const Ring *ring = puzzle->rings; ring < puzzle->rings + puzzle->ring_count; ring++)
        if (ring->is_free)
            return REFUSE(pool->error, ring->source,
                          "a rating counts the positions that a player tries, and %s is free, so "
                          "it has none; give it `positions` to rate the maze",
                          ring->label);
    Maze maze;
    Result *result = NULL;
    if (!maze_of(pool, puzzle, &handle->layers, &maze) || !play(handle, &result, pool->error))
        return false;
    const Sequence *win = result ? result->play.sequences[RINGPROOF_WIN] : NULL;
    const Sequence *trap = result ? result->play.sequences[RINGPROOF_TRAP] : NULL;
    rating->moves = win ? win->data.moves : -1;
    rating->trap_moves = trap ? trap->data.moves : -1;
    rating->rides = puzzle->controls.rides;
    bool ok = rating->rides ? rate_rider(pool, puzzle, &maze, win, effort, rating)
                            : rate_waiter(pool, handle, &maze, effort, walks, rating);
    if (ok && walks && rating->rides && win)
        ok = walk_of_win(pool, handle, win, &rating->walk);
    ringproof_result_free(result);
    rating->effort = effort->effort;
    rating->plain_effort = effort->plain_effort;
    rating->ring_count = puzzle->ring_count;
    rating->decoys = effort->decoys;
    return ok;
}

static const ringproof_rating *find_rating(const ringproof_puzzle *puzzle, bool walks,
                                           Error *error) {
    SCOPED Pool scratch = {.error = error, .limit = DEFAULT_MAX_MEMORY};
    Pool *pool;
    ringproof_rating *rating = object_new(sizeof *rating, NULL, &pool, error);
    Effort *effort = rating ? NEW(pool, Effort, 1) : NULL;
    return object_if(effort && rate(&scratch, puzzle, effort, walks, rating), rating,
                     puzzle->puzzle.file, error);
}

const ringproof_rating *rating_without_walk(const ringproof_puzzle *puzzle, Error *error) {
    return find_rating(puzzle, false, error);
}

const ringproof_rating *ringproof_find_rating(const ringproof_puzzle *puzzle,
                                              ringproof_error *error) {
    return find_rating(puzzle, true, error);
}
