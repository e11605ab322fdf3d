/* What is wall where a colour rule alone would get it wrong, and when that is in doubt. */
#include "support/image/animation.h"
#include "support/numbers.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/two_ways.h"
#include "tests/helpers/verdict.h"

#include <math.h>

enum { FINE = TWO_WAYS_FINE };

static const Pixel RED = {230, 30, 30, 255};

static ringproof_puzzle *maze(const char *keys) {
    return puzzle_from("image: maze.png\n%s\n" TWO_WAYS_RINGS, keys);
}

static void save_maze(double line, Pixel ink, Pixel ground, double bar, Pixel bar_ink) {
    Sketch sketch = two_ways_new(line, ink, ground);
    two_ways_bar(&sketch, bar, bar_ink);
    two_ways_save(&sketch, "maze.png");
}

static void assert_sure(const char *keys, const char *states) {
    assert_string_equal(solved_states(maze(keys)), states);
    assert_string_equal(doubts_about(maze(keys)), "");
}

static void assert_in_doubt(const char *keys, const char *states, const char *cause) {
    assert_string_equal(solved_states(maze(keys)), states);
    const char *doubts = doubts_about(maze(keys));
    assert_contains(doubts, cause);
    assert_contains(doubts, "[2, 0] is");
    assert_ptr_equal(strchr(doubts, '\n') + 1, strchr(doubts, '\0'));
}

static void lines_of_any_width_are_walls(void **state) {
    (void)state;
    static const double widths[] = {0.5, 0.75, 1, 1.5, 3, 8};
    for (size_t i = 0; i < LENGTH(widths); i++) {
        save_maze(widths[i], INK, PAPER, widths[i], INK);
        assert_sure("", BAR_SHUT);
        save_maze(widths[i], INK, GLASS, widths[i], INK);
        assert_sure("wall: opaque", BAR_SHUT);
        save_maze(widths[i], INK, PAPER, 0, INK);
        assert_sure("", BAR_OPEN);
    }
}

static void half_transparent_walls_are_walls(void **state) {
    (void)state;
    const Pixel thin_ink = {0, 0, 0, 100};
    save_maze(4, thin_ink, GLASS, 4, thin_ink);
    assert_sure("", BAR_SHUT);
    assert_sure("wall: opaque", BAR_SHUT);
    save_maze(6, INK, GLASS, 6, thin_ink);
    assert_in_doubt("wall: opaque", BAR_OPEN, "pale 3:");
}

static void pale_art_needs_no_rule(void **state) {
    (void)state;
    const Pixel grey = {170, 170, 170, 255};
    save_maze(4, grey, PAPER, 4, grey);
    assert_sure("", BAR_SHUT);
    assert_contains(readings_of(maze("")), "the colour rule is `wall: {color: \"#aaaaaa\"");
}

static void a_faint_line_among_thick_walls_is_in_doubt(void **state) {
    (void)state;
    save_maze(6, INK, PAPER, 1, (Pixel){190, 190, 190, 255});
    assert_in_doubt("", BAR_OPEN, "faint 2:");
    assert_sure("thinnest_wall: 0", BAR_SHUT);
    assert_sure("thinnest_wall: 1", BAR_OPEN);
}

static void a_pen_line_is_floor_or_in_doubt(void **state) {
    (void)state;
    save_maze(1, INK, PAPER, 2, RED);
    assert_sure("", BAR_OPEN);
    save_maze(4, INK, GLASS, 3, RED);
    assert_in_doubt("wall: opaque", BAR_SHUT, "mark 3:");
    assert_sure("wall: [{color: '#000000', tolerance: 40}, {color: '#e61e1e', tolerance: 40}]",
                BAR_SHUT);
    /* The pen has most of the opaque pixels. */
    save_maze(1, (Pixel){0, 0, 0, 140}, GLASS, 8, RED);
    assert_contains(doubts_about(maze("wall: opaque")), "mark 3:");
}

