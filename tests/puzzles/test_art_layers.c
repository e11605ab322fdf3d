/* Tabs, the drawing order, and rings that are not round. */
#include "puzzles/art/art.h"
#include "puzzles/art/cover.h"
#include "puzzles/open.h"
#include "render/cutouts.h"
#include "render/scene.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#define PAIR(inner, outer)                                                                         \
    "rings: [{positions: 4, image: inner.png" inner "}, {positions: 1, image: outer.png" outer "}" \
    "]"
#define ON_BOARD "image: board.png\nrings: [{positions: 4, image: inner.png}]"
#define WHITE_FLOOR "floor: {color: \"#ffffff\", tolerance: 0}\n"

enum { SIZE = 200 };

static const Pixel LEAF = {150, 230, 140, 255};

/* Its body spans 24 to 40. A tab runs on from its door, at the top, to 54. */
static void save_inner(Pixel tab) {
    Sketch sprite = sketch_new(SIZE, SIZE, GLASS);
    sketch_gate(&sprite, 24, 40, 0, PAPER);
    sketch_spoke(&sprite, 40, 54, 0, 12, tab);
    sketch_save(&sprite, "inner.png");
}

/* A rim with a door on the right. It is thin on the left, and elsewhere too thick for the tab. */
static Sketch socket(Pixel background) {
    Sketch sketch = sketch_new(SIZE, SIZE, background);
    sketch_gate(&sketch, 40, 70, 90, PAPER);
    sketch_arc(&sketch, 46, 70, 240, 300, PAPER);
    return sketch;
}

static void save_pair(Pixel tab) {
    save_inner(tab);
    Sketch outer = socket(GLASS);
    sketch_save(&outer, "outer.png");
}

/* A leaf grows from the inner ring's rim, across the one wall of the outer ring's corridor. The
 * outer ring is saved as a board too. */
static void save_leaf_over_wall(void) {
    Sketch inner = sketch_new(SIZE, SIZE, GLASS);
    sketch_gate(&inner, 24, 40, 0, PAPER);
    sketch_spoke(&inner, 40, 54, 90, 12, LEAF);
    sketch_save(&inner, "inner.png");
    for (int is_board = 0; is_board < 2; is_board++) {
        Sketch outer = sketch_new(SIZE, SIZE, is_board ? PAPER : GLASS);
        sketch_ring(&outer, 40, 62, INK);
        sketch_arc(&outer, 40, 56, 0, 180, PAPER);
        sketch_spoke(&outer, 40, 56, 90, 4, INK);
        sketch_spoke(&outer, 40, 62, 160, 12, PAPER);
        sketch_save(&outer, is_board ? "board.png" : "outer.png");
    }
}

static void a_tab_is_no_part_of_the_band(void **state) {
    (void)state;
    save_inner(PAPER);
    ringproof_puzzle *puzzle = puzzle_from(WHITE_FLOOR "rings: [{positions: 3, image: inner.png}]");
    assert_true(fabs(puzzle->sheets.bands[0].outer - 40) < 0.5);
    assert_string_equal(solved_states(puzzle), "0 1 2");
}

static void a_higher_tab_bridges_a_wall(void **state) {
    (void)state;
    save_pair(PAPER);
    assert_string_equal(solved_states(puzzle_from(PAIR("", ""))), "1,0");
    assert_string_equal(solved_states(puzzle_from(PAIR("", ", z: 1"))), "1,0");
    assert_string_equal(solved_states(puzzle_from(PAIR(", z: 2", ", z: 2"))), "1,0");
    assert_string_equal(solved_states(puzzle_from(PAIR(", z: 1", ""))), "1,0 3,0");
    assert_string_equal(solved_states(puzzle_from(WHITE_FLOOR PAIR("", ", z: -1"))), "1,0 3,0");
    /* The walker is wider than the tab's reach past the rim. */
    assert_string_equal(solved_states(puzzle_from("clearance: 9\n" PAIR(", z: 1", ""))), "1,0 3,0");
}

