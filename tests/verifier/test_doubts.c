/* What follows from a doubt, and doubts about where things are. */
#include "support/image/read.h"
#include "support/numbers.h"
#include "tests/helpers/outputs.h"
#include "tests/helpers/two_ways.h"
#include "tests/helpers/verdict.h"

#define PALE ((Pixel){190, 190, 190, 255})
#define MAZE "image: maze.png\n" TWO_WAYS_RINGS

/* The faint bar is read as floor, so the file intends both ways. */
static void save_in_doubt(double bar_width) {
    Sketch sketch = two_ways_new(6, INK, PAPER);
    two_ways_bar(&sketch, bar_width, PALE);
    two_ways_save(&sketch, "maze.png");
}

static void write_puzzle(int format, const char *keys) {
    scratch_write(
        "maze.yaml",
        pool_format(&pool, "ringproof: %d\n" MAZE "solutions: [[0, 0], [2, 0]]\n%s", format, keys));
}

static void a_doubt_fails_format_2_and_format_1_on_request(void **state) {
    (void)state;
    save_in_doubt(1);
    write_puzzle(1, "");
    assert_contains(ended_with(0, RINGPROOF("verify", "maze.yaml")), "NOT SURE");
    Exit run = RINGPROOF("verify", "maze.yaml", "--format=json");
    assert_lacks(ended_with(0, run), "\"ok\": false");
    assert_contains(run.out, "{\"cause\": \"faint\", \"line\": 2, \"state\": [2, 0],");
    assert_contains(run.err, "doubt: maze.yaml:2: Faint lines");
    ended_with(1, RINGPROOF("verify", "maze.yaml", "--strict"));
    write_puzzle(2, "");
    assert_lacks(ended_with(1, RINGPROOF("verify", "maze.yaml", "--format=json")), "\"ok\": true");
}

static void a_reading_that_changes_only_allowed_states_is_no_doubt(void **state) {
    (void)state;
    save_in_doubt(1);
    assert_string_equal(doubts_about(puzzle_from(MAZE "allowed: [[2, 0]]")), "");
    assert_contains(doubts_about(puzzle_from(MAZE "allowed: [[1, 0]]")), "faint");
}

static void a_reading_that_changes_only_a_riders_game_is_a_doubt(void **state) {
    (void)state;
    save_in_doubt(1);
    assert_contains(
        doubts_about(puzzle_from(MAZE "allowed: [[2, 0]]\nwalker: rides\ninitial: [2, 0]")),
        "a win takes another number of moves");
    assert_string_equal(doubts_about(puzzle_from(MAZE "allowed: [[2, 0]]\nwalker: rides")), "");
}

static void a_reading_that_closes_a_free_rings_route_is_a_doubt(void **state) {
    (void)state;
    save_in_doubt(1);
    assert_contains(doubts_about(puzzle_from(
                        "image: maze.png\nrings:\n- {positions: free, radii: "
                        "[0, 70]}\n- {positions: 1, radii: [70, 120]}\nsolutions: [[0, 0]]")),
                    "no unwanted route is open");
}

static void every_engine_has_the_same_doubts(void **state) {
    (void)state;
    save_in_doubt(1);
    ringproof_puzzle *puzzle = puzzle_from(MAZE);
    for (int engine = RINGPROOF_AUTO; engine <= RINGPROOF_BOTH; engine++) {
        ringproof_result *result = verdict_on(puzzle, (ringproof_options){.engine = engine});
        ringproof_doubt doubt;
        assert_false(ringproof_doubt_at(result, 1, &doubt));
        assert_true(ringproof_doubt_at(result, 0, &doubt));
        assert_int_equal(doubt.state[0], 2);
        ringproof_result_free(result);
    }
    ringproof_close(puzzle);
}

static void an_accepted_doubt_lapses_with_its_art(void **state) {
    (void)state;
    save_in_doubt(1);
    write_puzzle(2, "");
    const char *entry = strstr(ended_with(1, RINGPROOF("verify", "maze.yaml")), "accept: [");
    assert_non_null(entry);
    write_puzzle(2, pool_format(&pool, "%.*s", (int)strcspn(entry, "\n"), entry));
    Exit run = RINGPROOF("verify", "maze.yaml");
    assert_lacks(ended_with(0, run), "doubt");
    assert_string_equal(run.err, "");

    Sketch sketch = two_ways_new(6, INK, PAPER);
    sketch_spoke(&sketch, 70 * TWO_WAYS_FINE, 105 * TWO_WAYS_FINE, 170, TWO_WAYS_FINE, PALE);
    two_ways_save(&sketch, "maze.png");
    run = RINGPROOF("verify", "maze.yaml");
    assert_contains(ended_with(1, run), "1 doubt");
    assert_contains(run.err, "maze.yaml:7:10: `accept` lists faint-");
}

