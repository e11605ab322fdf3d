/* The repair's plan against brute force: it works, and no fewer doors would. */
#include "author/fix/plan.h"
#include "puzzles/patch.h"
#include "support/numbers.h"
#include "tests/helpers/random_maze.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <stdio.h>

static Plan plan_for(Pool *pool, const ringproof_puzzle *puzzle) {
    Plan plan;
    if (!plan_repair(pool, puzzle, &(ringproof_options){.threads = 1}, &plan, NULL))
        fail_msg("%s", pool->error->message);
    return plan;
}

static const char *solved_with(Pool *pool, const ringproof_puzzle *puzzle, const Plan *plan) {
    ringproof_puzzle *patched = patch_open(puzzle, &plan->walls, pool->error);
    assert_non_null(patched);
    return solved_states(patched);
}

static bool is_only_solution(const Maze *maze, const Position *state) {
    return maze_is_solved(maze, state) && maze_solved_count(maze) == 1;
}

/* Tries every way of walling up `doors` more runs of floor in edge rows, from edge `first` on. */
static bool doors_suffice(const Maze *maze, const Position *intended, int doors, int first) {
    if (doors == 0 || !maze_is_solved(maze, intended))
        return is_only_solution(maze, intended);
    for (int at = first; at < maze->ring_count * 2 * MAZE_COLUMNS; at++) {
        Maze walled = *maze;
        MazeRing *ring = &walled.rings[at / (2 * MAZE_COLUMNS)];
        bool *row = ring->wall[at / MAZE_COLUMNS % 2 ? ring->rows - 1 : 0];
        int column = at % MAZE_COLUMNS;
        if (column >= ring->columns || row[column] ||
            !row[(column + ring->columns - 1) % ring->columns])
            continue;
        for (; !row[column]; column = (column + 1) % ring->columns)
            row[column] = true;
        if (doors_suffice(&walled, intended, doors - 1, at + 1))
            return true;
    }
    return false;
}

static void first_solved(const Maze *maze, Position *state) {
    for (int number = 0; maze_state(maze, number, state), !maze_is_solved(maze, state);)
        number++;
}

static void random_maps_get_the_fewest_doors(void **state) {
    (void)state;
    Random random = {5};
    int least = 0;
    int refused = 0;
    for (int round = 0; round < 150; round++) {
        Maze maze = random_maze(&random, (MazeRecipe){MAZE_RIMMED, 3, 24, false, false});
        MazeRing *rim = &maze.rings[maze.ring_count - 1];
        rim->positions = 1;
        if (maze_solved_count(&maze) == 0)
            continue;
        Position intended[MAZE_RINGS] = {0};
        first_solved(&maze, intended);
        char keys[64];
        int used = snprintf(keys, sizeof keys, "solutions: [[");
        for (int ring = 0; ring < maze.ring_count; ring++)
            used += snprintf(keys + used, sizeof keys - used, "%d%s", intended[ring],
                             ring + 1 < maze.ring_count ? ", " : "]]\n");

        Error error;
        Pool pool = {.error = &error};
        ringproof_puzzle *puzzle = maze_as_maps(&maze, keys);
        Plan plan = plan_for(&pool, puzzle);
        if (plan.outcome == RINGPROOF_REPAIRED) {
            Patch patch;
            Maze repaired = maze;
            assert_true(patch_apply(&pool, puzzle, &plan.walls, &patch));
            for (int ring = 0; ring < maze.ring_count; ring++)
                for (int row = 0; row < maze.rings[ring].rows; row++)
                    for (int column = 0; column < maze.rings[ring].columns; column++)
                        repaired.rings[ring].wall[row][column] =
                            map_is_wall(&patch.puzzle.rings[ring].map, row, column);
            assert_true(is_only_solution(&repaired, intended));
        }
        int doors = (int)plan.walls.count;
        if (plan.outcome == RINGPROOF_REPAIRED && plan.proven_least && doors >= 1 && doors <= 3) {
            assert_false(doors_suffice(&maze, intended, doors - 1, 0));
            least += doors > 1;
        }
        if (plan.outcome != RINGPROOF_REPAIRED) {
            assert_int_equal(plan.outcome, RINGPROOF_INSEPARABLE);
            assert_true(maze_is_solved(&maze, plan.blockers.items[0].state));
            assert_false(doors_suffice(&maze, intended, 1, 0));
            assert_false(doors_suffice(&maze, intended, 2, 0));
            refused++;
        }
        pool_free(&pool);
        ringproof_close(puzzle);
    }
    assert_true(least >= 10 && refused >= 5);
}

/* In the middle ring, two intended ways run side by side through one room, so each one's outer door
 * also leads to the other's inner door. */
static void a_wall_goes_across_a_corridor_that_intended_ways_can_spare(void **state) {
    (void)state;
    Error error;
    Pool pool = {.error = &error};
    ringproof_puzzle *puzzle =
        puzzle_from("rings:\n"
                    "- {positions: 8, map: '.#######'}\n"
                    "- {positions: 8, map: ['.##.####', '....####', '.##.####']}\n"
                    "- {positions: 1, map: '.#######'}\n"
                    "solutions: [[0, 0, 0], [0, 5, 0]]\n");
    Plan plan = plan_for(&pool, puzzle);
    assert_int_equal(plan.outcome, RINGPROOF_REPAIRED);
    assert_int_equal(plan.walls.count, 1);
    assert_int_equal(plan.walls.items[0].kind, WALL_ACROSS_CORRIDOR);
    assert_false(plan.proven_least);
    assert_string_equal(solved_with(&pool, puzzle, &plan), "0,0,0 0,5,0");
    ringproof_close(puzzle);
    pool_free(&pool);
}