static void a_bridge_follows_both_rings(void **state) {
    (void)state;
    save_pair(PAPER);
    assert_string_equal(
        solved_states(puzzle_from("rings:\n- {positions: 2, image: inner.png, z: 1, angle: 90}\n"
                                  "- {positions: 4, image: outer.png}")),
        "0,0 0,2 1,0 1,2");
    /* An inward tab, of a ring that turns the other way, over the inner ring's one thin place. */
    Sketch inner = sketch_new(SIZE, SIZE, GLASS), outer = sketch_new(SIZE, SIZE, GLASS);
    sketch_ring(&inner, 20, 50, INK);
    sketch_arc(&inner, 20, 44, 60, 120, PAPER);
    sketch_gate(&outer, 50, 70, 0, PAPER);
    sketch_spoke(&outer, 38, 50, 0, 12, PAPER);
    sketch_save(&inner, "inner.png");
    sketch_save(&outer, "outer.png");
    assert_string_equal(
        solved_states(puzzle_from("rings:\n- {positions: 2, image: inner.png}\n- {positions: 4, "
                                  "image: outer.png, z: 1, direction: counterclockwise}")),
        "0,3 1,1");
}

static void a_tab_always_covers_the_board(void **state) {
    (void)state;
    save_inner(PAPER);
    Sketch board = socket(PAPER);
    sketch_save(&board, "board.png");
    assert_string_equal(solved_states(puzzle_from(ON_BOARD)), "1 3");
    save_leaf_over_wall();
    assert_string_equal(solved_states(puzzle_from(ON_BOARD)), "1 2");
}

static void a_bridge_from_a_door_may_have_any_color(void **state) {
    (void)state;
    save_pair(LEAF);
    assert_string_equal(solved_states(puzzle_from(PAIR(", z: 1", ""))), "1,0 3,0");
    assert_contains(doubts_about(puzzle_from(PAIR("", ""))), "order");
}

static void a_leaf_is_no_bridge(void **state) {
    (void)state;
    save_leaf_over_wall();
    assert_string_equal(solved_states(puzzle_from(PAIR(", z: 1", ""))), "1,0 2,0");
    assert_string_equal(solved_states(puzzle_from(
                            "floor: {color: \"#ffffff\", tolerance: 120}\n" PAIR(", z: 1", ""))),
                        "0,0 1,0 2,0");
}

static void a_tab_of_wall_blocks_the_next_ring(void **state) {
    (void)state;
    /* The corridor runs from the top to the bottom, past the right. */
    Sketch inner = sketch_new(SIZE, SIZE, GLASS), outer = sketch_new(SIZE, SIZE, GLASS);
    sketch_ring(&inner, 24, 40, PAPER);
    sketch_spoke(&inner, 36, 58, 0, 5, INK);
    sketch_gate(&outer, 40, 62, 20, PAPER);
    sketch_arc(&outer, 56, 62, 0, 40, INK);
    sketch_arc(&outer, 46, 56, 20, 160, PAPER);
    sketch_spoke(&outer, 46, 62, 160, 12, PAPER);
    sketch_save(&inner, "inner.png");
    sketch_save(&outer, "outer.png");
    assert_string_equal(solved_states(puzzle_from(PAIR("", ""))), "0,0 2,0 3,0");
    assert_string_equal(solved_states(puzzle_from(PAIR("", ", z: 1"))), "0,0 1,0 2,0 3,0");
}

static bool could_cover(int ring) {
    ringproof_puzzle *puzzle = puzzle_from(PAIR("", ""));
    bool possible = cover_is_possible(&puzzle->puzzle, &puzzle->sheets, ring, !ring);
    ringproof_close(puzzle);
    return possible;
}

static void only_floor_over_wall_could_cover(void **state) {
    (void)state;
    save_pair(PAPER);
    assert_true(could_cover(0));
    assert_false(could_cover(1));
    save_leaf_over_wall();
    assert_false(could_cover(0));
    save_pair(INK);
    assert_false(could_cover(0));
    assert_true(could_cover(1));
    save_pair(GLASS);
    assert_false(could_cover(0) || could_cover(1));
}

