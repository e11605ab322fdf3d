/* Near misses and tight solutions, against exact geometry. */
#include "support/numbers.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <math.h>

enum { SIZE = 220, SEAM = 60, DOOR = 40, NEAR = 10, SLACK = 2 };

static const ringproof_engine ENGINES[] = {RINGPROOF_AUTO, RINGPROOF_RASTER, RINGPROOF_GRAPH};

static ringproof_result *near_verdict(const ringproof_puzzle *puzzle, ringproof_engine engine) {
    return verdict_on(
        puzzle,
        (ringproof_options){.engine = engine, .limit = RINGPROOF_LIST_ALL, .near_pixels = NEAR});
}

static bool reports(const ringproof_result *result, ringproof_format format, const char *words) {
    ringproof_error error;
    char *report = ringproof_report(&(ringproof_outcome){"maze.yaml", result, NULL}, 1,
                                    &(ringproof_report_options){format, .limit = 2}, &error);
    assert_non_null(report);
    bool found = strstr(report, words) != NULL;
    free(report);
    return found;
}

static void save_gate(const char *name, double inner, double outer) {
    Sketch sprite = sketch_new(SIZE, SIZE, GLASS);
    sketch_ring(&sprite, inner, outer, INK);
    sketch_arc(&sprite, inner, outer, 0, DOOR, PAPER);
    sketch_save(&sprite, name);
}

/* Two doors slide past each other, a degree at a time. */
static ringproof_puzzle *sliding_doors(double clearance, const char *solutions) {
    save_gate("inner.png", SEAM - 20, SEAM);
    save_gate("outer.png", SEAM, SEAM + 20);
    return puzzle_from("clearance: %g\nsolutions: [%s]\nallowed: [[any, 0]]\nrings:\n"
                       "- {positions: 360, image: inner.png}\n- {positions: 1, image: outer.png}",
                       clearance, solutions);
}

static double gap_at(int degrees) {
    return 2 * SEAM * sin((DOOR - MIN(degrees, 360 - degrees)) * FULL_TURN / 720);
}

static void mark(const ringproof_result *result, ringproof_list list, bool *marks) {
    ringproof_state state;
    size_t count = 0;
    for (; ringproof_listed(result, list, count, &state); count++)
        marks[state.positions[0]] = true;
    assert_int_equal(count, verdict_count(result, list));
}

static void near_misses_are_the_unsolved_states_within_reach(void **state) {
    (void)state;
    static const double clearances[] = {0, 4, NEAR, 16};
    for (size_t i = 0; i < LENGTH(clearances); i++) {
        ringproof_puzzle *puzzle = sliding_doors(clearances[i], "[0, 0]");
        for (size_t j = 0; j < LENGTH(ENGINES); j++) {
            ringproof_result *result = near_verdict(puzzle, ENGINES[j]);
            bool solved[360] = {false}, near[360] = {false};
            mark(result, RINGPROOF_SOLVED, solved);
            mark(result, RINGPROOF_NEAR, near);
            for (int degrees = 0; degrees < 360; degrees++) {
                double lacking = clearances[i] - gap_at(degrees);
                if (fabs(lacking - NEAR) >= SLACK &&
                    near[degrees] != (!solved[degrees] && lacking < NEAR))
                    fail_msg("misjudged %.1f px too narrow, at clearance %g", lacking,
                             clearances[i]);
            }
            assert_true(ringproof_passed(result));
            assert_null(ringproof_warning(result, 0));
            ringproof_result_free(result);
        }
        ringproof_close(puzzle);
    }
}

/* The gaps are 20.8, 10.5, 8.4 and -10.5 px: roomy, tight twice, and missing. */
static void only_solved_solutions_with_little_to_spare_are_tight(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = sliding_doors(4, "[20, 0], [30, 0], [32, 0], [50, 0]");
    for (size_t i = 0; i < LENGTH(ENGINES); i++) {
        ringproof_result *result = near_verdict(puzzle, ENGINES[i]);
        assert_true(reports(result, RINGPROOF_JSON, "[30, 0] (and 1 more) is tight"));
        assert_true(reports(result, RINGPROOF_JSON, "\"tight_count\": \"2\""));
        ringproof_result_free(result);
    }
    ringproof_close(puzzle);
}

