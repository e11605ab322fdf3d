/* Puzzles that only one of the engines can check. */
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"
#include "verifier/result.h"

#include <stdio.h>

/* `auto` runs `able` alone and says why; asking for the other engine is an error. */
static void assert_needs(const ringproof_puzzle *puzzle, ringproof_engine able) {
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){0});
    assert_int_equal(result->engines, able);
    assert_int_equal(count_capped(result->cross_checked), 0);
    assert_non_null(result->engine_note);
    ringproof_result_free(result);

    const ringproof_engine unable[] = {RINGPROOF_BOTH ^ able, RINGPROOF_BOTH};
    for (int i = 0; i < 2; i++) {
        Error error = {0};
        assert_null(ringproof_verify(puzzle, &(ringproof_options){.engine = unable[i]}, &error));
        assert_int_equal(error.kind, RINGPROOF_WRONG_ENGINE);
    }
}

static void three_sprites_on_one_circle_need_the_raster_if_the_goal_turns(void **state) {
    (void)state;
    for (int ring = 0; ring < 3; ring++) {
        char name[16];
        snprintf(name, sizeof name, "%d.png", ring);
        Sketch sprite = sketch_new(160, 160, GLASS);
        sketch_gate(&sprite, 24 + 6 * ring, 56 + 6 * ring, 90 * ring, PAPER);
        sketch_save(&sprite, name);
    }
    const char *rings = "rings:\n- {positions: 4, image: 0.png}\n- {positions: 4, image: 1.png}\n"
                        "- {positions: 1, image: 2.png}";
    assert_string_equal(solved_states(puzzle_from("%s", rings)), "2,1,0");
    ringproof_puzzle *puzzle = puzzle_from("goal: [0, -27]\n%s", rings);
    assert_needs(puzzle, RINGPROOF_RASTER);
    assert_string_equal(solved_states_by(RINGPROOF_AUTO, puzzle), "2,1,0");
}

static void a_map_too_fine_to_draw_needs_the_graph(void **state) {
    (void)state;
    /* The second door begins one part in 207 million of a turn before the first one ends. */
    static char walls[MAX_MAP_COLUMNS];
    memset(walls, '#', MAX_MAP_COLUMNS - 2);
    ringproof_puzzle *puzzle = puzzle_from(
        "rings:\n- {positions: 4, map: \".%s\"}\n- {positions: 1, map: \"#.%s\"}", walls, walls);
    assert_needs(puzzle, RINGPROOF_GRAPH);
    assert_string_equal(solved_states_by(RINGPROOF_AUTO, puzzle), "0,0");
}

static void otherwise_both_run_on_every_state(void **state) {
    (void)state;
    /* At positions 0 and 2 the doors touch at a point, which does not join them. */
    ringproof_puzzle *puzzle =
        puzzle_from("rings:\n- {positions: 4, map: \".###\"}\n- {positions: 1, map: \"##..####\"}");
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){0});
    assert_int_equal(result->engines, RINGPROOF_BOTH);
    assert_int_equal(count_capped(result->cross_checked), 4);
    assert_null(result->engine_note);
    ringproof_result_free(result);
    assert_string_equal(solved_states(puzzle), "1,0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_sprites_on_one_circle_need_the_raster_if_the_goal_turns),
        cmocka_unit_test(a_map_too_fine_to_draw_needs_the_graph),
        cmocka_unit_test(otherwise_both_run_on_every_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
