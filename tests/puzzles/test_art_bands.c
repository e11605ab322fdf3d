/* The bands of sprites, the cracks between them, and the board under and beside them. */
#include "support/numbers.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#define ON_BOARD "image: board.png\nrings: [{positions: 4, image: inner.png}]"
#define PAIR "rings: [{positions: 4, image: inner.png}, {positions: 1, image: outer.png}]"
#define PAIR_WITH_RADII                                                                            \
    "rings:\n- {positions: 4, image: inner.png, radii: [24, 40]}\n"                                \
    "- {positions: 1, image: outer.png, radii: [%g, 70]}"
#define WHITE_FLOOR "floor: {color: \"#ffffff\", tolerance: 0}\n"

enum { SIZE = 160 };

/* Spans 24 to 40, with its door at the top. */
static Sketch inner_sprite(void) {
    Sketch sprite = sketch_new(SIZE, SIZE, GLASS);
    sketch_gate(&sprite, 24, 40, 0, PAPER);
    return sprite;
}

static void save_inner_sprite(void) {
    Sketch sprite = inner_sprite();
    sketch_save(&sprite, "inner.png");
}

/* The outer door is on the right, where position 1 takes the inner one. */
static void save_pair(double gap) {
    save_inner_sprite();
    Sketch sprite = sketch_new(SIZE, SIZE, GLASS);
    sketch_gate(&sprite, 40 + gap, 70, 90, PAPER);
    sketch_save(&sprite, "outer.png");
}

static void save_board_with_wall(double inner, double outer) {
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_ring(&board, inner, outer, INK);
    sketch_save(&board, "board.png");
}

static void margins_of_floor_make_a_corridor(void **state) {
    (void)state;
    for (int quarters = 6; quarters <= 12; quarters++) {
        Sketch inner = sketch_new(SIZE, SIZE, GLASS), outer = sketch_new(SIZE, SIZE, GLASS);
        sketch_ring(&inner, 24, 40, PAPER);
        sketch_gate(&inner, 24, 40 - quarters / 4.0, 0, PAPER);
        sketch_ring(&outer, 40, 70, PAPER);
        sketch_gate(&outer, 40 + quarters / 4.0, 70, 90, PAPER);
        sketch_save(&inner, "inner.png");
        sketch_save(&outer, "outer.png");
        assert_string_equal(solved_states(puzzle_from(PAIR)), "0,0 1,0 2,0 3,0");
        assert_string_equal(solved_states(puzzle_from(WHITE_FLOOR PAIR)), "0,0 1,0 2,0 3,0");
    }
}

static void the_board_is_hidden_under_a_band(void **state) {
    (void)state;
    /* Even where the sprite is transparent. */
    Sketch sprite = sketch_new(SIZE, SIZE, GLASS);
    sketch_gate(&sprite, 24, 40, 0, GLASS);
    sketch_save(&sprite, "inner.png");
    save_board_with_wall(24, 40);
    assert_string_equal(solved_states(puzzle_from(ON_BOARD)), "0 1 2 3");
}

static void the_board_shows_inside_and_outside_a_band(void **state) {
    (void)state;
    save_inner_sprite();
    save_board_with_wall(16, 19);
    assert_string_equal(solved_states(puzzle_from(ON_BOARD)), "");
    save_board_with_wall(45, 48);
    assert_string_equal(solved_states(puzzle_from(ON_BOARD)), "");
}

static void art_outside_its_radii_is_ignored(void **state) {
    (void)state;
    Sketch sprite = inner_sprite();
    sketch_ring(&sprite, 10, 22, INK);
    sketch_ring(&sprite, 42, 60, INK);
    sketch_save(&sprite, "inner.png");
    assert_string_equal(solved_states(puzzle_from("rings: [{positions: 3, image: inner.png}]")),
                        "");
    assert_string_equal(
        solved_states(puzzle_from("rings: [{positions: 3, image: inner.png, radii: [24, 40]}]")),
        "0 1 2");
}

static void stray_specks_do_not_widen_a_band(void **state) {
    (void)state;
    /* A band that reached the speck would hide the wall on the board, and open every state. */
    static const struct {
        int x, y, size;
        double wall;
    } SPECKS[] = {{80, 8, 1, 50}, {2, 2, 2, 50}, {84, 80, 1, 12}};
    for (size_t i = 0; i < LENGTH(SPECKS); i++) {
        save_board_with_wall(SPECKS[i].wall, SPECKS[i].wall + 4);
        Sketch sprite = inner_sprite();
        sketch_box(&sprite, SPECKS[i].x, SPECKS[i].y, SPECKS[i].size, SPECKS[i].size, INK);
        sketch_save(&sprite, "inner.png");
        assert_string_equal(solved_states(puzzle_from(ON_BOARD)), "");
    }
}

static void a_thin_wall_apart_from_the_rest_is_no_speck(void **state) {
    (void)state;
    Sketch sprite = inner_sprite();
    sketch_ring(&sprite, 60, 61, INK);
    sketch_save(&sprite, "inner.png");
    assert_string_equal(solved_states(puzzle_from("rings: [{positions: 5, image: inner.png}]")),
                        "");
}