static void a_dark_floor_casts_doubt_on_a_rule_that_makes_it_wall(void **state) {
    (void)state;
    Sketch sketch = two_ways_new(3, INK, PAPER);
    sketch_arc(&sketch, FINE * 71.5, FINE * 103.5, 150, 210, (Pixel){100, 100, 100, 255});
    two_ways_save(&sketch, "maze.png");
    assert_in_doubt("", BAR_SHUT, "rule 1:");
    assert_in_doubt("floor: {color: '#ffffff', tolerance: 60}", BAR_SHUT, "rule 3:");
    assert_sure("wall: {color: '#000000', tolerance: 50}", BAR_OPEN);
}

static void a_colour_at_the_limit_of_the_rule_is_in_doubt(void **state) {
    (void)state;
    save_maze(6, INK, PAPER, 6, (Pixel){98, 98, 98, 255});
    assert_in_doubt("wall: {color: '#000000', tolerance: 100}", BAR_SHUT, "color 3:");
    assert_sure("wall: {color: '#000000', tolerance: 150}", BAR_SHUT);
}

static void a_pinhole_is_a_way_but_in_doubt(void **state) {
    (void)state;
    Sketch sketch = two_ways_new(4, INK, PAPER);
    two_ways_bar(&sketch, 4, INK);
    two_ways_shrink(&sketch);
    sketch_box(&sketch, 120, 212, 10, 1, PAPER);
    sketch_save(&sketch, "maze.png");
    assert_in_doubt("", BAR_OPEN, "hole 2:");
    assert_contains(doubts_about(maze("")), ", 212] in maze.png");
    assert_sure("clearance: 3", BAR_SHUT);
}

/* Straight lines in three directions, which close many cells. */
static void add_lead(Sketch *sketch, int lines) {
    for (int y = 0; y < sketch->picture.height; y++)
        for (int x = 0; x < sketch->picture.width; x++)
            for (int i = 0; i < lines; i++)
                if (fmod(x * cos(0.3 + i) + y * sin(0.3 + i) + 9000, 36 * FINE) < 2 * FINE)
                    *picture_at(&sketch->picture, x, y) = INK;
}

static void lead_lines_are_no_walls(void **state) {
    (void)state;
    for (int bar = 0; bar <= 9; bar += 9) {
        Sketch sketch = two_ways_new(9, INK, PAPER);
        two_ways_bar(&sketch, bar, INK);
        add_lead(&sketch, 3);
        two_ways_save(&sketch, "maze.png");
        assert_sure("", bar ? BAR_SHUT : BAR_OPEN);
        assert_sure("thinnest_wall: 6", bar ? BAR_SHUT : BAR_OPEN);
        assert_string_equal(solved_states(maze("thinnest_wall: 0")), "");
    }
    assert_contains(readings_of(maze("")), "are decoration");
}

static void a_line_between_lead_and_wall_is_in_doubt(void **state) {
    (void)state;
    Sketch sketch = two_ways_new(10, INK, PAPER);
    two_ways_bar(&sketch, 6, INK);
    add_lead(&sketch, 3);
    two_ways_save(&sketch, "maze.png");
    assert_in_doubt("", BAR_SHUT, "thin 2:");
    assert_contains(doubts_about(maze("")), "7 makes them decoration, and 5 walls");
    assert_sure("thinnest_wall: 7", BAR_OPEN);
    assert_sure("thinnest_wall: 5", BAR_SHUT);
}

static void a_thin_wall_among_thick_ones_is_a_wall(void **state) {
    (void)state;
    save_maze(9, INK, PAPER, 2, INK);
    assert_sure("", BAR_SHUT);
    assert_sure("thinnest_wall: 5", BAR_OPEN);
}

static void save_art_and_mask(double art_bar, double mask_bar) {
    const Pixel hedge = {60, 130, 50, 255}, sand = {200, 170, 110, 255};
    save_maze(6, hedge, sand, art_bar, hedge);
    Sketch mask = two_ways_new(6, INK, PAPER);
    two_ways_bar(&mask, mask_bar, INK);
    two_ways_save(&mask, "mask.png");
}

