/* A way 4 px wider than the clearance is always found, and one 4 px narrower never is. */
#include "support/numbers.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <math.h>

enum { SIZE = 220, SEAM = 60, SLACK = 4 };

static const double CLEARANCES[] = {0, 1, 5, 8.5, 14};

static void a_door_is_judged_alike_at_every_angle(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(CLEARANCES); i++)
        for (int slack = -SLACK; slack <= SLACK; slack += 2 * SLACK) {
            Sketch board = sketch_new(SIZE, SIZE, PAPER);
            sketch_ring(&board, 55, 65, INK);
            sketch_spoke(&board, 55, 65, 17.0 * (double)i, CLEARANCES[i] + slack, PAPER);
            sketch_save(&board, "board.png");
            ringproof_puzzle *puzzle = puzzle_from(
                "image: board.png\nclearance: %g\nrings: [{positions: 11, radii: [40, 80]}]",
                CLEARANCES[i]);
            assert_string_equal(solved_states(puzzle), slack > 0 ? "0 1 2 3 4 5 6 7 8 9 10" : "");
        }
}

/* Two doors of 60 degrees slide past each other, a degree at a time. */

enum { DOOR = 60 };

static void draw_wide_gate(Sketch *sketch, double inner, double outer) {
    sketch_ring(sketch, inner, outer, INK);
    sketch_arc(sketch, inner, outer, 0, DOOR, PAPER);
}

/* Between the two corners that bound the way; negative once the wall ends overlap. */
static double way_width(int degrees) {
    int overlap = DOOR - MIN(degrees, 360 - degrees);
    return 2 * SEAM * sin(overlap * FULL_TURN / 720);
}

static void assert_found_by_width(const ringproof_puzzle *puzzle, ringproof_engine engine,
                                  double clearance) {
    ringproof_result *result =
        verdict_on(puzzle, (ringproof_options){.engine = engine, .limit = RINGPROOF_LIST_ALL});
    bool solved[360] = {false};
    ringproof_state state;
    for (size_t i = 0; ringproof_listed(result, RINGPROOF_SOLVED, i, &state); i++)
        solved[state.positions[0]] = true;
    ringproof_result_free(result);
    for (int degrees = 0; degrees < 360; degrees++) {
        double slack = way_width(degrees) - clearance;
        if (fabs(slack) >= SLACK && solved[degrees] != (slack > 0))
            fail_msg("engine %d misjudges a way of %.1f px at %d degrees, with clearance %g",
                     engine, way_width(degrees), degrees, clearance);
    }
}

static void assert_sliding_doors(const char *keys, const char *inner, const char *outer) {
    for (size_t i = 0; i < LENGTH(CLEARANCES); i++) {
        ringproof_puzzle *puzzle =
            puzzle_from("%s\nclearance: %g\nrings: [{positions: 360, %s}, {positions: 1, %s}]",
                        keys, CLEARANCES[i], inner, outer);
        assert_found_by_width(puzzle, RINGPROOF_RASTER, CLEARANCES[i]);
        assert_found_by_width(puzzle, RINGPROOF_GRAPH, CLEARANCES[i]);
        ringproof_close(puzzle);
    }
}

static void check_flat_doors(const char *keys, double half_thickness) {
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    draw_wide_gate(&board, SEAM - half_thickness, SEAM + half_thickness);
    sketch_save(&board, "board.png");
    assert_sliding_doors(keys, "radii: [30, 60]", "radii: [60, 90]");
}

static void check_sprite_doors(double crack) {
    Sketch inner = sketch_new(SIZE, SIZE, GLASS), outer = sketch_new(SIZE + 1, SIZE + 1, GLASS);
    draw_wide_gate(&inner, SEAM - 12, SEAM - crack / 2);
    draw_wide_gate(&outer, SEAM + crack / 2, SEAM + 12);
    sketch_save(&inner, "inner.png");
    sketch_save(&outer, "outer.png");
    assert_sliding_doors("", "image: inner.png", "image: outer.png");
}

static void doors_slide_along_a_split_cut(void **state) {
    (void)state;
    check_flat_doors("image: board.png\ncuts: split", 12);
    check_flat_doors("image: board.png\ncuts: split", 3);
}

static void doors_slide_along_a_shared_cut(void **state) {
    (void)state;
    check_flat_doors("image: board.png\ncuts: shared", 1);
}

static void doors_slide_between_sprites(void **state) {
    (void)state;
    check_sprite_doors(0);
    check_sprite_doors(3);
}

static void doors_slide_in_rims_that_overlap(void **state) {
    (void)state;
    check_sprite_doors(-6);
}

