/* The difficulty formula, on examples small enough to work out on paper. */
#include "author/rate/player.h"
#include "puzzles/open.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <stdlib.h>

#define RIM "- {positions: 1, map: '.#######'}\n"
#define HUB "- {positions: 2, map: '.#######'}\n"

static Effort effort_of(ringproof_puzzle *puzzle, bool sampled) {
    Error error;
    Pool pool = {.error = &error};
    Maze maze;
    Effort effort;
    assert_true(maze_of(&pool, &puzzle->puzzle, &puzzle->layers, &maze));
    assert_true(sampled ? effort_sample(&pool, &puzzle->puzzle, &maze, UINT64_MAX, &effort)
                        : effort_measure(&pool, &puzzle->puzzle, &maze,
                                         (EffortLimits){UINT64_MAX, UINT64_MAX}, &effort));
    pool_free(&pool);
    ringproof_close(puzzle);
    return effort;
}

/* The right one of 4 positions comes after 2.5 tries, and the right one of 2 after 1.5. A door into
 * a room with no way on is seen through at once. */
static void without_decoys_the_difficulty_is_1(void **state) {
    (void)state;
    Effort effort = effort_of(
        puzzle_from("rings:\n" HUB "- {positions: 4, map: ['.#.#.###', '.#######']}\n" RIM), false);
    assert_near(effort.effort, 4, 1e-9);
    assert_near(effort_difficulty(&effort), 1, 1e-9);
    assert_int_equal(effort.decoys[0], 0);
}

/* Ways through at columns 4 and 8 come out one column on, where no position of the hub has its
 * door. Each is tried first half of the time, and then costs both positions of the hub: 4 + 2. */
#define TWO_DECOYS                                                                                 \
    "rings:\n- {positions: 2, map: '.###############'}\n- {positions: 4, map: "                    \
    "['.###.###.#######', '.###..##..######', '.####.###.######']}\n"                              \
    "- {positions: 1, map: '.###############'}\n"

static void each_decoy_costs_half_of_what_lies_behind_it(void **state) {
    (void)state;
    Effort effort = effort_of(puzzle_from(TWO_DECOYS), false);
    assert_near(effort.effort, 6, 1e-9);
    assert_near(effort_difficulty(&effort), 1 + log2(6.0 / 4), 1e-9);
    assert_int_equal(effort.decoys[0], 2);
    assert_int_equal(effort.solutions, 1);
}

static void simulated_players_agree_with_the_formula(void **state) {
    (void)state;
    assert_near(effort_of(puzzle_from(TWO_DECOYS), true).effort, 6, 0.3);
}

/* With 2 right positions of 4, each wrong one comes before both a third of the time. */
static void a_second_solution_makes_it_quicker(void **state) {
    (void)state;
    Effort effort =
        effort_of(puzzle_from("rings:\n- {positions: 4, map: '.###.###'}\n" RIM), false);
    assert_near(effort.effort, 1 + 2.0 / 3, 1e-9);
    assert_near(effort_difficulty(&effort), 1, 1e-9);
}

static void each_level_doubles_the_effort(void **state) {
    (void)state;
    for (int level = 1; level <= 7; level++)
        assert_near(effort_difficulty(&(Effort){.effort = 5 << level, .plain_effort = 10}),
                    MIN(level, 5), 1e-9);
}

/* The outer ring's wrong door leads to a room that runs along the seam behind a hairline. */
static void in_line_art_a_room_beside_the_seam_is_no_way_on(void **state) {
    (void)state;
    Sketch board = sketch_new(220, 220, PAPER);
    sketch_gate(&board, 29, 31, 0, PAPER);
    sketch_gate(&board, 59, 61, 0, PAPER);
    sketch_gate(&board, 84, 100, 0, PAPER);
    sketch_spoke(&board, 83, 92, 180, 12, PAPER);
    sketch_spoke(&board, 60, 85, 90, 2, INK);
    sketch_spoke(&board, 60, 85, 270, 2, INK);
    sketch_save(&board, "board.png");
    Effort effort =
        effort_of(puzzle_from("image: board.png\nrings: [{positions: 2, radii: [20, 60]}, "
                              "{positions: 2, radii: [60, 92]}]"),
                  false);
    assert_near(effort.effort, 3, 1e-9);
    assert_int_equal(effort.decoys[0], 0);
}

static void assert_rated(ringproof_puzzle *puzzle, ringproof_format format, const char *part,
                         double difficulty) {
    Error error;
    double rated = -1;
    char *report = ringproof_rate(puzzle, format, &rated, &error);
    assert_non_null(report);
    assert_contains(report, part);
    assert_near(rated, difficulty, 0.01);
    free(report);
    ringproof_close(puzzle);
}

static void reports_tell_the_route_and_the_decoys(void **state) {
    (void)state;
    assert_rated(puzzle_from(TWO_DECOYS), RINGPROOF_JSON, "\"difficulty\": 1.58", 1.58);
    assert_rated(puzzle_from(TWO_DECOYS), RINGPROOF_TEXT, "then fail: 2 at ring 1", 1.58);
    assert_rated(puzzle_from("rings:\n- {positions: 1, map: ['...#.###', '####.###']}\n"
                             "- {positions: 1, map: ['.#######', '.#...###', '.#.#.###']}\n"),
                 RINGPROOF_JSON, "\"length\": 5, \"turns_back\": 1", 1);
    assert_rated(puzzle_from("rings: [{positions: 3, map: ['.#', '##']}]"), RINGPROOF_TEXT,
                 "no state is solved", 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_decoys_the_difficulty_is_1),
        cmocka_unit_test(each_decoy_costs_half_of_what_lies_behind_it),
        cmocka_unit_test(simulated_players_agree_with_the_formula),
        cmocka_unit_test(a_second_solution_makes_it_quicker),
        cmocka_unit_test(each_level_doubles_the_effort),
        cmocka_unit_test(in_line_art_a_room_beside_the_seam_is_no_way_on),
        cmocka_unit_test(reports_tell_the_route_and_the_decoys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