static void a_mask_is_held_against_its_art(void **state) {
    (void)state;
    save_art_and_mask(6, 6);
    assert_sure("mask: mask.png", BAR_SHUT);
    save_art_and_mask(0, 6);
    assert_in_doubt("mask: mask.png", BAR_SHUT, "mask 3:");
    save_art_and_mask(6, 0);
    assert_in_doubt("mask: mask.png", BAR_OPEN, "mask 3:");
}

static void a_mask_with_thick_rims_may_still_lack_a_thin_wall(void **state) {
    (void)state;
    for (int is_mask = 0; is_mask < 2; is_mask++) {
        Sketch sketch = two_ways_new(2.5, INK, PAPER);
        sketch_ring(&sketch, FINE * 10, FINE * 20, INK);
        sketch_spoke(&sketch, FINE * 8, FINE * 22, 0, FINE * 12, PAPER);
        sketch_arc(&sketch, FINE * 96, FINE * 106, 210, 330, INK);
        two_ways_bar(&sketch, is_mask ? 0 : 2.5, INK);
        two_ways_save(&sketch, is_mask ? "mask.png" : "maze.png");
    }
    assert_in_doubt("mask: mask.png", BAR_OPEN, "mask 3:");
}

static void a_lead_line_does_not_vouch_for_a_wall_of_the_mask(void **state) {
    (void)state;
    for (int aside = 0; aside <= 4; aside++) {
        Sketch art = two_ways_new(10, INK, PAPER), mask = two_ways_new(10, INK, PAPER);
        sketch_box(&art, FINE * (120 + aside), FINE * 195, FINE * 2, FINE * 35, INK);
        two_ways_save(&art, "maze.png");
        two_ways_bar(&mask, 10, INK);
        two_ways_save(&mask, "mask.png");
        assert_in_doubt("mask: mask.png", BAR_SHUT, "mask 3:");
    }
}

/* Only the frame that `user` counts to lacks the bar. */
static bool paint_frame(void *user, int index, Picture *frame, int *hundredths) {
    Sketch sketch = two_ways_new(4, INK, PAPER);
    two_ways_bar(&sketch, index + 1 == *(int *)user ? 0 : 4, INK);
    two_ways_shrink(&sketch);
    memcpy(frame->pixels, sketch.picture.pixels, sizeof(Pixel) * frame->width * frame->height);
    sketch_save(&sketch, "frame.png");
    *hundredths = 10;
    return true;
}

static void write_frames(const Animation *animation) {
    Bytes gif;
    assert_true(animation_encode_gif(&pool, animation, &gif));
    assert_true(file_write(scratch_path("maze.png"), gif.data, gif.size, pool.error));
}

static void every_frame_is_tried(void **state) {
    (void)state;
    int open = 3;
    Animation animation = {250, 250, 4, paint_frame, .user = &open};
    write_frames(&animation);
    assert_in_doubt("", BAR_SHUT, "In frame 3");
    assert_sure("frame: 1", BAR_SHUT);
    assert_sure("frame: 3", BAR_OPEN);
    open = 0;
    write_frames(&animation);
    assert_sure("", BAR_SHUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_of_any_width_are_walls),
        cmocka_unit_test(half_transparent_walls_are_walls),
        cmocka_unit_test(pale_art_needs_no_rule),
        cmocka_unit_test(a_faint_line_among_thick_walls_is_in_doubt),
        cmocka_unit_test(a_pen_line_is_floor_or_in_doubt),
        cmocka_unit_test(a_dark_floor_casts_doubt_on_a_rule_that_makes_it_wall),
        cmocka_unit_test(a_colour_at_the_limit_of_the_rule_is_in_doubt),
        cmocka_unit_test(a_pinhole_is_a_way_but_in_doubt),
        cmocka_unit_test(lead_lines_are_no_walls),
        cmocka_unit_test(a_line_between_lead_and_wall_is_in_doubt),
        cmocka_unit_test(a_thin_wall_among_thick_ones_is_a_wall),
        cmocka_unit_test(a_mask_is_held_against_its_art),
        cmocka_unit_test(a_mask_with_thick_rims_may_still_lack_a_thin_wall),
        cmocka_unit_test(a_lead_line_does_not_vouch_for_a_wall_of_the_mask),
        cmocka_unit_test(every_frame_is_tried),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
