#include "tests/helpers/agreement.h"

#include "puzzles/open.h"
#include "rasterizer/raster.h"
#include "support/numbers.h"
#include "tests/helpers/pixel_reference.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"
#include "verifier/result.h"

#include <stdio.h>

/* Shows the puzzle file and the state, which is all it takes to look into a failure. */
static void disagree(const ringproof_puzzle *puzzle, const Position *state, const char *who,
                     bool solved) {
    FILE *file = fopen(puzzle->puzzle.file, "r");
    assert_non_null(file);
    for (char line[512]; fgets(line, sizeof line, file);)
        print_error("%s", line);
    fclose(file);
    print_error("state:");
    for (int ring = 0; ring < ringproof_ring_count(puzzle); ring++)
        print_error(" %d", state[ring]);
    print_error("\n");
    fail_msg("%s has this state as %s; brute force does not", who, solved ? "solved" : "unsolved");
}

static void assert_run_agrees(const Maze *maze, const ringproof_puzzle *puzzle,
                              ringproof_options options) {
    char who[64];
    snprintf(who, sizeof who, "%sengine %d on %d threads", options.exhaustive ? "exhaustive " : "",
             options.engine, options.threads);
    ringproof_result *result = verdict_on(puzzle, options);
    size_t next = 0;
    ringproof_state listed;
    for (int number = 0; number < maze_state_count(maze); number++) {
        Position state[MAZE_RINGS] = {0};
        maze_state(maze, number, state);
        bool expected = maze_is_solved(maze, state);
        bool is_listed = ringproof_listed(result, RINGPROOF_SOLVED, next, &listed) &&
                         maze_state_number(maze, listed.positions) == number;
        unsigned found_by = is_listed ? listed.found_by : 0;
        if (found_by != (expected ? options.engine : 0))
            disagree(puzzle, state, who, !expected);
        next += is_listed;
    }
    assert_false(ringproof_listed(result, RINGPROOF_SOLVED, next, &listed));
    assert_int_equal(verdict_count(result, RINGPROOF_SOLVED), next);
    assert_int_equal(verdict_count(result, RINGPROOF_BORDERLINE), 0);
    assert_int_equal(result->engines, options.engine);
    assert_int_equal(count_capped(result->states), maze_state_count(maze));
    assert_int_equal(count_capped(result->cross_checked),
                     options.engine == RINGPROOF_BOTH ? maze_state_count(maze) : 0);
    ringproof_result_free(result);
}

void assert_engine_agrees(const Maze *maze, const ringproof_puzzle *puzzle, ringproof_engine engine,
                          bool exhaustive) {
    static const int THREADS[] = {1, 2, 7};
    for (size_t i = 0; i < LENGTH(THREADS); i++)
        assert_run_agrees(maze, puzzle,
                          (ringproof_options){.engine = engine,
                                              .exhaustive = exhaustive,
                                              .limit = RINGPROOF_LIST_ALL,
                                              .threads = THREADS[i]});
}

static void assert_reference_agrees(const Maze *maze, const ringproof_puzzle *puzzle) {
    PixelReference *reference = pixel_reference_new(puzzle);
    for (int number = 0; number < maze_state_count(maze); number++) {
        Position state[MAZE_RINGS] = {0};
        maze_state(maze, number, state);
        bool solved = pixel_reference_solves(reference, state);
        if (solved != maze_is_solved(maze, state))
            disagree(puzzle, state, "the per-pixel reference", solved);
    }
    pixel_reference_free(reference);
}

/* A puzzle this small would not be thought worth it. */
static void assert_pieces_agree(const Maze *maze, const ringproof_puzzle *puzzle) {
    Error error;
    SCOPED Pool pool = {.error = &error};
    Decider decider;
    const Layers *layers = puzzle_layers(&pool, puzzle, (MapArtSize){0}, 1);
    assert_non_null(layers);
    RasterOptions options = {SHARE_PIECES, .cache_bytes = 1 << 28};
    assert_true(
        raster_decider(&pool, &puzzle->puzzle, layers, options, &(Job){.threads = 1}, &decider));
    for (int number = 0; number < maze_state_count(maze); number++) {
        Position state[MAZE_RINGS] = {0};
        maze_state(maze, number, state);
        bool solved = decider.decide(decider.workers[0], state).solved;
        if (solved != maze_is_solved(maze, state))
            disagree(puzzle, state, "the raster, by pieces of wall,", solved);
    }
}

void assert_all_agree(const Maze *maze, const ringproof_puzzle *puzzle) {
    /* First, because a failure here points at the masks and not at an engine. */
    assert_reference_agrees(maze, puzzle);
    assert_pieces_agree(maze, puzzle);
    assert_engine_agrees(maze, puzzle, RINGPROOF_RASTER, true);
    assert_engine_agrees(maze, puzzle, RINGPROOF_RASTER, false);
    assert_engine_agrees(maze, puzzle, RINGPROOF_GRAPH, false);
    assert_engine_agrees(maze, puzzle, RINGPROOF_BOTH, false);
}

void variety_add(Variety *variety, const Maze *maze) {
    for (int number = 0; number < maze_state_count(maze); number++) {
        Position state[MAZE_RINGS] = {0};
        maze_state(maze, number, state);
        variety->states++;
        variety->solved += maze_is_solved(maze, state);
        variety->detours += maze_needs_detour(maze, state);
    }
}

void assert_varied(Variety variety) {
    assert_in_range(variety.solved, variety.states / 5, variety.states * 4 / 5);
    assert_true(variety.detours > 0);
}
