/* An engine's numbers can be copied: `scale`, `region`, Unity pivots, `mask`, pictures in memory.
 */
#include "support/numbers.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <string.h>

static const Pixel MOSS = {60, 120, 40, 255};

/* The inner ring's door, at 90 degrees as drawn, meets the outer one's at position 1 of 4. */
#define WITH_INNER(keys) "rings:\n- {positions: 4, " keys "}\n- {positions: 1, image: outer.png}\n"
#define SOLVED "1,0"

static void save_outer(void) {
    Sketch outer = sketch_new(120, 120, GLASS);
    sketch_gate(&outer, 40, 50, 180, GLASS);
    sketch_save(&outer, "outer.png");
}

static void draw_inner(Sketch *sketch, double size, Pixel wall, Pixel floor_color) {
    sketch_ring(sketch, 28 * size, 40 * size, wall);
    sketch_spoke(sketch, 28 * size, 40 * size, 90, 12 * size, floor_color);
}

static void a_scaled_sprite_lands_on_its_band(void **state) {
    (void)state;
    static const double SCALES[] = {0.25, 0.4, 0.75, 1.5, 2};
    save_outer();
    for (size_t i = 0; i < LENGTH(SCALES); i++)
        for (int painted = 0; painted <= 1; painted++) {
            Sketch inner = sketch_new((int)(101 / SCALES[i]), (int)(90 / SCALES[i]), GLASS);
            draw_inner(&inner, 1 / SCALES[i], INK, painted ? PAPER : GLASS);
            sketch_save(&inner, "inner.png");
            const char *rule = painted ? "floor: {color: '#fff', tolerance: 9}" : "wall: opaque";
            assert_string_equal(
                solved_states(
                    puzzle_from(WITH_INNER("image: inner.png, scale: %g, %s"), SCALES[i], rule)),
                SOLVED);
        }
}

static void shrinking_loses_no_hairline(void **state) {
    (void)state;
    const Pixel walls[] = {INK, GLASS};
    for (size_t i = 0; i < LENGTH(walls); i++) {
        Sketch sprite = sketch_new(500, 500, GLASS);
        sketch_ring(&sprite, 100, 240, PAPER);
        sketch_ring(&sprite, 170, 171, walls[i]);
        sketch_save(&sprite, "ring.png");
        assert_string_equal(
            solved_states(puzzle_from("floor: {color: '#fff', tolerance: 9}\nrings: "
                                      "[{positions: 7, image: ring.png, scale: 0.2}]")),
            "");
    }
}

static void pivots_count_from_the_region(void **state) {
    (void)state;
    save_outer();
    Sketch atlas = sketch_new(300, 200, GLASS);
    sketch_box(&atlas, 0, 0, 150, 200, INK);
    atlas.center = (Point){200, 70};
    draw_inner(&atlas, 1, INK, GLASS);
    sketch_save(&atlas, "atlas.png");
#define IN_ATLAS(keys) solved_states(puzzle_from(WITH_INNER("image: atlas.png, " keys)))
    assert_string_equal(IN_ATLAS("region: [155, 25, 90, 90]"), SOLVED);
    assert_string_equal(IN_ATLAS("region: [150, 30, 125, 160], pivot: [50, 40]"), SOLVED);
    assert_string_equal(IN_ATLAS("region: [150, 30, 125, 160], pivot: {unity: [0.4, 0.75]}"),
                        SOLVED);
    assert_string_equal(IN_ATLAS("region: [155, 25, 90, 90], direction: counterclockwise"), "3,0");
    Error error = refusal_of(WITH_INNER("image: atlas.png, region: [250, 0, 90, 90]"));
    assert_non_null(strstr(error.message, "reaches to [340, 90], but atlas.png is 300 x 200 px"));
}

static void a_mask_is_sorted_in_place_of_its_image(void **state) {
    (void)state;
    save_outer();
    Sketch painted = sketch_new(100, 100, GLASS);
    draw_inner(&painted, 1, MOSS, MOSS);
    sketch_save(&painted, "painted.png");
    const Pixel backgrounds[] = {GLASS, PAPER, INK};
    for (size_t i = 0; i < LENGTH(backgrounds); i++) {
        Sketch mask = sketch_new(100, 100, backgrounds[i]);
        draw_inner(&mask, 1, INK, PAPER);
        sketch_save(&mask, "mask.png");
        assert_string_equal(
            solved_states(puzzle_from(WITH_INNER("image: painted.png, mask: mask.png"))), SOLVED);
    }
    Error error = refusal_of(WITH_INNER("image: painted.png, mask: outer.png"));
    assert_non_null(strstr(error.message, "the mask is 120 x 120 px and its image 100 x 100"));
}

static void the_board_may_have_a_mask(void **state) {
    (void)state;
    Sketch painted = sketch_new(120, 120, MOSS);
    sketch_save(&painted, "painted.png");
    Sketch mask = sketch_new(120, 120, PAPER);
    draw_inner(&mask, 1, INK, PAPER);
    sketch_gate(&mask, 40, 50, 180, PAPER);
    sketch_save(&mask, "mask.png");
    assert_string_equal(solved_states(puzzle_from("image: painted.png\nmask: mask.png\n"
                                                  "rings: [{positions: 4, radii: [20, 40]}]")),
                        "1");
}

static void misplaced_keys_are_refused(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"radii: [1, 9], scale: 2", "`scale` is for a ring with its own `image`"},
        {"image: a.png, scale: 0", "must be from 1/64 to 64"},
        {"image: a.png, region: [1, 2, 3]", "must be [x, y, width, height]"},
        {"image: a.png, region: [1, 2, 0, 4]", "the region's width must be 1 to"},
        {"image: a.png, pivot: {godot: [1, 2]}", "godot"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++)
        assert_non_null(strstr(refusal_of(WITH_INNER("%s"), CASES[i][0]).message, CASES[i][1]));
}

static void pictures_may_come_from_memory(void **state) {
    (void)state;
    static const char TEXT[] = "ringproof: 1\n" WITH_INNER("image: inner.png");
    Sketch both = sketch_new(240, 120, GLASS);
    both.center = (Point){60, 60};
    draw_inner(&both, 1, INK, GLASS);
    both.center = (Point){180, 60};
    sketch_gate(&both, 40, 50, 180, GLASS);
    ringproof_picture pictures[] = {
        {"inner.png", 120, 120, 240 * sizeof(Pixel), &picture_at(&both.picture, 0, 0)->r},
        {"outer.png", 120, 120, 240 * sizeof(Pixel), &picture_at(&both.picture, 120, 0)->r}};
    Error error;
    ringproof_puzzle *puzzle =
        ringproof_open_memory("editor/level", TEXT, strlen(TEXT), pictures, 2, &error);
    assert_non_null(puzzle);
    pictures[1].stride = 7;
    assert_null(ringproof_open_memory("editor/level", TEXT, strlen(TEXT), pictures, 2, &error));
    assert_non_null(strstr(error.message, "editor/level:4:"));
    sketch_save(&both, "unused.png");
    assert_string_equal(solved_states(puzzle), SOLVED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scaled_sprite_lands_on_its_band),
        cmocka_unit_test(shrinking_loses_no_hairline),
        cmocka_unit_test(pivots_count_from_the_region),
        cmocka_unit_test(a_mask_is_sorted_in_place_of_its_image),
        cmocka_unit_test(the_board_may_have_a_mask),
        cmocka_unit_test(misplaced_keys_are_refused),
        cmocka_unit_test(pictures_may_come_from_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
