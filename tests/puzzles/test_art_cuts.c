/* How a flat picture is parted into rings. */
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/two_ways.h"
#include "tests/helpers/verdict.h"

#define SHARED "cuts: shared"
#define SPLIT "cuts: split"
#define JUDGED ""
#define EVERY_STATE "0,0 1,0 2,0 3,0"

enum { SIZE = 180 };

/* Two rings that meet at radius 50. */
static ringproof_puzzle *two_rings(const char *cuts) {
    return puzzle_from("image: board.png\n%s\nrings:\n"
                       "- {positions: 4, radii: [20, 50]}\n- {positions: 1, radii: [50, 80]}",
                       cuts);
}

/* One ring that meets the board at radius 50. */
static ringproof_puzzle *one_ring(const char *cuts) {
    return puzzle_from("image: board.png\n%s\nrings: [{positions: 4, radii: [20, 50]}]", cuts);
}

/* One wall, with its door at the top. */
static void save_line(double inner, double outer) {
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_gate(&board, inner, outer, 0, PAPER);
    sketch_save(&board, "board.png");
}

/* Two walls that touch at a radius. Position 1 takes the inner door to the outer one. */
static void save_rims(double thickness, double touching_at) {
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_gate(&board, touching_at - thickness, touching_at, 0, PAPER);
    sketch_gate(&board, touching_at, touching_at + thickness, 90, PAPER);
    sketch_save(&board, "board.png");
}

static void a_shared_line_goes_to_both_sides(void **state) {
    (void)state;
    save_line(49, 51);
    assert_string_equal(solved_states(two_rings(SHARED)), "0,0");
    assert_string_equal(solved_states(one_ring(SHARED)), "0");
}

static void a_line_is_shared_from_up_to_2_px_away(void **state) {
    (void)state;
    save_line(50.5, 52);
    assert_string_equal(solved_states(two_rings(SHARED)), "0,0");
    save_line(48, 49.5);
    assert_string_equal(solved_states(two_rings(SHARED)), "0,0");
    save_line(53, 55);
    assert_string_equal(solved_states(two_rings(SHARED)), EVERY_STATE);
    save_line(45, 47);
    assert_string_equal(solved_states(two_rings(SHARED)), EVERY_STATE);
}

static void a_split_cut_leaves_each_ring_its_own_rim(void **state) {
    (void)state;
    for (int thickness = 3; thickness <= 6; thickness++) {
        save_rims(thickness, 50);
        assert_string_equal(solved_states(two_rings(SPLIT)), "1,0");
        assert_string_equal(solved_states(one_ring(SPLIT)), "1");
        /* Shared, each rim would shut the other's door. */
        assert_string_equal(solved_states(two_rings(SHARED)), "");
    }
}

static void a_split_cut_forgives_art_that_strays_over_it(void **state) {
    (void)state;
    save_rims(10, 51.5);
    assert_string_equal(solved_states(two_rings(SPLIT)), "1,0");
    save_rims(10, 48.5);
    assert_string_equal(solved_states(two_rings(SPLIT)), "1,0");
}

static void a_groove_along_a_split_cut_is_neither_corridor_nor_wall(void **state) {
    (void)state;
    const Pixel colors[] = {PAPER, INK};
    for (int i = 0; i < 2; i++) {
        Sketch board = sketch_new(SIZE, SIZE, PAPER);
        sketch_gate(&board, 40, 50, 0, PAPER);
        sketch_gate(&board, 50, 60, 90, PAPER);
        sketch_ring(&board, 48.5, 51.5, colors[i]);
        sketch_save(&board, "board.png");
        assert_string_equal(solved_states(two_rings(SPLIT)), "1,0");
    }
}

static void bands_with_a_crack_between_them_meet(void **state) {
    (void)state;
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_gate(&board, 36, 48.5, 0, PAPER);
    sketch_gate(&board, 51.5, 64, 90, PAPER);
    sketch_save(&board, "board.png");
    assert_string_equal(solved_states(puzzle_from("image: board.png\nrings:\n"
                                                  "- {positions: 4, radii: [20, 48.5]}\n"
                                                  "- {positions: 1, radii: [51.5, 80]}")),
                        "1,0");
}