static void the_fingerprint_knows_what_is_hidden(void **state) {
    (void)state;
    uint64_t prints[2];
    for (int i = 0; i < 2; i++) {
        save_pair(PAPER);
        /* This speck of wall is in no layer's own mask. */
        Sketch outer = socket(GLASS);
        sketch_spoke(&outer, 48, 50, 280, 2 * i, INK);
        sketch_save(&outer, "outer.png");
        ringproof_puzzle *puzzle = puzzle_from(PAIR(", z: 1", ""));
        prints[i] = ringproof_fingerprint(puzzle);
        ringproof_close(puzzle);
    }
    assert_true(prints[0] != prints[1]);
}

/* Specks are left out of the best reading. Another may take them for tabs. */
static void specks_can_be_read_as_tabs(void **state) {
    (void)state;
    Sketch sprite = sketch_new(SIZE, SIZE, GLASS), board = socket(PAPER);
    sketch_gate(&sprite, 24, 40, 0, PAPER);
    sketch_box(&sprite, 98, 42, 4, 4, INK);
    sketch_save(&sprite, "inner.png");
    sketch_save(&board, "board.png");
    assert_string_equal(solved_states(puzzle_from("clearance: 8\n" ON_BOARD)), "1");
    ringproof_puzzle *puzzle = puzzle_from("clearance: 8\n" ON_BOARD);
    Outline *outline = &puzzle->sheets.sprites[0].outline;
    outline->extent = outline->with_specks;
    assert_true(art_layers(&puzzle->pool, &puzzle->puzzle, &puzzle->sheets, 1, &puzzle->readings,
                           &puzzle->layers));
    assert_string_equal(solved_states(puzzle), "");
}

static void too_many_ways_to_hide_a_wall_are_refused(void **state) {
    (void)state;
    save_pair(PAPER);
    static const char TEXT[] = "ringproof: 1\nrings: [{positions: 3600, image: inner.png, z: 1}, "
                               "{positions: 3599, image: outer.png}]";
    Error error;
    assert_null(
        ringproof_open_memory(scratch_path("maze.yaml"), TEXT, sizeof TEXT - 1, NULL, 0, &error));
    assert_int_equal(error.kind, RINGPROOF_OVER_LIMIT);
    assert_contains(error.message, "ring 1 can hide the walls of ring 2 in too many ways");
}

static void the_graph_declines_a_tab_over_two_layers(void **state) {
    (void)state;
    save_inner(PAPER);
    Sketch outer = sketch_new(SIZE, SIZE, GLASS), board = socket(PAPER);
    sketch_gate(&outer, 40, 45, 180, PAPER);
    sketch_arc(&board, 46, 50, 240, 300, INK);
    sketch_save(&outer, "outer.png");
    sketch_save(&board, "board.png");
    ringproof_puzzle *puzzle = puzzle_from("image: board.png\n" PAIR(", z: 1", ""));
    Error error;
    assert_null(ringproof_verify(puzzle, &(ringproof_options){.engine = RINGPROOF_GRAPH}, &error));
    assert_int_equal(error.kind, RINGPROOF_WRONG_ENGINE);
    assert_string_equal(solved_states_by(RINGPROOF_AUTO, puzzle), "1,0 3,0");
}

static bool note_ring(void *user, const Cutout *cutout) {
    *(int *)user = cutout->ring;
    return true;
}

/* Whether the picture shows the tab over the rim, and the page is given its ring last. */
static void assert_drawn_on_top(ringproof_puzzle *puzzle, bool expected) {
    Error error;
    Pool pool = {.error = &error};
    Scene scene = {&puzzle->puzzle, &puzzle->sheets, &puzzle->layers, 1};
    Picture picture;
    int last = BOARD;
    assert_true(scene_paint(&pool, &scene, (Position[]){2, 0}, &picture));
    assert_true(cutouts_each(&pool, &scene, SIZE, note_ring, &last));
    Point center = layers_center(scene.layers);
    assert_int_equal(picture_at(&picture, (int)center.x, (int)center.y + 48)->r > 127, expected);
    assert_int_equal(last == 0, expected);
    pool_free(&pool);
    ringproof_close(puzzle);
}

