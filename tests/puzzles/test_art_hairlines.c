/* Turning opens no wall, however thin. */
#include "support/numbers.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

/* A prime number of positions, so that no two of them meet the pixel grid alike. */
enum { SIZE = 160, POSITIONS = 97 };

#define FLAT "image: board.png\nrings: [{positions: 97, radii: [20, 74]}]\n"

/* How many states are solved, of a puzzle with one ring. */
static int solved_count(ringproof_puzzle *puzzle) {
    const char *states = solved_states(puzzle);
    int count = *states != '\0';
    for (; *states; states++)
        count += *states == ' ';
    return count;
}

/* A closed star, whose sides slant every way. */
static void draw_star(Sketch *sketch, int tips) {
    Point from = sketch_point(sketch->center, (Bearing){66, 0});
    for (int corner = 1; corner <= 2 * tips; corner++) {
        Bearing bearing = {corner % 2 ? 40 : 66, corner % (2 * tips) * 180.0 / tips};
        Point to = sketch_point(sketch->center, bearing);
        sketch_hairline(sketch, from, to, INK);
        from = to;
    }
}

/* Each side is a pure diagonal: no two of its pixels share an edge. */
static void save_diamond(void) {
    static const Point CORNERS[] = {{80, 20}, {140, 80}, {80, 140}, {20, 80}};
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    for (size_t i = 0; i < LENGTH(CORNERS); i++)
        sketch_hairline(&board, CORNERS[i], CORNERS[(i + 1) % LENGTH(CORNERS)], INK);
    sketch_save(&board, "board.png");
}

static void a_diagonal_holds_at_every_angle(void **state) {
    (void)state;
    save_diamond();
    assert_int_equal(solved_count(puzzle_from(FLAT)), 0);
    assert_int_equal(solved_count(puzzle_from(FLAT "clearance: 0.5")), 0);
    assert_int_equal(solved_count(puzzle_from(FLAT "center: [80.3, 79.6]")), 0);
}

static void stars_hold_until_a_door_is_cut(void **state) {
    (void)state;
    for (int tips = 3; tips <= 11; tips += 4)
        for (int door = 0; door <= 6; door += 6) {
            Sketch board = sketch_new(SIZE, SIZE, PAPER);
            draw_star(&board, tips);
            sketch_spoke(&board, 0, 74, 90.0 / tips, door, PAPER);
            sketch_save(&board, "board.png");
            assert_int_equal(solved_count(puzzle_from(FLAT)), door ? POSITIONS : 0);
        }
}

static int solved_in_star_sprite(const char *keys) {
    Sketch sprite = sketch_new(SIZE + 1, SIZE - 3, GLASS);
    sprite.center = (Point){80.25, 78.5};
    draw_star(&sprite, 7);
    sketch_save(&sprite, "ring.png");
    return solved_count(puzzle_from(
        "wall: opaque\nrings: [{positions: 97, image: ring.png, pivot: [80.25, 78.5], %s}]", keys));
}

/* Its pixels fall between those of the board even before it turns. */
static void a_sprite_with_its_pivot_off_the_grid_holds(void **state) {
    (void)state;
    assert_int_equal(solved_in_star_sprite("radii: [30, 74]"), 0);
}

/* Without `radii`, the band ends right on the wall's nearest and farthest pixels. */
static void a_wall_holds_where_it_grazes_the_end_of_its_band(void **state) {
    (void)state;
    assert_int_equal(solved_in_star_sprite(""), 0);
}

/* The wall is the sprite's whole band, so there is nothing behind it to fall back on. */
static void a_sprite_that_is_one_thin_circle_holds(void **state) {
    (void)state;
    Sketch sprite = sketch_new(SIZE, SIZE, GLASS);
    sketch_ring(&sprite, 50, 51, INK);
    sketch_save(&sprite, "ring.png");
    assert_int_equal(solved_count(puzzle_from("rings: [{positions: 97, image: ring.png}]")), 0);
}

/* The two starts are `distance` px left and right of the diamond's pixel (110, 50). */
static void assert_starts_keep_their_sides(int distance) {
    save_diamond();
    double inside = 110.5 - distance, outside = 110.5 + distance;
#define FROM_TO FLAT "start: [%g, 50.5]\ngoal: %s"
    assert_int_equal(solved_count(puzzle_from(FROM_TO, inside, "outside")), 0);
    assert_int_equal(solved_count(puzzle_from(FROM_TO, outside, "center")), 0);
    assert_int_equal(solved_count(puzzle_from(FROM_TO, inside, "center")), POSITIONS);
    assert_int_equal(solved_count(puzzle_from(FROM_TO, outside, "outside")), POSITIONS);
}

static void a_point_near_a_hairline_keeps_to_its_side(void **state) {
    (void)state;
    assert_starts_keep_their_sides(2);
}

static void a_point_may_touch_a_hairline(void **state) {
    (void)state;
    assert_starts_keep_their_sides(1);
}

/* Two walls of the board run in from its sides; the second is `right` and `down` of the first. */
static int solved_between_walls(int right, int down) {
    Sketch board = sketch_new(SIZE, SIZE + 40, PAPER);
    sketch_box(&board, 0, 8, 70, 1, INK);
    sketch_box(&board, 70 + right, 8 + down, SIZE - 70 - right, 1, INK);
    sketch_save(&board, "board.png");
    return solved_count(puzzle_from(FLAT "start: [5, 2]"));
}

static void floor_joins_by_sides_and_never_by_corners(void **state) {
    (void)state;
    assert_int_equal(solved_between_walls(1, 0), POSITIONS);
    assert_int_equal(solved_between_walls(0, 1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_diagonal_holds_at_every_angle),
        cmocka_unit_test(stars_hold_until_a_door_is_cut),
        cmocka_unit_test(a_sprite_with_its_pivot_off_the_grid_holds),
        cmocka_unit_test(a_wall_holds_where_it_grazes_the_end_of_its_band),
        cmocka_unit_test(a_sprite_that_is_one_thin_circle_holds),
        cmocka_unit_test(a_point_near_a_hairline_keeps_to_its_side),
        cmocka_unit_test(a_point_may_touch_a_hairline),
        cmocka_unit_test(floor_joins_by_sides_and_never_by_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
