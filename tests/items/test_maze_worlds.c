/* playthrough and odds on mazes. */
#include "support/random.h"
#include "support/text.h"
#include "tests/helpers/program.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <jansson.h>
#include <math.h>

enum { POSITIONS = 4 }; /* of each of two rings */

typedef struct {
    int won, won_with_keys, locked_out;
} Tally;

static bool is_winnable(const char *path, const uint16_t *state, Tally *tally) {
    Error error = {0};
    ringproof_world *world = ringproof_world_open(
        path, &(ringproof_world_options){.state = state, .ring_count = 2}, &error);
    assert_non_null(world);
    bool winnable;
    char *report =
        ringproof_playthrough(world, &(ringproof_playthrough_options){0}, &winnable, &error);
    assert_non_null(report);
    tally->won += winnable;
    tally->won_with_keys += winnable && strstr(report, " @ ");
    tally->locked_out += strstr(report, "The goal is locked behind") != NULL;
    assert_lacks(report, "#"); /* the mark of a made-up name */
    free(report);
    ringproof_world_close(world);
    return winnable;
}

/* The raster engine shares nothing with the rooms that a world is made from. */
static void assert_winnable_when_solved(const char *text, Tally *tally) {
    const char *path = scratch_write("maze.yaml", text);
    ringproof_puzzle *puzzle = ringproof_open(path, &(Error){0});
    assert_non_null(puzzle);
    ringproof_result *result = verdict_on(
        puzzle,
        (ringproof_options){.engine = RINGPROOF_RASTER, .limit = RINGPROOF_LIST_ALL, .threads = 1});
    bool solved[POSITIONS][POSITIONS] = {{false}};
    ringproof_state found;
    for (size_t i = 0; ringproof_listed(result, RINGPROOF_SOLVED, i, &found); i++)
        solved[found.positions[0]][found.positions[1]] = true;
    for (int inner = 0; inner < POSITIONS; inner++)
        for (int outer = 0; outer < POSITIONS; outer++)
            assert_int_equal(is_winnable(path, (uint16_t[]){inner, outer}, tally),
                             solved[inner][outer]);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

static void random_maps_are_winnable_when_solved(void **state) {
    (void)state;
    static const char CELLS[] = "########......abcABC";
    Random random = {7};
    Tally tally = {0};
    for (int round = 0; round < 60; round++) {
        Text text = {0};
        text_add(&text, "ringproof: 1\nlegend: {c: {name: a, power: 1}, C: {needs: '2x a; a, b', "
                        "challenge: 2}}\n");
        text_add(&text, round % 2 ? "start: center\ngoal: outside\nrings:\n" : "rings:\n");
        for (int ring = 0; ring < 2; ring++) {
            text_format(&text, "- positions: %d\n  map: |", POSITIONS);
            for (int cell = 0; cell < 3 * 8; cell++)
                text_format(&text, "%s%c", cell % 8 ? "" : "\n    ",
                            CELLS[random_below(&random, sizeof CELLS - 1)]);
            text_add(&text, "\n");
        }
        assert_winnable_when_solved(text_string(&text), &tally);
        text_free(&text);
    }
    assert_true(tally.won_with_keys > 50 && tally.locked_out > 50);
}

/* The key is in a niche of the inner ring, which the outer ring's second way has to meet. */
static void a_picture_is_winnable_when_solved(void **state) {
    (void)state;
    Sketch board = sketch_new(220, 220, PAPER);
    sketch_ring(&board, 20, 100, INK);
    sketch_spoke(&board, 20, 100, 0, 14, PAPER);
    sketch_spoke(&board, 40, 100, 90, 14, PAPER);
    sketch_save(&board, "board.png");
    Tally tally = {0};
    assert_winnable_when_solved(
        "ringproof: 1\nimage: board.png\n"
        "rings: [{positions: 4, radii: [20, 60]}, {positions: 4, radii: [60, 100]}]\n"
        "items: [{name: Key, at: [158, 110], power: 2}]\n"
        "gates: [{at: [110, 75], radius: 10, needs: Key, challenge: 3}]\n",
        &tally);
    assert_int_equal(tally.won_with_keys, 4);
    assert_int_equal(tally.locked_out, 4);
    assert_contains(
        RINGPROOF("playthrough", "maze.yaml", "--state", "0,0").out,
        "the gate at [110, 75] has challenge 3, and the power to be had before it is only 2");
}

#define SHUT_IN "ringproof: 1\nsolutions: [[0]]\nrings: [{positions: 1, map: [b, c, A, a]}]\n"

static void a_locked_maze_names_its_gate(void **state) {
    (void)state;
    scratch_write("shut.yaml",
                  SHUT_IN "legend: {a: {name: Red Key}, A: {needs: 'Red Key, b; 2x c'}}");
    Exit run = RINGPROOF("playthrough", "shut.yaml");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "  Red Key @ ring 1 row 4 column 1 is locked behind Red Key");
    assert_contains(run.out, "stopped at gate A of ring 1, which needs Red Key and b, or 2x c\n");
    assert_contains(RINGPROOF("playthrough", "shut.yaml", "--state", "0,0").err,
                    "each ring: 1, not 2");
    assert_contains(RINGPROOF("playthrough", "shut.yaml", "--state", "1").err,
                    "positions 0 to 0, not 1");
}

static double odds_of(json_t *report, const char *place, const char *item) {
    json_t *odds = json_object_get(json_object_get(json_object_get(report, "odds"), place), item);
    assert_non_null(odds);
    return json_number_value(odds);
}

/* Of six layouts, the four with `a` before its gate can be won. */
static void odds_keep_a_key_before_its_gate(void **state) {
    (void)state;
    scratch_write("shut.yaml", SHUT_IN);
    json_t *report = json_loads(RINGPROOF("odds", "shut.yaml", "--format", "json").out, 0, NULL);
    assert_true(fabs(json_number_value(json_object_get(report, "winnable")) - 4.0 / 6) < 1e-3);
    assert_true(odds_of(report, "ring 1 row 1 column 1", "a") == 0.5);
    assert_true(odds_of(report, "ring 1 row 4 column 1", "a") == 0);
    json_decref(report);
    report = json_loads(
        RINGPROOF("odds", "shut.yaml", "--format", "json", "--seen", "b @ ring 1 row 1 column 1")
            .out,
        0, NULL);
    assert_true(odds_of(report, "ring 1 row 2 column 1", "a") == 1);
    json_decref(report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_maps_are_winnable_when_solved),
        cmocka_unit_test(a_picture_is_winnable_when_solved),
        cmocka_unit_test(a_locked_maze_names_its_gate),
        cmocka_unit_test(odds_keep_a_key_before_its_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
