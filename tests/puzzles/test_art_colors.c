/* The rules that sort pixels into wall and floor. */
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#define RED ((Pixel){200, 30, 40, 255})
#define BLUE ((Pixel){20, 60, 180, 255})

/* A rule, and a colour that it is known to sort each way. */
typedef struct {
    const char *key;
    Pixel wall, floor;
} Palette;

/* Paints the only door of a ring in `color`, and sees whether that shuts it. */
static bool is_wall(Palette palette, Pixel color) {
    Sketch sketch = sketch_new(100, 100, palette.floor);
    sketch_ring(&sketch, 26, 34, palette.wall);
    sketch_spoke(&sketch, 26, 34, 0, 12, color);
    sketch_save(&sketch, "board.png");
    const char *solved = solved_states(
        puzzle_from("image: board.png\n%s\nrings: [{positions: 3, radii: [16, 44]}]", palette.key));
    if (*solved)
        assert_string_equal(solved, "0 1 2");
    return !*solved;
}

static void by_default_dark_pixels_are_wall(void **state) {
    (void)state;
    Palette palette = {"", INK, PAPER};
    assert_true(is_wall(palette, (Pixel){127, 127, 127, 255}));
    assert_false(is_wall(palette, (Pixel){128, 0, 0, 255}));
    assert_false(is_wall(palette, (Pixel){0, 128, 0, 255}));
    assert_false(is_wall(palette, (Pixel){0, 0, 128, 255}));
}

static void tolerance_bounds_each_channel_on_both_sides(void **state) {
    (void)state;
    Palette palette = {"wall: {color: \"#c81e28\", tolerance: 10}", RED, INK};
    assert_true(is_wall(palette, (Pixel){210, 20, 50, 255}));
    assert_true(is_wall(palette, (Pixel){190, 40, 30, 255}));
    assert_false(is_wall(palette, (Pixel){211, 30, 40, 255}));
    assert_false(is_wall(palette, (Pixel){200, 19, 40, 255}));
    assert_false(is_wall(palette, (Pixel){200, 30, 51, 255}));
}

static void a_floor_rule_makes_all_else_wall(void **state) {
    (void)state;
    Palette palette = {"floor: {color: \"#c81e28\", tolerance: 10}", PAPER, RED};
    assert_false(is_wall(palette, (Pixel){210, 20, 50, 255}));
    assert_true(is_wall(palette, (Pixel){211, 30, 40, 255}));
    assert_true(is_wall(palette, BLUE));
}

static void each_color_of_a_list_matches_by_its_own_tolerance(void **state) {
    (void)state;
#define COLORS "[{color: \"#c81e28\", tolerance: 0}, {color: \"#143cb4\", tolerance: 5}]"
    Palette walls = {"wall: " COLORS, RED, PAPER}, floors = {"floor: " COLORS, PAPER, RED};
    Pixel nearly_blue = {25, 55, 185, 255}, nearly_red = {201, 30, 40, 255};
    assert_true(is_wall(walls, nearly_blue));
    assert_false(is_wall(walls, nearly_red));
    assert_false(is_wall(floors, nearly_blue));
    assert_true(is_wall(floors, nearly_red));
}

static void opaque_means_an_alpha_of_128_or_more(void **state) {
    (void)state;
    Palette walls = {"wall: opaque", PAPER, GLASS}, floors = {"floor: opaque", GLASS, INK};
    assert_true(is_wall(walls, (Pixel){90, 200, 10, 128}));
    assert_false(is_wall(walls, (Pixel){90, 200, 10, 127}));
    assert_false(is_wall(floors, (Pixel){90, 200, 10, 128}));
    assert_true(is_wall(floors, (Pixel){90, 200, 10, 127}));
}

static void a_transparent_pixel_matches_no_color(void **state) {
    (void)state;
    Palette walls = {"", INK, PAPER};
    Palette floors = {"floor: {color: \"#ffffff\", tolerance: 0}", INK, PAPER};
    assert_true(is_wall(walls, (Pixel){0, 0, 0, 128}));
    assert_false(is_wall(walls, (Pixel){0, 0, 0, 127}));
    assert_false(is_wall(floors, (Pixel){255, 255, 255, 128}));
    assert_true(is_wall(floors, (Pixel){255, 255, 255, 127}));
}

static void a_ring_may_have_a_rule_of_its_own(void **state) {
    (void)state;
    /* Each ring's door is in the colour of the other's wall. */
    Sketch sketch = sketch_new(140, 140, PAPER);
    sketch_ring(&sketch, 24, 40, RED);
    sketch_spoke(&sketch, 24, 40, 0, 12, INK);
    sketch_gate(&sketch, 40, 56, 90, RED);
    sketch_save(&sketch, "board.png");
#define RINGS(rule)                                                                                \
    "image: board.png\ncuts: split\nrings:\n"                                                      \
    "- {positions: 4, radii: [18, 40]" rule "}\n- {positions: 1, radii: [40, 62]}"
    assert_string_equal(
        solved_states(puzzle_from(RINGS(", wall: {color: \"#c81e28\", tolerance: 0}"))), "1,0");
    assert_string_equal(solved_states(puzzle_from(RINGS(""))), "0,0 2,0 3,0");
}

static void a_rule_that_finds_no_wall_is_refused(void **state) {
    (void)state;
    Sketch sprite = sketch_new(80, 80, GLASS);
    sketch_arc(&sprite, 20, 36, 30, 330, RED);
    sketch_save(&sprite, "ring.png");
#define SPRITE "rings: [{positions: 2, image: ring.png}]"
    Error error = refusal_of("wall: {color: '#000000', tolerance: 127}\n" SPRITE);
    assert_contains(error.message, "wall: opaque");
    assert_string_equal(solved_states(puzzle_from("wall: opaque\n" SPRITE)), "0 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_default_dark_pixels_are_wall),
        cmocka_unit_test(tolerance_bounds_each_channel_on_both_sides),
        cmocka_unit_test(a_floor_rule_makes_all_else_wall),
        cmocka_unit_test(each_color_of_a_list_matches_by_its_own_tolerance),
        cmocka_unit_test(opaque_means_an_alpha_of_128_or_more),
        cmocka_unit_test(a_transparent_pixel_matches_no_color),
        cmocka_unit_test(a_ring_may_have_a_rule_of_its_own),
        cmocka_unit_test(a_rule_that_finds_no_wall_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
