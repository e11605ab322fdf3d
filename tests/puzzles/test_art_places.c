/* Start and goal: outside, the centre, and points. */
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#define LOCK "image: board.png\ncuts: split\nrings: [{positions: 4, radii: [24, 44]}]\n"

enum { SIZE = 160 };

/* A ring with its door at the top, inside a wall of the board with its door on the right. */
static Sketch lock(void) {
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_gate(&board, 30, 44, 0, PAPER);
    sketch_gate(&board, 44, 56, 90, PAPER);
    return board;
}

static void save_lock(void) {
    Sketch board = lock();
    sketch_save(&board, "board.png");
}

static void rings_turn_clockwise_on_screen_unless_told_otherwise(void **state) {
    (void)state;
    save_lock();
    assert_string_equal(solved_states(puzzle_from(LOCK)), "1");
    assert_string_equal(solved_states(puzzle_from(LOCK "direction: counterclockwise")), "3");
}

static void start_and_goal_may_be_anywhere(void **state) {
    (void)state;
    save_lock();
    assert_string_equal(solved_states(puzzle_from(LOCK "start: center\ngoal: outside")), "1");
    assert_string_equal(solved_states(puzzle_from(LOCK "start: [3, 150]\ngoal: [90, 85]")), "1");
    assert_string_equal(solved_states(puzzle_from(LOCK "goal: [130, 80]")), "0 1 2 3");
}

static void a_point_names_the_pixel_that_covers_it(void **state) {
    (void)state;
    Sketch board = lock();
    sketch_box(&board, 10, 20, 1, 1, INK);
    sketch_save(&board, "board.png");
    assert_int_equal(refusal_of(LOCK "start: [10, 20]").line, 5);
    assert_int_equal(refusal_of(LOCK "start: [10.9, 20.9]").line, 5);
    assert_string_equal(solved_states(puzzle_from(LOCK "start: [11, 20]")), "1");
    assert_string_equal(solved_states(puzzle_from(LOCK "start: [10, 19.9]")), "1");
}

static void a_point_that_cannot_be_stood_on_is_refused(void **state) {
    (void)state;
    save_lock();
    Error on_the_board_wall = refusal_of(LOCK "start: [80, 130]");
    assert_contains(on_the_board_wall.message, "start");
    Error on_the_ring_wall = refusal_of(LOCK "goal: [80, 117]");
    assert_contains(on_the_ring_wall.message, "goal");
    assert_int_equal(refusal_of(LOCK "start: [-5, 80]").line, 5);
    assert_int_equal(refusal_of(LOCK "start: [80, 160]").line, 5);

    assert_string_equal(solved_states(puzzle_from(LOCK "start: [80, 138]")), "1");
    assert_int_equal(refusal_of(LOCK "start: [80, 138]\nclearance: 10").line, 5);
}

static void a_walled_up_center_is_refused(void **state) {
    (void)state;
    Sketch board = lock();
    sketch_ring(&board, 0, 10, INK);
    sketch_save(&board, "board.png");
    Error error = refusal_of(LOCK);
    assert_contains(error.message, "goal");
}

static void a_point_on_a_ring_turns_with_it(void **state) {
    (void)state;
    /* It is in the ring's door, which the board's door lets into at position 1 only. */
    Sketch board = lock();
    sketch_ring(&board, 27, 32, INK);
    sketch_save(&board, "board.png");
    assert_string_equal(solved_states(puzzle_from(LOCK "goal: [80, 42]")), "1");
    assert_string_equal(solved_states(puzzle_from(LOCK "start: [80, 42]\ngoal: outside")), "1");
}

/* The inner sprite is mostly floor. The outer one has a block that juts `depth` px in over it, at
 * the right. */
static const char *solved_beside_block(double depth, const char *keys) {
    Sketch inner = sketch_new(SIZE, SIZE, GLASS), outer = sketch_new(SIZE, SIZE, GLASS);
    sketch_ring(&inner, 16, 50, PAPER);
    sketch_arc(&inner, 16, 22, 150, 210, INK);
    sketch_ring(&outer, 50, 66, PAPER);
    sketch_arc(&outer, 50 - depth, 66, 60, 120, INK);
    sketch_save(&inner, "inner.png");
    sketch_save(&outer, "outer.png");
    return solved_states(puzzle_from(
        "%s\nrings: [{positions: 4, image: inner.png}, {positions: 1, image: outer.png}]", keys));
}

static void a_point_covered_only_after_turning_is_unsolved(void **state) {
    (void)state;
    assert_string_equal(solved_beside_block(0, "goal: [0, -46]"), "0,0 1,0 2,0 3,0");
    assert_string_equal(solved_beside_block(0, "goal: [0, -46]\nclearance: 16"), "0,0 2,0 3,0");
    assert_string_equal(solved_beside_block(0, "start: [0, -46]\nclearance: 16"), "0,0 2,0 3,0");
    assert_string_equal(solved_beside_block(20, "goal: [0, -35]"), "0,0 2,0 3,0");
    assert_string_equal(solved_beside_block(20, "start: [0, -35]"), "0,0 2,0 3,0");
}

