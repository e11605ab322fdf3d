/* Generated mazes have one solution, the difficulty that was asked for, and the look of a maze. */
#include "author/generate/design/design.h"
#include "author/generate/design/search.h"
#include "puzzles/open.h"
#include "tests/helpers/outputs.h"

#include <stdlib.h>
#include <string.h>

static const uint16_t POSITIONS[] = {8, 16, 32, 64};

static char *generated(ringproof_generate_options options, double *difficulty) {
    char *text = ringproof_generate(&options, difficulty, &error);
    if (!text)
        fail_msg("%s", error.message);
    return text;
}

static int doors_in(const Map *map, int row) {
    int doors = 0;
    for (int column = 0; column < map->columns; column++)
        doors += !map_is_wall(map, row, column);
    return doors;
}

static void assert_is_a_maze(const Puzzle *puzzle) {
    const Ring *rim = &puzzle->rings[puzzle->ring_count - 1];
    assert_int_equal(rim->positions, 1);
    assert_int_equal(doors_in(&rim->map, 0), 1);
    for (const Ring *ring = puzzle->rings; ring < rim; ring++) {
        assert_true(doors_in(&ring->map, 0) >= 3 && doors_in(&ring->map, ring->map.rows - 1) >= 3);
        for (int lane = 1; lane < ring->map.rows; lane += 2)
            assert_true(doors_in(&ring->map, lane) > ring->map.columns / 2);
    }
}

static void assert_has_one_solution(const ringproof_puzzle *puzzle) {
    ringproof_options both = {.engine = RINGPROOF_BOTH, .limit = 1, .threads = 1};
    ringproof_result *result = ringproof_verify(puzzle, &both, &error);
    ringproof_state solution;
    assert_true(result && ringproof_passed(result));
    assert_string_equal(ringproof_count(result, RINGPROOF_SOLVED), "1");
    assert_true(ringproof_listed(result, RINGPROOF_SOLVED, 0, &solution));
    const uint16_t *initial = ringproof_initial(puzzle);
    for (int ring = 0; ring + 1 < ringproof_ring_count(puzzle); ring++)
        assert_int_not_equal(initial[ring], solution.positions[ring]);
    ringproof_result_free(result);
}

static void every_level_is_met_with_one_solution(void **state) {
    (void)state;
    for (int level = 1; level <= 5; level++)
        for (uint64_t seed = 0; seed < 3; seed++) {
            double difficulty;
            char *text = generated((ringproof_generate_options){.difficulty = level, .seed = seed},
                                   &difficulty);
            assert_near(difficulty, level, 0.3);
            ringproof_puzzle *puzzle =
                ringproof_open_memory("maze", text, strlen(text), NULL, 0, &error);
            assert_non_null(puzzle);
            assert_is_a_maze(&puzzle->puzzle);
            assert_has_one_solution(puzzle);
            ringproof_close(puzzle);
            free(text);
        }
}

static void levels_do_not_overlap_on_effort(void **state) {
    (void)state;
    double hardest_below = 0;
    for (int level = 1; level <= 5; level++) {
        double hardest = 0;
        for (uint64_t seed = 10; seed < 18; seed++) {
            Pool own = {.error = &error};
            Design design;
            DesignRequest request = {LENGTH(POSITIONS), POSITIONS, .level = level, .seed = seed};
            assert_true(design_generate(&own, &request, &design));
            assert_true(design.effort.effort > hardest_below);
            hardest = MAX(hardest, design.effort.effort);
            pool_free(&own);
        }
        hardest_below = hardest;
    }
}

/* Pinned, so that a machine or a change that gives other mazes is noticed. */
static void a_seed_gives_the_same_maze_everywhere(void **state) {
    (void)state;
    const char *maze = ended_with(
        0, RINGPROOF("generate", "--positions", "6,12", "--difficulty", "2", "--seed", "7"));
    assert_contains(maze, "...#.....#.....#.......#...........#.......#....");
    assert_contains(maze, "initial: [2, 11, 0]");
    maze = ended_with(
        0, RINGPROOF("generate", "--positions", "6,12", "--difficulty", "2", "--seed", "8"));
    assert_lacks(maze, "...#.....#.....#.......#...........#.......#....");
}

static void the_file_verifies_and_rates(void **state) {
    (void)state;
    ended_with(0, RINGPROOF("generate", "--positions", "12,12,12", "--difficulty", "3", "-o",
                            "maze.yaml"));
    assert_contains(ended_with(0, RINGPROOF("verify", "maze.yaml")), "1 solution, none unwanted");
    const char *rating = strstr(ended_with(0, RINGPROOF("rate", "maze.yaml", "--format", "json")),
                                "\"difficulty\":");
    assert_non_null(rating);
    assert_near(strtod(strchr(rating, ':') + 1, NULL), 3, 0.3);
}

static void what_cannot_be_met_is_refused(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"4,4", "5", "they allow 11 at most"},         {"7,7,7", "5", "was found for these rings"},
        {"7,11,13", "1", "a smaller common multiple"}, {"1,8", "1", "2 positions or more"},
        {"8,16", "6", "--difficulty must be one of"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++)
        assert_contains(ended_with(2, RINGPROOF("generate", "--positions", CASES[i][0],
                                                "--difficulty", CASES[i][1])),
                        CASES[i][2]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_met_with_one_solution),
        cmocka_unit_test(levels_do_not_overlap_on_effort),
        cmocka_unit_test(a_seed_gives_the_same_maze_everywhere),
        cmocka_unit_test(the_file_verifies_and_rates),
        cmocka_unit_test(what_cannot_be_met_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
