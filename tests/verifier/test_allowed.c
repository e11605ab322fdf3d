/* `solutions: any`, and entries of `allowed` that are not solved. */
#include "support/text.h"
#include "tests/helpers/doors.h"
#include "tests/helpers/outputs.h"
#include "tests/helpers/tight_door.h"
#include "tests/helpers/two_ways.h"
#include "tests/helpers/verdict.h"

static bool passes(ringproof_puzzle *puzzle) {
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){0});
    bool passed = ringproof_passed(result);
    ringproof_result_free(result);
    ringproof_close(puzzle);
    return passed;
}

static void any_solution_will_do_but_there_must_be_one(void **state) {
    (void)state;
    assert_false(passes(puzzle_from(DOORS(".#.#.###"))));
    assert_true(passes(puzzle_from(DOORS(".#.#.###") "solutions: any")));
    assert_true(
        passes(puzzle_from("rings:\n" RING(free, ".#.#") RING(1, ".###") "solutions: any")));
    assert_false(passes(puzzle_from(DOORS("########") "solutions: any")));
    assert_false(passes(puzzle_from(DOORS(".#.#.###") "solutions: any\ninitial: [0, 0]")));
    assert_contains(refusal_of(DOORS(".#######") "solutions: all").message, "or `any`");
    assert_contains(
        warnings_about(puzzle_from(DOORS(".#######") "solutions: any\nallowed: [[1, 0]]")),
        "`allowed` does nothing");
}

static void no_door_offends_where_any_solution_will_do(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = puzzle_from(DOORS(".#.#.###") "solutions: any");
    const ringproof_inspection *seen = ringproof_inspect(puzzle, (uint16_t[]){0, 0}, &error);
    assert_true(seen && seen->route.door_count > 0);
    for (size_t i = 0; i < seen->door_count; i++)
        assert_false(seen->doors[i].offending);
    ringproof_release(seen);
    ringproof_close(puzzle);
}

static void a_solution_that_is_borderline_will_not_do_alone(void **state) {
    (void)state;
    const char *maze = tight_door();
    assert_true(passes(puzzle_from("%sallowed: [[1, 0]]", maze)));
    assert_false(passes(puzzle_from("%ssolutions: any", maze)));
}

static void a_doubt_counts_only_if_it_decides_the_level(void **state) {
    (void)state;
    Sketch sketch = two_ways_new(6, INK, PAPER);
    two_ways_bar(&sketch, 1, (Pixel){190, 190, 190, 255});
    two_ways_save(&sketch, "maze.png");
    const char *maze = "image: maze.png\n" TWO_WAYS_RINGS "solutions: any\n";
    assert_string_equal(doubts_about(puzzle_from("%s", maze)), "");
    assert_contains(doubts_about(puzzle_from("%sinitial: [2, 0]", maze)),
                    "the initial state is not solved");
    assert_contains(
        doubts_about(puzzle_from("image: maze.png\nsolutions: any\ninitial: [1, 0]\nrings:\n"
                                 "- {positions: 4, travel: 1..3, radii: [0, 70]}\n"
                                 "- {positions: 1, radii: [70, 120]}\n")),
        "cannot be won");
}

static void an_unsolved_entry_of_allowed_is_reported_at_its_line(void **state) {
    (void)state;
    const char *warnings = warnings_about(
        puzzle_from(DOORS(".#.#####") "allowed:\n- [0, 0]\n- [1, 0]\n- [5..7, any]\n- [2..4, 0]"));
    assert_contains(warnings, "puzzle.yaml:7:3: `allowed` lists [1, 0], which is not solved");
    assert_contains(warnings, "puzzle.yaml:9:3: `allowed` lists [2..4, 0], which");
    assert_lacks(warnings, ":6:");
    assert_lacks(warnings, ":8:");
    assert_true(passes(puzzle_from(DOORS(".#######") "allowed: [[0, 0], [1, 0]]")));
}

static void an_entry_is_solved_by_its_turns_and_by_a_route(void **state) {
    (void)state;
    const char *turns = "rings:\n" RING(4, ".###") RING(4, ".###") RING(1, ".###");
    assert_string_equal(
        warnings_about(puzzle_from("%ssymmetry: whole\nallowed: [[1, 1, 0]]", turns)), "");
    assert_contains(warnings_about(puzzle_from("%sallowed: [[1, 1, 0]]", turns)), "not solved");

    const char *warnings = warnings_about(puzzle_from("rings:\n" RING(free, ".#######") RING(
        1, ".#######") "allowed: [[40..50, 0], [50..60.5, 0]]"));
    assert_contains(warnings, "[50..60.5, 0]");
    assert_lacks(warnings, "[40");
}

static void entries_are_tried_in_a_maze_too_large_to_visit(void **state) {
    (void)state;
    Text text = {0};
    text_add(&text, "rings:\n");
    text_repeat(&text, RING(10, ".#########"), 12);
    text_add(&text, RING(1, ".#########") "allowed:\n");
    for (int first = 0; first < 2; first++) {
        text_format(&text, "- [%s", first ? "1..9" : "9..0");
        text_repeat(&text, ", any", 12);
        text_add(&text, "]\n");
    }
    const char *warnings = warnings_about(puzzle_from("%s", text_keep(&text, &pool)));
    assert_contains(warnings, "[1..9, any");
    assert_lacks(warnings, "[9..0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_solution_will_do_but_there_must_be_one),
        cmocka_unit_test(no_door_offends_where_any_solution_will_do),
        cmocka_unit_test(a_solution_that_is_borderline_will_not_do_alone),
        cmocka_unit_test(a_doubt_counts_only_if_it_decides_the_level),
        cmocka_unit_test(an_unsolved_entry_of_allowed_is_reported_at_its_line),
        cmocka_unit_test(an_entry_is_solved_by_its_turns_and_by_a_route),
        cmocka_unit_test(entries_are_tried_in_a_maze_too_large_to_visit),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