static void a_lone_line_is_judged_shared(void **state) {
    (void)state;
    save_line(49, 51);
    assert_string_equal(solved_states(two_rings(JUDGED)), "0,0");
    assert_contains(readings_of(two_rings(JUDGED)), "shared");
    assert_string_equal(doubts_about(two_rings(JUDGED)), "");
    assert_string_equal(readings_of(two_rings(SHARED)), "");
}

static void thick_rims_are_judged_split(void **state) {
    (void)state;
    save_rims(14, 50);
    assert_string_equal(solved_states(two_rings(JUDGED)), "1,0");
    assert_contains(readings_of(two_rings(JUDGED)), "split");
    assert_lacks(readings_of(two_rings(JUDGED)), "shared");
    assert_string_equal(doubts_about(two_rings(JUDGED)), "");
}

static void each_cut_is_judged_by_itself(void **state) {
    (void)state;
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_gate(&board, 29, 31, 0, PAPER);
    sketch_gate(&board, 46, 60, 0, PAPER);
    sketch_gate(&board, 60, 74, 180, PAPER);
    sketch_save(&board, "board.png");
    assert_string_equal(solved_states(puzzle_from("image: board.png\nrings:\n"
                                                  "- {positions: 4, radii: [14, 30]}\n"
                                                  "- {positions: 4, radii: [30, 60]}\n"
                                                  "- {positions: 1, radii: [60, 84]}")),
                        "2,2,0");
}

/* They look much like one thick line, and read as one they would hide the solution. */
static void thin_rims_keep_their_own_doors(void **state) {
    (void)state;
    for (int halves = 3; halves <= 18; halves++) {
        save_rims(halves / 2.0, 50);
        assert_string_equal(solved_states(two_rings(JUDGED)), "1,0");
        assert_string_equal(solved_states(two_rings(SPLIT)), "1,0");
        assert_string_equal(doubts_about(two_rings(JUDGED)), "");
    }
}

/* The pixel grid pinches the groove between them shut here and there. */
static void a_line_just_beyond_two_rims_changes_nothing(void **state) {
    (void)state;
    enum { FINE = TWO_WAYS_FINE };
    for (int groove = FINE; groove <= 3 * FINE; groove++) {
        Sketch board = sketch_new(FINE * SIZE, FINE * SIZE, PAPER);
        sketch_ring(&board, FINE * 47, FINE * 53, INK);
        sketch_ring(&board, FINE * 53 + groove, FINE * 56 + groove, INK);
        sketch_spoke(&board, FINE * 46, FINE * 50, 0, FINE * 12, PAPER);
        sketch_spoke(&board, FINE * 50, FINE * 60, 90, FINE * 12, PAPER);
        two_ways_save(&board, "board.png");
        assert_string_equal(solved_states(two_rings(JUDGED)), "1,0");
        assert_string_equal(doubts_about(two_rings(JUDGED)), "");
    }
}

/* Two rims of 1 px, or a line of 2 px that is a little uneven. */
static void a_cut_that_fits_both_readings_is_in_doubt(void **state) {
    (void)state;
    save_rims(1, 50);
    assert_contains(doubts_about(two_rings(JUDGED)), "cut 5: The wall at radius 50");
    assert_string_equal(doubts_about(two_rings(SHARED)), "");
    assert_string_equal(doubts_about(two_rings(SPLIT)), "");
    save_line(48, 50);
    assert_contains(doubts_about(two_rings(JUDGED)), "lies on one side of the cut");
}

/* The outer rim's second door leaves one row of pixels, in the very middle of the wall. */
static void a_half_door_that_the_pixel_grid_hides_is_in_doubt(void **state) {
    (void)state;
    Sketch board = sketch_new(SIZE + 1, SIZE + 1, PAPER);
    sketch_gate(&board, 49.1, 51.1, 0, PAPER);
    sketch_spoke(&board, 50.1, 51.1, 90, 12, PAPER);
    sketch_save(&board, "board.png");
    assert_contains(doubts_about(two_rings(JUDGED)), "may be two rims. As two rims, [1, 0] is");
    assert_string_equal(solved_states(two_rings(SPLIT)), "0,0 1,0");
}