/* The same in a picture: the middle ring is one corridor with doors at 0 and 90 degrees. */
static void a_corridor_is_walled_in_art_too(void **state) {
    (void)state;
    static const char *const KEYS[] = {"", "clearance: 5\n"};
    Sketch board = sketch_new(200, 200, PAPER);
    sketch_ring(&board, 30, 90, INK);
    sketch_spoke(&board, 30, 90, 0, 14, PAPER);
    sketch_spoke(&board, 40, 80, 90, 14, PAPER);
    sketch_arc(&board, 52, 68, 0, 90, PAPER);
    sketch_save(&board, "board.png");
    for (size_t i = 0; i < LENGTH(KEYS); i++) {
        Error error;
        Pool pool = {.error = &error};
        ringproof_puzzle *puzzle =
            puzzle_from("%simage: board.png\nsolutions: [[0, 0], [0, 3]]\nrings: [{positions: 4, "
                        "radii: [20, 40]}, {positions: 4, radii: [40, 80]}]",
                        KEYS[i]);
        Plan plan = plan_for(&pool, puzzle);
        assert_int_equal(plan.walls.count, 1);
        assert_int_equal(plan.walls.items[0].kind, WALL_ACROSS_CORRIDOR);
        assert_string_equal(solved_with(&pool, puzzle, &plan), "0,0 0,3");
        ringproof_close(puzzle);
        pool_free(&pool);
    }
}

static void a_wall_takes_whole_pixels_of_an_enlarged_sprite(void **state) {
    (void)state;
    Sketch inner = sketch_new(48, 48, GLASS), outer = sketch_new(48, 48, GLASS);
    sketch_ring(&inner, 8, 14, INK);
    sketch_spoke(&inner, 8, 14, 0, 4, PAPER);
    sketch_ring(&outer, 14, 20, INK);
    sketch_spoke(&outer, 14, 20, 0, 4, PAPER);
    sketch_spoke(&outer, 14, 20, 180, 4, PAPER);
    sketch_save(&inner, "inner.png");
    sketch_save(&outer, "outer.png");
    Error error;
    SCOPED Pool pool = {.error = &error};
    ringproof_puzzle *puzzle =
        puzzle_from("solutions: [[0, 0]]\nrings: [{positions: 2, image: inner.png, "
                    "scale: 24}, {positions: 1, image: outer.png, scale: 24}]");
    Plan plan = plan_for(&pool, puzzle);
    assert_int_equal(plan.walls.count, 1);
    assert_string_equal(solved_with(&pool, puzzle, &plan), "0,0");
    ringproof_close(puzzle);
}

static void a_neighbouring_position_of_a_wide_door_cannot_be_stopped(void **state) {
    (void)state;
    Error error;
    Pool pool = {.error = &error};
    ringproof_puzzle *puzzle =
        puzzle_from("rings: [{positions: 8, map: '..######'}, {positions: 1, "
                    "map: '.#######'}]\nsolutions: [[0, 0]]");
    Plan plan = plan_for(&pool, puzzle);
    assert_int_equal(plan.outcome, RINGPROOF_INSEPARABLE);
    assert_int_equal(plan.blockers.count, 1);
    assert_int_equal(plan.blockers.items[0].state[0], 7);
    assert_true(plan.blockers.items[0].same_doors && plan.blockers.items[0].inevitable);
    ringproof_close(puzzle);
    pool_free(&pool);
}

/* Each ring is one room with three doors on either edge, so some 10^18 states are solved. */
static void more_states_than_can_be_listed_are_repaired_in_rounds(void **state) {
    (void)state;
    enum { RINGS = 21 };
    char rings[RINGS * 96];
    char zeros[RINGS * 4];
    for (int i = 0, used = 0; i < RINGS; i++) {
        used += snprintf(rings + used, sizeof rings - used,
                         "- {positions: 16, map: ['.##.###.########', '........########', "
                         "'.#.####.########']}\n");
        snprintf(zeros + 3 * i, sizeof zeros - 3 * i, "0, ");
    }
    Error error;
    Pool pool = {.error = &error};
    ringproof_puzzle *puzzle = puzzle_from(
        "rings:\n%s- {positions: 1, map: '.###############'}\nsolutions: [[%s0]]", rings, zeros);
    Plan plan = plan_for(&pool, puzzle);
    assert_int_equal(plan.outcome, RINGPROOF_REPAIRED);
    ringproof_puzzle *patched = patch_open(puzzle, &plan.walls, &error);
    ringproof_result *result = verdict_on(patched, (ringproof_options){0});
    assert_true(ringproof_passed(result));
    ringproof_result_free(result);
    ringproof_close(patched);
    ringproof_close(puzzle);
    pool_free(&pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_maps_get_the_fewest_doors),
        cmocka_unit_test(a_wall_goes_across_a_corridor_that_intended_ways_can_spare),
        cmocka_unit_test(a_corridor_is_walled_in_art_too),
        cmocka_unit_test(a_wall_takes_whole_pixels_of_an_enlarged_sprite),
        cmocka_unit_test(a_neighbouring_position_of_a_wide_door_cannot_be_stopped),
        cmocka_unit_test(more_states_than_can_be_listed_are_repaired_in_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