/* Neither half is wide enough by itself. The doors face each other only at position 2. */
static void a_corridor_cut_down_its_middle_counts_whole(void **state) {
    (void)state;
    static const char *const CUTS[] = {"cuts: split", "cuts: shared", ""};
    enum { CLEARANCE = 12 };
    for (int slack = -SLACK; slack <= SLACK; slack += 2 * SLACK) {
        double half = (CLEARANCE + slack) / 2.0;
        Sketch board = sketch_new(SIZE, SIZE, PAPER);
        sketch_ring(&board, 40, 80, INK);
        sketch_ring(&board, SEAM - half, SEAM + half, PAPER);
        sketch_spoke(&board, 40, SEAM, 0, 20, PAPER);
        sketch_spoke(&board, SEAM, 80, 180, 20, PAPER);
        sketch_save(&board, "board.png");
        for (size_t i = 0; i < LENGTH(CUTS); i++) {
            ringproof_puzzle *puzzle =
                puzzle_from("image: board.png\n%s\nclearance: %d\nrings:\n"
                            "- {positions: 4, radii: [30, 60]}\n- {positions: 1, radii: [60, 90]}",
                            CUTS[i], CLEARANCE);
            assert_string_equal(solved_states(puzzle), slack > 0 ? "0,0 1,0 2,0 3,0" : "2,0");
        }
    }
}

/* The whole corridor belongs to the inner ring, but one of its sides is the outer ring's wall. */
static void a_wall_narrows_the_corridor_across_the_seam(void **state) {
    (void)state;
    for (int slack = -SLACK; slack <= SLACK; slack += 2 * SLACK) {
        Sketch inner = sketch_new(SIZE, SIZE, GLASS), outer = sketch_new(SIZE, SIZE, GLASS);
        sketch_ring(&inner, 30, SEAM, PAPER);
        sketch_arc(&inner, 30, SEAM - (10 + slack), 20, 340, INK);
        sketch_ring(&outer, SEAM, 80, INK);
        sketch_spoke(&outer, SEAM, 80, 180, 20, PAPER);
        sketch_save(&inner, "inner.png");
        sketch_save(&outer, "outer.png");
        ringproof_puzzle *puzzle = puzzle_from(
            "clearance: 10\n"
            "rings: [{positions: 4, image: inner.png}, {positions: 1, image: outer.png}]");
        assert_string_equal(solved_states(puzzle), slack > 0 ? "0,0 1,0 2,0 3,0" : "2,0");
    }
}

/* A square walker would stick in this gap, which is 4 px to spare along the diagonal only. */
static void the_walker_is_round(void **state) {
    (void)state;
    for (int gap = 11; gap <= 17; gap += 6) {
        Sketch board = sketch_new(SIZE, SIZE, PAPER);
        sketch_box(&board, 0, 30, 100, 4, INK);
        sketch_box(&board, 100 + gap, 34 + gap, SIZE - 100 - gap, 4, INK);
        sketch_save(&board, "board.png");
        ringproof_puzzle *puzzle = puzzle_from("image: board.png\nclearance: 20\nstart: [200, 20]\n"
                                               "rings: [{positions: 2, radii: [20, 30]}]");
        assert_string_equal(solved_states(puzzle), gap * sqrt(2) > 20 ? "0 1" : "");
    }
}

/* The cut takes the last 2 px off a spoke. Turned into the door, that tip blocks it. */
static void the_tip_of_a_wall_that_crosses_a_cut_is_a_wall(void **state) {
    (void)state;
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_ring(&board, SEAM + 4, SEAM + 12, INK);
    sketch_spoke(&board, SEAM, SEAM + 12, 0, 16, PAPER);
    sketch_spoke(&board, SEAM - 1.8, SEAM + 12, 180, 6, INK);
    sketch_save(&board, "board.png");
    assert_string_equal(solved_states(puzzle_from("image: board.png\nclearance: 12\n"
                                                  "rings: [{positions: 2, radii: [0, 60]}]")),
                        "0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tip_of_a_wall_that_crosses_a_cut_is_a_wall),
        cmocka_unit_test(a_door_is_judged_alike_at_every_angle),
        cmocka_unit_test(doors_slide_along_a_split_cut),
        cmocka_unit_test(doors_slide_along_a_shared_cut),
        cmocka_unit_test(doors_slide_between_sprites),
        cmocka_unit_test(doors_slide_in_rims_that_overlap),
        cmocka_unit_test(a_corridor_cut_down_its_middle_counts_whole),
        cmocka_unit_test(a_wall_narrows_the_corridor_across_the_seam),
        cmocka_unit_test(the_walker_is_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