static void pictures_follow_the_drawing_order(void **state) {
    (void)state;
    save_pair(PAPER);
    assert_drawn_on_top(puzzle_from(PAIR(", z: 1", "")), true);
    assert_drawn_on_top(puzzle_from(PAIR("", ", z: 1")), false);
}

/* Polygons and gears. */

typedef struct {
    int sides;
    double teeth; /* their height; 0 for a polygon */
} Shape;

/* The distance from the centre, as it would be on the middle of the top side. */
static double depth_of(Shape shape, Bearing bearing) {
    double aside = remainder(bearing.degrees, 360.0 / shape.sides);
    if (shape.teeth == 0)
        return bearing.radius * cos(aside * FULL_TURN / 360);
    return bearing.radius - (fabs(aside) > 90.0 / shape.sides ? shape.teeth : 0);
}

/* A ring of ink, with a door on the side at `degrees`. */
static void draw_shape(Sketch *sketch, Shape shape, Annulus band, double degrees, Pixel floor) {
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++) {
            Bearing at = sketch_bearing(sketch, x, y);
            double aside = (at.degrees - degrees) * FULL_TURN / 360;
            bool in_door = cos(aside) > 0 && fabs(at.radius * sin(aside)) < 5;
            if (depth_of(shape, at) >= band.inner && depth_of(shape, at) < band.outer)
                *picture_at(&sketch->picture, x, y) = in_door ? floor : INK;
        }
}

static void save_shape(const char *name, Shape shape, Annulus band, double degrees, Pixel floor) {
    Sketch sprite = sketch_new(SIZE, SIZE, GLASS);
    draw_shape(&sprite, shape, band, degrees, floor);
    sketch_save(&sprite, name);
}

static const Shape SHAPES[] = {{4, 0}, {5, 0}, {6, 0}, {8, 0}, {7, 8}};

static const char *solved_shapes(const char *keys, Shape shape) {
    return solved_states_by(RINGPROOF_AUTO,
                            puzzle_from("%srings: [{positions: %d, image: inner.png}, "
                                        "{positions: 1, image: outer.png}]",
                                        keys, shape.sides));
}

static void seams_that_are_not_round_do_not_leak(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(SHAPES); i++)
        for (int crack = 0; crack <= 2; crack++) {
            Shape shape = SHAPES[i];
            double door = 2 * 360.0 / shape.sides;
            save_shape("inner.png", shape, (Annulus){20, 44}, 0, PAPER);
            save_shape("outer.png", shape, (Annulus){44 + crack, 64}, door, PAPER);
            assert_string_equal(solved_shapes("", shape), "2,0");
            assert_string_equal(solved_shapes(WHITE_FLOOR, shape), "2,0");
            assert_string_equal(solved_shapes("clearance: 6\n", shape), "2,0");
            save_shape("inner.png", shape, (Annulus){20, 44}, 0, GLASS);
            save_shape("outer.png", shape, (Annulus){44 + crack, 64}, door, GLASS);
            assert_string_equal(solved_shapes("", shape), "2,0");
        }
}

/* Flats are no circles to find a pivot by, and clear corners do not make a sprite bare walls. */
static void painted_shapes_raise_no_doubt(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(SHAPES); i++) {
        Shape shape = SHAPES[i];
        for (int ring = 0; ring < 2; ring++) {
            double inner = 12 + 28 * ring, door = ring * 360.0 / shape.sides;
            Sketch sprite = sketch_new(SIZE, SIZE, GLASS);
            draw_shape(&sprite, shape, (Annulus){inner, inner + 28}, door, PAPER);
            for (int y = 0; y < SIZE; y++)
                for (int x = 0; x < SIZE; x++)
                    if (fabs(depth_of(shape, sketch_bearing(&sprite, x, y)) - inner - 14) < 9)
                        *picture_at(&sprite.picture, x, y) = PAPER;
            sketch_save(&sprite, ring ? "outer.png" : "inner.png");
        }
        assert_string_equal(solved_shapes("", shape), "1,0");
        assert_string_equal(
            doubts_about(puzzle_from(
                "rings: [{positions: %d, image: inner.png}, {positions: 1, image: outer.png}]",
                shape.sides)),
            "");
    }
}

