/* Sprites that overlap: the picture of a state is the union of their walls. */
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#define PAIR "rings: [{positions: 4, image: inner.png}, {positions: 1, image: outer.png}]"

enum { SIZE = 170 };

static void save_gate(const char *name, double inner, double outer, double degrees) {
    Sketch sprite = sketch_new(SIZE, SIZE, GLASS);
    sketch_gate(&sprite, inner, outer, degrees, PAPER);
    sketch_save(&sprite, name);
}

static void the_floor_of_one_sprite_hides_no_wall_of_another(void **state) {
    (void)state;
    save_gate("inner.png", 24, 46, 0);
    save_gate("outer.png", 40, 60, 90);
    assert_string_equal(solved_states(puzzle_from(PAIR)), "1,0");
}

static void a_transparent_pixel_adds_no_wall_where_sprites_overlap(void **state) {
    (void)state;
    /* One tooth takes the outer sprite's band in over the inner one; the rest of that strip is
     * transparent, which this rule calls wall anywhere else. */
    save_gate("inner.png", 24, 50, 0);
    Sketch outer = sketch_new(SIZE, SIZE, GLASS);
    sketch_ring(&outer, 50, 66, PAPER);
    sketch_arc(&outer, 42, 66, 150, 210, INK);
    sketch_save(&outer, "outer.png");
#define WHITE_FLOOR "floor: {color: \"#ffffff\", tolerance: 0}\n"
    assert_string_equal(solved_states(puzzle_from(WHITE_FLOOR PAIR)), "0,0 1,0 3,0");

    outer = sketch_new(SIZE, SIZE, GLASS);
    sketch_ring(&outer, 50, 66, PAPER);
    sketch_arc(&outer, 42, 66, 150, 210, INK);
    sketch_ring(&outer, 56, 60, GLASS);
    sketch_save(&outer, "outer.png");
    assert_string_equal(solved_states(puzzle_from(WHITE_FLOOR PAIR)), "");
}

/* No straight line is clear through this overlap: the way winds between walls of both sprites. */
static void a_way_may_wind_within_an_overlap(void **state) {
    (void)state;
    Sketch inner = sketch_new(SIZE, SIZE, GLASS), outer = sketch_new(SIZE, SIZE, GLASS);
    sketch_gate(&inner, 24, 28, 0, GLASS);
    sketch_gate(&inner, 56, 60, 90, GLASS);
    sketch_gate(&outer, 40, 44, 180, GLASS);
    sketch_gate(&outer, 72, 76, 0, GLASS);
    /* Two cross walls leave the door at 180 degrees only the lower half of its corridor. */
    sketch_spoke(&outer, 40, 60, 120, 4, INK);
    sketch_spoke(&outer, 40, 60, 300, 4, INK);
    sketch_save(&inner, "inner.png");
    sketch_save(&outer, "outer.png");
    assert_string_equal(solved_states(puzzle_from(PAIR)), "1,0 2,0");
    assert_string_equal(solved_states(puzzle_from("clearance: 6\n" PAIR)), "1,0 2,0");
}

static void two_sprites_may_have_the_same_band(void **state) {
    (void)state;
    save_gate("inner.png", 30, 50, 0);
    save_gate("outer.png", 30, 50, 270);
    assert_string_equal(solved_states(puzzle_from(PAIR)), "3,0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floor_of_one_sprite_hides_no_wall_of_another),
        cmocka_unit_test(a_transparent_pixel_adds_no_wall_where_sprites_overlap),
        cmocka_unit_test(a_way_may_wind_within_an_overlap),
        cmocka_unit_test(two_sprites_may_have_the_same_band),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
