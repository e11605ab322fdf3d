/* Games whose answers can be worked out by hand, and what the reports say of them. */
#include "support/text.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <stdio.h>

/* One ring with a way through, inside a rim. They line up at position 0. */
#define RINGS(keys)                                                                                \
    "rings:\n  - {positions: 8, " keys "map: \".#######\"}\n  - {positions: 1, map: "              \
    "\".#######\"}\n"

static char report[1 << 15];

/* Closes the puzzle. */
static const char *report_on(ringproof_puzzle *puzzle, ringproof_format format) {
    Error error;
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.limit = 20});
    char *text = ringproof_report(&(ringproof_outcome){"puzzle.yaml", result, NULL}, 1,
                                  &(ringproof_report_options){format, .limit = 20}, &error);
    assert_non_null(text);
    snprintf(report, sizeof report, "%s", text);
    ringproof_free(text);
    ringproof_result_free(result);
    ringproof_close(puzzle);
    return report;
}

static void assert_refused(Error error, int line, const char *words) {
    assert_contains(error.message, words);
    assert_int_equal(error.line, line);
}

static void a_contradiction_is_refused_at_its_line(void **unused) {
    (void)unused;
    assert_refused(refusal_of("name: x\npar: 3\nrings: [{positions: free, map: .#}]"), 3,
                   "`par` counts moves");
    assert_refused(refusal_of("name: x\nmoves: [[1]]\nrings: [{positions: free, map: .#}]"), 3,
                   "takes no part in `moves`");
    assert_refused(refusal_of("name: x\nintend: states\nrings: [{positions: free, map: .#}]"), 3,
                   "only routes can be intended");
    assert_refused(refusal_of("walker: rides\nrings: [{positions: free, travel: 0..9, map: .#}]"),
                   3, "cannot be checked with `walker: rides`");
    assert_refused(refusal_of("name: x\ninitial: [4, 0]\n" RINGS("travel: 6..2, ")), 3,
                   "outside its `travel`, which line 5 gives");
    assert_refused(refusal_of(RINGS("travel: 2..6, ")), 3, "add `initial`");
    assert_refused(refusal_of(RINGS("travel: 2..8, ")), 3, "must be 0 to 7");
    assert_refused(
        refusal_of(
            "legend:\n  A:\n    needs: a; b\n    spends: true\nrings: [{positions: 2, map: abA}]"),
        5, "cannot offer a choice");
    assert_refused(refusal_of("walker: runs\n" RINGS("")), 2, "`waits` or `rides`");
}

static void a_win_must_be_on_par(void **unused) {
    (void)unused;
    const char *text = "solutions: [[0, 0]]\ninitial: [3, 0]\npar: %d\nreversible: %s\n" RINGS("");
    assert_contains(report_on(puzzle_from(text, 3, "true"), RINGPROOF_TEXT), "PASS");
    assert_contains(report, "turn ring 1 counterclockwise 3");
    assert_contains(report_on(puzzle_from(text, 4, "true"), RINGPROOF_TEXT),
                    "FAIL puzzle.yaml: a win takes 3 moves where par is 4");
    assert_contains(report_on(puzzle_from(text, 3, "false"), RINGPROOF_TEXT),
                    "a win takes 5 moves where par is 3");
    assert_contains(report_on(puzzle_from(text, 4, "true"), RINGPROOF_GITHUB),
                    "line=4,col=1,title=Win is not on par");
}

static void turning_past_the_solution_is_a_trap(void **unused) {
    (void)unused;
    const char *text = "solutions: [[0, 0]]\ninitial: [6, 0]\nreversible: false\ntraps: %s\n" RINGS(
        "travel: 6..%d, ");
    assert_contains(report_on(puzzle_from(text, "fail", 0), RINGPROOF_TEXT), "PASS");
    assert_contains(report_on(puzzle_from(text, "fail", 2), RINGPROOF_TEXT),
                    "FAIL puzzle.yaml: a trap after 3 moves");
    assert_contains(report_on(puzzle_from(text, "fail", 2), RINGPROOF_SARIF),
                    "Steps: turn ring 1 clockwise 3.");
    assert_contains(report_on(puzzle_from(text, "fail", 2), RINGPROOF_JUNIT),
                    "<failure type=\"trap\"");
    assert_contains(report_on(puzzle_from(text, "allowed", 2), RINGPROOF_JSON), "\"ok\": true");
    assert_contains(report, "\"moves\": 2, \"trap_moves\": 3");
}