static void a_cut_that_misses_where_the_rims_part_is_in_doubt(void **state) {
    (void)state;
    save_rims(12, 56);
    assert_contains(doubts_about(two_rings(JUDGED)), "two rims that part at 56");
}

static void a_corridor_along_a_cut_stays_open(void **state) {
    (void)state;
    for (int halves = 5; halves <= 16; halves++)
        for (int aside = -4; aside <= 4; aside++) {
            double middle = 50 + aside / 4.0, half = halves / 4.0;
            Sketch board = sketch_new(SIZE, SIZE, PAPER);
            sketch_gate(&board, middle - half - 5, middle - half, 0, PAPER);
            sketch_gate(&board, middle + half, middle + half + 5, 90, PAPER);
            sketch_save(&board, "board.png");
            assert_string_equal(solved_states(two_rings(JUDGED)), EVERY_STATE);
        }
}

static void a_rim_that_is_left_on_the_board_is_in_doubt(void **state) {
    (void)state;
    save_line(49, 51);
    assert_string_equal(solved_states(one_ring(JUDGED)), "0");
    assert_contains(doubts_about(one_ring(JUDGED)), "rim 4: The radius 50 leaves the rim");
    save_line(19, 21);
    assert_contains(doubts_about(one_ring(JUDGED)), "The radius 20 leaves the rim");
}

static void a_rim_that_ends_on_the_cut_turns_whole(void **state) {
    (void)state;
    for (int thickness = 1; thickness <= 6; thickness++) {
        Sketch board = sketch_new(SIZE, SIZE, PAPER);
        sketch_gate(&board, 20, 20 + thickness, 0, PAPER);
        sketch_gate(&board, 50 - thickness, 50, 0, PAPER);
        sketch_arc(&board, 6, 12, 30, 300, INK); /* an ornament */
        sketch_save(&board, "board.png");
        assert_string_equal(solved_states(one_ring(JUDGED)), "0 1 2 3");
        assert_string_equal(doubts_about(one_ring(JUDGED)), "");
    }
}

static void bands_cut_from_the_image_may_not_overlap(void **state) {
    (void)state;
    save_line(49, 51);
    Error error = refusal_of("image: board.png\nrings:\n"
                             "- {positions: 4, radii: [20, 51]}\n"
                             "- {positions: 1, radii: [50, 80]}");
    assert_contains(error.message, "overlap");
    assert_int_equal(error.line, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shared_line_goes_to_both_sides),
        cmocka_unit_test(a_line_is_shared_from_up_to_2_px_away),
        cmocka_unit_test(a_split_cut_leaves_each_ring_its_own_rim),
        cmocka_unit_test(a_split_cut_forgives_art_that_strays_over_it),
        cmocka_unit_test(a_groove_along_a_split_cut_is_neither_corridor_nor_wall),
        cmocka_unit_test(bands_with_a_crack_between_them_meet),
        cmocka_unit_test(a_lone_line_is_judged_shared),
        cmocka_unit_test(thick_rims_are_judged_split),
        cmocka_unit_test(each_cut_is_judged_by_itself),
        cmocka_unit_test(thin_rims_keep_their_own_doors),
        cmocka_unit_test(a_line_just_beyond_two_rims_changes_nothing),
        cmocka_unit_test(a_cut_that_fits_both_readings_is_in_doubt),
        cmocka_unit_test(a_half_door_that_the_pixel_grid_hides_is_in_doubt),
        cmocka_unit_test(a_cut_that_misses_where_the_rims_part_is_in_doubt),
        cmocka_unit_test(a_corridor_along_a_cut_stays_open),
        cmocka_unit_test(a_rim_that_is_left_on_the_board_is_in_doubt),
        cmocka_unit_test(a_rim_that_ends_on_the_cut_turns_whole),
        cmocka_unit_test(bands_cut_from_the_image_may_not_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