static void the_board_shows_round_a_shape_and_not_under_it(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(SHAPES); i++)
        for (int slack = 0; slack <= 2; slack += 2) {
            Shape shape = SHAPES[i];
            save_shape("inner.png", shape, (Annulus){20, 50}, 0, PAPER);
            Sketch board = sketch_new(SIZE, SIZE, PAPER);
            draw_shape(&board, shape, (Annulus){24, 46}, 0, INK);
            draw_shape(&board, shape, (Annulus){50 + slack, 58}, 360.0 / shape.sides, PAPER);
            sketch_save(&board, "board.png");
            ringproof_puzzle *puzzle = puzzle_from(
                "image: board.png\nrings: [{positions: %d, image: inner.png}]", shape.sides);
            assert_string_equal(solved_states_by(RINGPROOF_AUTO, puzzle), "1");
        }
}

/* The point is nearer to the centre than the corners of the inner square. */
static void a_point_turns_with_the_shape_that_it_is_on(void **state) {
    (void)state;
    save_shape("inner.png", SHAPES[0], (Annulus){20, 44}, 0, PAPER);
    save_shape("outer.png", SHAPES[0], (Annulus){44, 64}, 90, PAPER);
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_save(&board, "board.png");
    assert_string_equal(
        solved_states(puzzle_from("image: board.png\nstart: [152, 100]\n" PAIR("", ""))), "1,0");
}

static void a_band_may_pass_the_edge_of_the_picture(void **state) {
    (void)state;
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    sketch_gate(&board, 50, 70, 90, PAPER);
    sketch_gate(&board, 70, 100, 0, PAPER);
    sketch_save(&board, "board.png");
#define PAST_THE_EDGE                                                                              \
    "image: board.png\nclearance: %d\ncuts: split\n"                                               \
    "rings: [{positions: 1, radii: [40, 70]}, {positions: 8, radii: [70, %d]}]"
    for (int clearance = 0; clearance <= 6; clearance += 6) {
        assert_string_equal(solved_states(puzzle_from(PAST_THE_EDGE, clearance, 104)), "0,2");
        assert_string_equal(solved_states(puzzle_from(PAST_THE_EDGE, clearance, 116)), "0,2");
    }
    assert_contains(refusal_of(PAST_THE_EDGE, 0, 117).message, "the picture ends 100 px");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tab_is_no_part_of_the_band),
        cmocka_unit_test(a_higher_tab_bridges_a_wall),
        cmocka_unit_test(a_bridge_follows_both_rings),
        cmocka_unit_test(a_tab_always_covers_the_board),
        cmocka_unit_test(a_bridge_from_a_door_may_have_any_color),
        cmocka_unit_test(a_leaf_is_no_bridge),
        cmocka_unit_test(a_tab_of_wall_blocks_the_next_ring),
        cmocka_unit_test(only_floor_over_wall_could_cover),
        cmocka_unit_test(the_fingerprint_knows_what_is_hidden),
        cmocka_unit_test(specks_can_be_read_as_tabs),
        cmocka_unit_test(too_many_ways_to_hide_a_wall_are_refused),
        cmocka_unit_test(the_graph_declines_a_tab_over_two_layers),
        cmocka_unit_test(pictures_follow_the_drawing_order),
        cmocka_unit_test(seams_that_are_not_round_do_not_leak),
        cmocka_unit_test(painted_shapes_raise_no_doubt),
        cmocka_unit_test(the_board_shows_round_a_shape_and_not_under_it),
        cmocka_unit_test(a_point_turns_with_the_shape_that_it_is_on),
        cmocka_unit_test(a_band_may_pass_the_edge_of_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