/* From 1, three steps back would end between the stops, but pass one on the way. */
static void a_move_cannot_jump_a_stop(void **unused) {
    (void)unused;
    const char *text = "initial: [1, 0]\nmoves: [[-3, 0], [%d, 0]]\nreversible: false\nsolutions: "
                       "[[0, 0]]\n" RINGS("travel: 0..7, ");
    assert_contains(report_on(puzzle_from(text, 2), RINGPROOF_TEXT), "2 moves: move 2, move 1");
    assert_contains(report_on(puzzle_from(text, 7), RINGPROOF_TEXT),
                    "the moves reach 1 of 8 settings");
}

static void a_repeated_move_is_told_once_with_its_count(void **unused) {
    (void)unused;
    report_on(puzzle_from("initial: [2, 0]\nmoves: [[2, 0]]\nreversible: false\n"
                          "solutions: [[0, 0]]\n" RINGS("")),
              RINGPROOF_TEXT);
    assert_contains(report, "make move 1 (3 times), which turns ring 1 clockwise 6");
}

/* Gate B stands open for the key, until A takes it. */
static void a_gate_shuts_behind_a_spent_key(void **unused) {
    (void)unused;
    const char *text = "legend: {A: {spends: true}, B: {needs: a}}\nrings: [{positions: 1, map: "
                       "[\"a###\", \"%c###\", \".###\", \"%c###\"]}]";
    assert_string_equal(solved_states(puzzle_from(text, 'B', 'A')), "0");
    assert_string_equal(solved_states(puzzle_from(text, 'A', 'B')), "");
}

static void a_route_pays_only_for_the_gates_that_it_can(void **unused) {
    (void)unused;
    /* The short way has two gates, and there is one key. */
    report_on(puzzle_from("legend: {A: {spends: true}, B: {needs: a, spends: true}, C: {needs: a, "
                          "spends: true}}\n"
                          "rings: [{positions: 1, map: [\"..a.####\", \"A##.####\", \"B##C####\", "
                          "\".##.####\"]}]"),
              RINGPROOF_TEXT);
    assert_contains(report, "open gate C of ring 1, which spends `a`");
    assert_lacks(report, "open gate A");
    assert_contains(report, "              take the key `a`\n");
}

static void a_wrong_gate_is_a_trap_only_in_an_intended_state(void **unused) {
    (void)unused;
    const char *text = "%s: [[0]]\nlegend: {A: {spends: true}, B: {needs: a, spends: "
                       "true}}\nrings: [{positions: 1, map: [\"a..#\", \"A#B#\", \".###\"]}]";
    assert_contains(report_on(puzzle_from(text, "solutions"), RINGPROOF_TEXT),
                    "a trap after 0 moves");
    assert_contains(report, "open gate B of ring 1");
    assert_contains(report_on(puzzle_from(text, "allowed"), RINGPROOF_TEXT), "PASS");
}

/* The decoy's niche faces the rim's second door only over part of the intended route's angles. */
static void a_wrong_gate_is_found_at_any_angle_of_an_intended_route(void **unused) {
    (void)unused;
    const char *text =
        "solutions: [[0, 0]]\nlegend: {A: {spends: true}, B: {needs: a, spends: true}}\nrings:\n"
        "  - {positions: free, map: [\"a###B###\", \"A#######\"]}\n  - {positions: 1, map: "
        "\"%s\"}\n";
    assert_contains(report_on(puzzle_from(text, ".#######"), RINGPROOF_TEXT), "PASS");
    assert_contains(report_on(puzzle_from(text, ".####.##"), RINGPROOF_TEXT),
                    "a trap after 0 moves");
}

static void a_rider_turns_a_free_ring_at_no_cost(void **unused) {
    (void)unused;
    const char *text =
        "walker: rides\n%s\nrings:\n  - {positions: 1, angle: 180, map: \".#######\"}\n  - "
        "{positions: free, map: \".#######\"}\n  - {positions: 1, map: \".#######\"}\n";
    assert_contains(report_on(puzzle_from(text, ""), RINGPROOF_TEXT),
                    "PASS puzzle.yaml: won in 0 moves");
    assert_contains(report, "turn ring 2 to 180°");
    assert_contains(report, "the raster replayed the steps");
}

static void the_sample_has_a_trap_that_a_second_key_mends(void **unused) {
    (void)unused;
    Error error;
    ringproof_puzzle *puzzle = ringproof_open(SAMPLES_DIR "/ferry.yaml", &error);
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){0});
    const ringproof_sequence *trap = ringproof_sequence_to(result, RINGPROOF_TRAP);
    const ringproof_step *last = &trap->steps[trap->step_count - 1];
    assert_true(ringproof_was_played(result) && !ringproof_passed(result) && trap->replayed);
    assert_true(last->kind == RINGPROOF_STEP_OPEN && last->ring == 1 && trap->moves == 7);
    assert_null(ringproof_warning(result, 0));
    ringproof_result_free(result);

    int rows, columns;
    char cells[5 * 24];
    memcpy(cells, ringproof_map(puzzle, 1, &rows, &columns), sizeof cells);
    cells[3 * 24 + 12] = 'a';
    assert_true(ringproof_replace_map(puzzle, 1, cells, sizeof cells, &error));
    assert_contains(report_on(puzzle, RINGPROOF_TEXT), "won in 7 moves, with no trap");
}