/* A faint line and a pinhole each shut one of two ways round, so neither matters alone. */
static void changes_that_matter_only_together_are_one_doubt(void **state) {
    (void)state;
    Sketch sketch = two_ways_new(6, INK, PAPER);
    two_ways_bar(&sketch, 1, PALE);
    two_ways_shrink(&sketch);
    sketch_box(&sketch, 14, 150, 16, 1, PAPER);
    sketch_save(&sketch, "maze.png");
    const char *doubts = doubts_about(puzzle_from(MAZE));
    assert_contains(doubts, "several 2: Faint lines");
    assert_contains(doubts, "pinhole");
    assert_contains(doubts, "[2, 0] is not solved");
}

static bool is_purple(Pixel pixel) {
    return pixel.b > 200 && pixel.g < 160 && pixel.r > pixel.g;
}

static void a_doubt_is_drawn_where_the_readings_differ(void **state) {
    (void)state;
    save_in_doubt(1);
    write_puzzle(2, "");
    ended_with(0, RINGPROOF("render", "maze.yaml", "--doubt=1", "-o", "doubt.png"));
    Picture picture;
    assert_true(picture_read(&pool, scratch_path("doubt.png"), NOWHERE, &picture));
    assert_true(picture.width > 500);
    int on_bar = 0, elsewhere = 0;
    for (int y = 0; y < 250; y++)
        for (int x = 0; x < 250; x++)
            *(abs(x - 125) < 30 && y > 175 ? &on_bar : &elsewhere) +=
                is_purple(*picture_at(&picture, x, y));
    assert_true(on_bar > 50);
    assert_int_equal(elsewhere, 0);
    assert_contains(ended_with(2, RINGPROOF("render", "maze.yaml", "--doubt=2", "-o", "d.png")),
                    "doubt");
}

/* Thin circular walls at radii 30, 70 and 110, with doors at 0°, 90° and 0°. */
static ringproof_puzzle *cut_at(int radius, Point center, const char *keys) {
    Sketch sketch = sketch_new(280, 280, PAPER);
    sketch.center = center;
    sketch_gate(&sketch, 29, 31, 0, PAPER);
    sketch_gate(&sketch, 69, 71, 90, PAPER);
    sketch_gate(&sketch, 109, 111, 0, PAPER);
    sketch_save(&sketch, "maze.png");
    return puzzle_from("image: maze.png\nrings:\n- {positions: 4, radii: [20, %d]}\n"
                       "- {positions: 4, radii: [%d, 120]}\n%s",
                       radius, radius, keys);
}

static const Point MIDDLE = {140, 140};
#define TOGETHER "0,0 1,1 2,2 3,3"

static void the_centre_is_that_of_the_circles(void **state) {
    (void)state;
    const Point aside = {144, 137};
    assert_string_equal(solved_states(cut_at(70, aside, "")), TOGETHER);
    assert_contains(readings_of(cut_at(70, aside, "")), "the centre is [144, 137]");
    assert_string_equal(doubts_about(cut_at(70, aside, "")), "");
    assert_string_equal(solved_states(cut_at(70, aside, "center: [145, 137.5]")), TOGETHER);
}

static void a_stated_centre_that_misses_is_in_doubt(void **state) {
    (void)state;
    static const char *const centers[] = {"center: [145, 140]", "center: [128, 151]"};
    for (size_t i = 0; i < LENGTH(centers); i++) {
        const char *doubts = doubts_about(cut_at(70, MIDDLE, centers[i]));
        assert_contains(doubts, "center 6:");
        assert_contains(doubts, "`center: [140, 140]`");
    }
}

static void a_cut_just_beside_a_wall_is_in_doubt(void **state) {
    (void)state;
    assert_contains(
        doubts_about(cut_at(76, MIDDLE, "")),
        "radius 4: The radius 76 of ring 1 just misses the circular wall from 69 to 71");
    assert_contains(doubts_about(cut_at(64, MIDDLE, "")), "move the radius to 70");
    assert_string_equal(doubts_about(cut_at(90, MIDDLE, "")), ""); /* down a corridor */
}