/* A frame 3 px thick round the lock, with a gap of this width at the bottom. */
static const char *solved_in_frame(int gap, int clearance) {
    Sketch board = lock();
    sketch_box(&board, 0, 0, SIZE, 3, INK);
    sketch_box(&board, 0, 0, 3, SIZE, INK);
    sketch_box(&board, SIZE - 3, 0, 3, SIZE, INK);
    sketch_box(&board, 0, SIZE - 3, SIZE, 3, INK);
    sketch_box(&board, 20, SIZE - 3, gap, 3, PAPER);
    sketch_box(&board, 100, 0, 10, 1, PAPER);
    sketch_save(&board, "board.png");
    return solved_states(puzzle_from(LOCK "clearance: %d", clearance));
}

static void outside_is_the_edge_of_the_image(void **state) {
    (void)state;
    assert_string_equal(solved_in_frame(0, 0), "");
    assert_string_equal(solved_in_frame(4, 0), "1");
    assert_string_equal(solved_in_frame(10, 6), "1");
}

/* A wall from the top of the picture down to `gap` px from its bottom parts start and goal. */
static const char *solved_round_fence(int gap, int clearance) {
    Sketch board = sketch_new(SIZE + 60, SIZE, PAPER);
    sketch_box(&board, 30, 0, 4, SIZE - gap, INK);
    sketch_save(&board, "board.png");
    return solved_states(puzzle_from(LOCK "start: [15, 30]\nclearance: %d", clearance));
}

static void the_walker_cannot_leave_the_image(void **state) {
    (void)state;
    assert_string_equal(solved_round_fence(0, 0), "");
    assert_string_equal(solved_round_fence(4, 0), "0 1 2 3");
    assert_string_equal(solved_round_fence(8, 12), "");
    assert_string_equal(solved_round_fence(16, 12), "0 1 2 3");
}

/* The ring fills the picture from side to side, and leaves the board only the corners. */
static const char *solved_edge_to_edge(Pixel corners, int clearance) {
    Sketch board = sketch_new(120, 120, corners);
    sketch_ring(&board, 0, 40, PAPER);
    sketch_gate(&board, 40, 60, 0, PAPER);
    sketch_save(&board, "board.png");
    return solved_states(puzzle_from(
        "image: board.png\ncuts: split\nclearance: %d\nrings: [{positions: 8, radii: [30, 60]}]",
        clearance));
}

static void a_band_may_touch_the_edge(void **state) {
    (void)state;
    for (int clearance = 0; clearance <= 6; clearance += 6) {
        assert_string_equal(solved_edge_to_edge(PAPER, clearance), "0 1 2 3 4 5 6 7");
        assert_string_equal(solved_edge_to_edge(INK, clearance), "0 2 4 6");
    }
}

static void without_an_image_the_floor_is_endless(void **state) {
    (void)state;
    Sketch sprite = sketch_new(90, 90, GLASS);
    sketch_gate(&sprite, 30, 44, 0, PAPER);
    sketch_save(&sprite, "ring.png");
#define SPRITE "rings: [{positions: 3, image: ring.png}]\n"
    assert_string_equal(solved_states(puzzle_from(SPRITE "start: [-300, 200]")), "0 1 2");
    /* However wide the walker, there is room to pass round the ring. */
    assert_string_equal(
        solved_states(puzzle_from(SPRITE "clearance: 40\nstart: [-70, 0]\ngoal: [70, 0]")),
        "0 1 2");
    assert_string_equal(solved_states(puzzle_from(SPRITE "clearance: 40")), "");
    /* The centre is [0, 0] unless the file moves it. */
    assert_int_equal(refusal_of(SPRITE "start: [0, 37]").line, 3);
    assert_string_equal(solved_states(puzzle_from(SPRITE "start: [0, 37]\ncenter: [0, 100]")),
                        "0 1 2");
}

/* The rings are set from the start's outwards, so the goal's is not the last. */
static void start_and_goal_may_both_lie_on_rings_that_turn(void **unused) {
    (void)unused;
    Sketch sketch = sketch_new(200, 200, PAPER);
    sketch_ring(&sketch, 80, 84, INK);
    sketch_save(&sketch, "maze.png");
    ringproof_puzzle *puzzle =
        puzzle_from("image: maze.png\nstart: [100, 45]\ngoal: [100, 75]\nrings:\n- {positions: 8, "
                    "radii: [10, 40]}\n"
                    "- {positions: 8, radii: [40, 70]}\n- {positions: 8, radii: [70, 95]}");
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.engine = RINGPROOF_RASTER});
    assert_int_equal(verdict_count(result, RINGPROOF_SOLVED), 512);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(start_and_goal_may_both_lie_on_rings_that_turn),
        cmocka_unit_test(rings_turn_clockwise_on_screen_unless_told_otherwise),
        cmocka_unit_test(start_and_goal_may_be_anywhere),
        cmocka_unit_test(a_point_names_the_pixel_that_covers_it),
        cmocka_unit_test(a_point_that_cannot_be_stood_on_is_refused),
        cmocka_unit_test(a_walled_up_center_is_refused),
        cmocka_unit_test(a_point_on_a_ring_turns_with_it),
        cmocka_unit_test(a_point_covered_only_after_turning_is_unsolved),
        cmocka_unit_test(outside_is_the_edge_of_the_image),
        cmocka_unit_test(the_walker_cannot_leave_the_image),
        cmocka_unit_test(a_band_may_touch_the_edge),
        cmocka_unit_test(without_an_image_the_floor_is_endless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