static void a_crack_is_no_corridor(void **state) {
    (void)state;
    for (int halves = 0; halves <= 6; halves++) {
        save_pair(halves / 2.0);
        assert_string_equal(solved_states(puzzle_from(PAIR)), "1,0");
        assert_string_equal(solved_states(puzzle_from(PAIR_WITH_RADII, 40 + halves / 2.0)), "1,0");
    }
}

static void a_crack_is_no_wall(void **state) {
    (void)state;
    save_board_with_wall(30, 60);
    for (int halves = 0; halves <= 6; halves++) {
        save_pair(halves / 2.0);
        assert_string_equal(solved_states(puzzle_from(WHITE_FLOOR PAIR)), "1,0");
        assert_string_equal(solved_states(puzzle_from("image: board.png\n" PAIR)), "1,0");
        assert_string_equal(
            solved_states(puzzle_from(WHITE_FLOOR PAIR_WITH_RADII, 40 + halves / 2.0)), "1,0");
    }
}

static void a_wider_gap_shows_the_board(void **state) {
    (void)state;
    static const double GAPS[] = {4, 5, 7, 12};
    save_board_with_wall(30, 60);
    for (size_t i = 0; i < LENGTH(GAPS); i++) {
        save_pair(GAPS[i]);
        assert_string_equal(solved_states(puzzle_from(PAIR)), "0,0 1,0 2,0 3,0");
        assert_string_equal(solved_states(puzzle_from("image: board.png\n" PAIR)), "");
    }
}

static void the_board_in_a_gap_stays_put(void **state) {
    (void)state;
    save_pair(14);
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_ring(&board, 30, 60, INK);
    sketch_arc(&board, 30, 60, 70, 200, PAPER);
    sketch_save(&board, "board.png");
    assert_string_equal(solved_states(puzzle_from("image: board.png\n" PAIR)), "1,0 2,0");
}

/* The board has a gate, with its door on the right, that begins `slack` px from the sprite. */
static const char *solved_in_socket(double slack) {
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_gate(&board, 40 + slack, 60, 90, PAPER);
    sketch_save(&board, "board.png");
    return solved_states(puzzle_from(ON_BOARD));
}

static void slack_round_a_sprite_is_no_corridor(void **state) {
    (void)state;
    save_inner_sprite();
    assert_string_equal(solved_in_socket(0), "1");
    assert_string_equal(solved_in_socket(1.5), "1");
    assert_string_equal(solved_in_socket(2.5), "1");
    assert_string_equal(solved_in_socket(6), "0 1 2 3");
}

static void an_outline_round_a_sprite_is_no_wall(void **state) {
    (void)state;
    save_inner_sprite();
    save_board_with_wall(21.5, 42.5);
    assert_string_equal(solved_states(puzzle_from(ON_BOARD)), "0 1 2 3");
    save_board_with_wall(24, 45);
    assert_string_equal(solved_states(puzzle_from(ON_BOARD)), "");
    save_board_with_wall(19, 40);
    assert_string_equal(solved_states(puzzle_from(ON_BOARD)), "");
}

static void a_thin_rim_with_a_door_is_a_wall(void **state) {
    (void)state;
    static const double RIMS[][2] = {{39, 41}, {40, 41.5}, {40, 42.5}, {41.5, 43}};
    save_inner_sprite();
    for (size_t i = 0; i < LENGTH(RIMS); i++) {
        Sketch board = sketch_new(SIZE, SIZE, PAPER);
        sketch_gate(&board, RIMS[i][0], RIMS[i][1], 90, PAPER);
        sketch_save(&board, "board.png");
        assert_string_equal(solved_states(puzzle_from(ON_BOARD)), "1");
    }
    /* But not the edge of the sprite's own picture, on a board that shows the whole maze. */
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_gate(&board, 23, 41, 0, PAPER);
    sketch_save(&board, "board.png");
    assert_string_equal(solved_states(puzzle_from(ON_BOARD)), "0 1 2 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(margins_of_floor_make_a_corridor),
        cmocka_unit_test(the_board_is_hidden_under_a_band),
        cmocka_unit_test(the_board_shows_inside_and_outside_a_band),
        cmocka_unit_test(art_outside_its_radii_is_ignored),
        cmocka_unit_test(stray_specks_do_not_widen_a_band),
        cmocka_unit_test(a_thin_wall_apart_from_the_rest_is_no_speck),
        cmocka_unit_test(a_crack_is_no_corridor),
        cmocka_unit_test(a_crack_is_no_wall),
        cmocka_unit_test(a_wider_gap_shows_the_board),
        cmocka_unit_test(the_board_in_a_gap_stays_put),
        cmocka_unit_test(slack_round_a_sprite_is_no_corridor),
        cmocka_unit_test(a_thin_rim_with_a_door_is_a_wall),
        cmocka_unit_test(an_outline_round_a_sprite_is_no_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