static void save_gate(const char *name, double inner, double outer) {
    Sketch sketch = sketch_new(200, 200, GLASS);
    sketch_gate(&sketch, inner, outer, 0, GLASS);
    sketch_save(&sketch, name);
}

static ringproof_puzzle *sprites(const char *inner_keys) {
    return puzzle_from("wall: opaque\nrings:\n- {positions: 4, image: inner.png, %s}\n"
                       "- {positions: 1, image: outer.png}",
                       inner_keys);
}

static void a_sprite_is_held_against_its_pivot_and_radii(void **state) {
    (void)state;
    save_gate("inner.png", 40, 48);
    save_gate("outer.png", 48, 56);
    assert_string_equal(doubts_about(sprites("")), "");
    assert_contains(doubts_about(sprites("pivot: [100, 94]")), "move `pivot` 0 right and 6 down");
    assert_contains(doubts_about(sprites("radii: [2, 36]")),
                    "The radius 36 of ring 1 just misses the circular wall");
}

/* As drawn it runs through the outer ring's door, and shuts it. */
static void a_stroke_across_the_next_ring_is_in_doubt(void **state) {
    (void)state;
    Sketch sketch = sketch_new(200, 200, GLASS);
    sketch_gate(&sketch, 30, 38, 180, GLASS);
    sketch_spoke(&sketch, 38, 95, 0, 16, INK);
    sketch_save(&sketch, "inner.png");
    save_gate("outer.png", 60, 68);
    assert_contains(doubts_about(sprites("")),
                    "reach 4: Walls of ring 1 reach right across ring 2");
    assert_string_equal(doubts_about(sprites("radii: [30, 58]")), "");
}

static void a_speck_that_would_shut_a_door_is_in_doubt(void **state) {
    (void)state;
    Sketch sketch = sketch_new(200, 200, GLASS);
    sketch_gate(&sketch, 30, 50, 180, GLASS);
    sketch_box(&sketch, 93, 35, 14, 2, INK);
    sketch_save(&sketch, "inner.png");
    save_gate("outer.png", 60, 68);
    assert_contains(doubts_about(sprites("")), "speck 4:");
    assert_string_equal(doubts_about(sprites("radii: [30, 50]")), "");
}

static void a_doorstep_over_a_wall_needs_a_drawing_order(void **state) {
    (void)state;
    Sketch inner = sketch_new(200, 200, GLASS), outer = sketch_new(200, 200, GLASS);
    sketch_ring(&inner, 20, 50, PAPER);
    sketch_gate(&inner, 44, 50, 0, PAPER);
    sketch_spoke(&inner, 50, 62, 0, 12, PAPER);
    sketch_ring(&outer, 50, 80, PAPER);
    sketch_gate(&outer, 50, 56, 0, PAPER);
    sketch_save(&inner, "inner.png");
    sketch_save(&outer, "outer.png");
#define STEP "rings:\n- {positions: 4, image: inner.png%s}\n- {positions: 1, image: outer.png%s}"
    assert_contains(doubts_about(puzzle_from(STEP, "", "")), "order 3:");
    assert_string_equal(doubts_about(puzzle_from(STEP, ", z: 1", "")), "");
    assert_string_equal(doubts_about(puzzle_from(STEP, ", z: 0", ", z: 0")), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_doubt_fails_format_2_and_format_1_on_request),
        cmocka_unit_test(a_reading_that_changes_only_allowed_states_is_no_doubt),
        cmocka_unit_test(a_reading_that_changes_only_a_riders_game_is_a_doubt),
        cmocka_unit_test(a_reading_that_closes_a_free_rings_route_is_a_doubt),
        cmocka_unit_test(every_engine_has_the_same_doubts),
        cmocka_unit_test(an_accepted_doubt_lapses_with_its_art),
        cmocka_unit_test(changes_that_matter_only_together_are_one_doubt),
        cmocka_unit_test(a_doubt_is_drawn_where_the_readings_differ),
        cmocka_unit_test(the_centre_is_that_of_the_circles),
        cmocka_unit_test(a_stated_centre_that_misses_is_in_doubt),
        cmocka_unit_test(a_cut_just_beside_a_wall_is_in_doubt),
        cmocka_unit_test(a_sprite_is_held_against_its_pivot_and_radii),
        cmocka_unit_test(a_stroke_across_the_next_ring_is_in_doubt),
        cmocka_unit_test(a_speck_that_would_shut_a_door_is_in_doubt),
        cmocka_unit_test(a_doorstep_over_a_wall_needs_a_drawing_order),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