/* The gate and the floor beside it are one door, across the top. */
static void a_win_names_no_gate_that_it_only_walks_past(void **unused) {
    (void)unused;
    report_on(puzzle_from("par: 0\nrings: [{positions: 1, map: [\".##A\", \"a###\", \".###\"]}]"),
              RINGPROOF_TEXT);
    assert_lacks(report, "gate A");
    assert_contains(report, "the raster replayed the steps");
}

static void a_pass_that_may_mislead_gets_a_warning(void **unused) {
    (void)unused;
    assert_contains(warnings_about(puzzle_from("walker: rides\n" RINGS(""))), "won without a move");
    assert_string_equal(warnings_about(puzzle_from("walker: rides\ninitial: [2, 0]\n" RINGS(""))),
                        "");
    assert_contains(
        warnings_about(puzzle_from(
            "walker: rides\ninitial: [2, 0]\nsolutions: [[0, 0]]\nallowed: [[1..3, 0]]\n" RINGS(
                ""))),
        "no win counts as a bypass");
    assert_contains(
        warnings_about(puzzle_from(
            "legend: {A: {spends: true}}\nrings: [{positions: 1, map: [a#, A#, .#, A#]}]")),
        "stands in 2 places");
}

/* Ring 2 must go through position 5 to come to 0. The free ring lets the rest go unset. */
static void a_run_of_moves_through_an_allowed_state_is_no_bypass(void **unused) {
    (void)unused;
    const char *text =
        "walker: rides\nreversible: false\ninitial: [90, 3, 0]\nsolutions: [[0, 0, 0]]\nallowed: "
        "[%s]\nrings:\n"
        "  - {positions: free, map: \".#######\"}\n  - {positions: 8, map: [\".#######\", "
        "\".....###\", \"####.###\"]}\n  - {positions: 1, map: \".#######\"}\n";
    Error error;
    ringproof_puzzle *puzzle = puzzle_from(text, "[any, 5, 0]");
    assert_null(ringproof_verify(puzzle, &(ringproof_options){0}, &error));
    assert_contains(error.message, "it cannot be told");
    ringproof_close(puzzle);
    assert_contains(report_on(puzzle_from(text, ""), RINGPROOF_TEXT), "a bypass in 5 moves");
}

static void an_unfinished_search_is_no_pass(void **unused) {
    (void)unused;
    for (int rings = 4; rings <= 20; rings += 16) {
        Text text = {0};
        text_repeat(&text,
                    "  - {positions: 64, map: \".#######\"}\n"
                    "  - {positions: 64, map: \"####.###\"}\n",
                    rings / 2);
        ringproof_puzzle *puzzle = puzzle_from("walker: rides\nrings:\n%s", text_string(&text));
        Error error;
        assert_null(ringproof_verify(
            puzzle, &(ringproof_options){RINGPROOF_GRAPH, .max_memory = 4 << 20}, &error));
        assert_int_equal(error.kind, RINGPROOF_OVER_LIMIT);
        assert_contains(error.message, "memory cap");
        ringproof_close(puzzle);
        text_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_contradiction_is_refused_at_its_line),
        cmocka_unit_test(a_win_must_be_on_par),
        cmocka_unit_test(turning_past_the_solution_is_a_trap),
        cmocka_unit_test(a_move_cannot_jump_a_stop),
        cmocka_unit_test(a_repeated_move_is_told_once_with_its_count),
        cmocka_unit_test(a_gate_shuts_behind_a_spent_key),
        cmocka_unit_test(a_route_pays_only_for_the_gates_that_it_can),
        cmocka_unit_test(a_wrong_gate_is_a_trap_only_in_an_intended_state),
        cmocka_unit_test(a_wrong_gate_is_found_at_any_angle_of_an_intended_route),
        cmocka_unit_test(a_rider_turns_a_free_ring_at_no_cost),
        cmocka_unit_test(the_sample_has_a_trap_that_a_second_key_mends),
        cmocka_unit_test(a_win_names_no_gate_that_it_only_walks_past),
        cmocka_unit_test(a_pass_that_may_mislead_gets_a_warning),
        cmocka_unit_test(a_run_of_moves_through_an_allowed_state_is_no_bypass),
        cmocka_unit_test(an_unfinished_search_is_no_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