static void a_limit_cuts_the_list_and_not_the_count(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = sliding_doors(0, "[0, 0]");
    ringproof_result *result = near_verdict(puzzle, RINGPROOF_GRAPH);
    uint64_t count = verdict_count(result, RINGPROOF_NEAR);
    assert_true(reports(result, RINGPROOF_JSON, "\"near_truncated\": true"));
    assert_true(reports(result, RINGPROOF_TEXT, "[41, 0] (allowed)"));
    assert_false(reports(result, RINGPROOF_TEXT, "[45, 0]"));
    ringproof_result_trim(result, 1);
    ringproof_state listed;
    assert_true(ringproof_listed(result, RINGPROOF_NEAR, 0, &listed));
    assert_false(ringproof_listed(result, RINGPROOF_NEAR, 1, &listed));
    assert_int_equal(verdict_count(result, RINGPROOF_NEAR), count);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

/* The corridor between two doors runs along the seam, and is barred both ways round. */
static void a_thin_wall_across_a_corridor_is_no_near_miss(void **state) {
    (void)state;
    for (int gap = 0; gap <= 3; gap += 3) {
        Sketch sprite = sketch_new(SIZE, SIZE, GLASS);
        sketch_ring(&sprite, 44, SEAM, PAPER);
        sketch_gate(&sprite, 40, 44, 180, PAPER);
        sketch_spoke(&sprite, 43 + gap * 1.5, SEAM, 110, 2, INK);
        sketch_spoke(&sprite, 43, SEAM, 270, 2, INK);
        sketch_save(&sprite, "inner.png");
        save_gate("outer.png", SEAM, SEAM + 20);
        ringproof_puzzle *puzzle = puzzle_from("clearance: 7\nrings:\n"
                                               "- {positions: 1, image: inner.png}\n"
                                               "- {positions: 1, image: outer.png}");
        ringproof_result *result = near_verdict(puzzle, RINGPROOF_AUTO);
        assert_int_equal(verdict_count(result, RINGPROOF_SOLVED), 0);
        assert_int_equal(verdict_count(result, RINGPROOF_NEAR), gap != 0);
        ringproof_result_free(result);
        ringproof_close(puzzle);
    }
}

/* Rings of bare floor multiply the states, and change no way. */
static void huge_puzzles_are_counted(void **state) {
    (void)state;
    ringproof_puzzle *small = sliding_doors(0, "");
    Sketch board = sketch_new(SIZE + 100, SIZE + 100, PAPER);
    sketch_box(&board, 2, 2, 4, 4, INK);
    sketch_save(&board, "board.png");
    ringproof_puzzle *huge =
        puzzle_from("image: board.png\nrings:\n- {positions: 360, image: inner.png}\n"
                    "- {positions: 1, image: outer.png}\n- {positions: 100, radii: [90, 105]}\n"
                    "- {positions: 100, radii: [105, 120]}\n- {positions: 100, radii: [120, 135]}");
    ringproof_options options = {.limit = 3, .near_pixels = NEAR};
    ringproof_result *few = verdict_on(small, options), *many = verdict_on(huge, options);
    assert_int_not_equal(verdict_count(few, RINGPROOF_NEAR), 0);
    uint64_t within_reach =
        verdict_count(few, RINGPROOF_NEAR) + verdict_count(few, RINGPROOF_SOLVED);
    assert_int_equal(verdict_count(many, RINGPROOF_NEAR) + verdict_count(many, RINGPROOF_SOLVED),
                     within_reach * 1000000);
    ringproof_result_free(few);
    ringproof_result_free(many);
    ringproof_close(small);
    ringproof_close(huge);
}

/* A move of five degrees leaves every fifth state, and near misses are among those alone. */
static void only_states_that_the_moves_reach_are_near(void **state) {
    (void)state;
    ringproof_puzzle *free_turning = sliding_doors(0, "");
    ringproof_puzzle *stepping =
        puzzle_from("initial: [182, 0]\nmoves: [[5, 0]]\nrings:\n"
                    "- {positions: 360, image: inner.png}\n- {positions: 1, image: outer.png}");
    for (size_t i = 0; i < LENGTH(ENGINES); i++) {
        ringproof_result *all = near_verdict(free_turning, ENGINES[i]),
                         *some = near_verdict(stepping, ENGINES[i]);
        bool near[360] = {false}, reached[360] = {false};
        mark(all, RINGPROOF_NEAR, near);
        mark(some, RINGPROOF_NEAR, reached);
        for (int degrees = 0; degrees < 360; degrees++)
            assert_int_equal(reached[degrees], near[degrees] && degrees % 5 == 2);
        assert_in_range(verdict_count(some, RINGPROOF_NEAR), 2, 6);
        ringproof_result_free(all);
        ringproof_result_free(some);
    }
    ringproof_close(free_turning);
    ringproof_close(stepping);
}

static void assert_said(ringproof_puzzle *puzzle, const char *field, const char *words) {
    ringproof_result *result = near_verdict(puzzle, RINGPROOF_AUTO);
    assert_true(reports(result, RINGPROOF_JSON, field));
    assert_true(reports(result, RINGPROOF_JSON, words));
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

static void what_cannot_be_looked_for_is_said(void **state) {
    (void)state;
    assert_said(puzzle_from("rings: [{positions: 4, map: '.###'}]"), "\"near_count\": null",
                "have no pixels");
    save_gate("inner.png", SEAM - 20, SEAM);
    assert_said(puzzle_from("goal: [0, 37]\nsolutions: [[0]]\n"
                            "rings: [{positions: 1, image: inner.png}]"),
                "\"tight_count\": null", "could not be tried with a wider walker");
}

/* Three sprites on one circle leave a way of 40 degrees less the first one's turn. */
static void the_raster_stands_in_for_the_graph(void **state) {
    (void)state;
    save_gate("a.png", 50, 64);
    save_gate("b.png", 54, 68);
    save_gate("c.png", 58, 72);
    ringproof_puzzle *puzzle = puzzle_from(
        "clearance: 8\nsolutions: [[0, 0, 0]]\nrings:\n- {positions: 10, image: a.png}\n"
        "- {positions: 1, image: b.png}\n- {positions: 1, image: c.png}");
    assert_said(puzzle, "\"near_count\": \"2\"", "not jambs that overlap");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_misses_are_the_unsolved_states_within_reach),
        cmocka_unit_test(only_solved_solutions_with_little_to_spare_are_tight),
        cmocka_unit_test(a_limit_cuts_the_list_and_not_the_count),
        cmocka_unit_test(a_thin_wall_across_a_corridor_is_no_near_miss),
        cmocka_unit_test(huge_puzzles_are_counted),
        cmocka_unit_test(only_states_that_the_moves_reach_are_near),
        cmocka_unit_test(what_cannot_be_looked_for_is_said),
        cmocka_unit_test(the_raster_stands_in_for_the_graph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
