/* The studio's calls that change a puzzle, judged by opening what they give. */
#include "puzzles/art/art.h"
#include "support/image/read.h"
#include "support/random.h"
#include "tests/helpers/two_ways.h"
#include "verifier/doubts.h"

#include "tests/web/studio.h"

#include <time.h>

#define HEAD "ringproof: 2\n"
#define FLAT HEAD "image: maze.png\n"
#define EDIT(...) open_text(json_string_value(CALL(__VA_ARGS__)))
#define MARK(a, b, list) EDIT("mark", "{s[ii] ss}", "state", a, b, "list", list)
#define RESPACE(ring, count) EDIT("positions", "{si si}", "ring", ring, "positions", count)

/* Of two rings, as in "0,0 2,0". */
static const char *solved_in(const ringproof_puzzle *handle) {
    Text text = {0};
    for (int a = 0; a < handle->puzzle.rings[0].positions; a++)
        for (int b = 0; b < handle->puzzle.rings[1].positions; b++) {
            ringproof_state verdict;
            Position state[] = {a, b};
            assert_true(ringproof_decide(handle, state, &verdict, &error));
            if (verdict.found_by)
                text_format(&text, "%s%d,%d", text.length ? " " : "", a, b);
        }
    return text_keep(&text, &pool);
}

static void listed_states_follow_marks_and_positions(void **state) {
    (void)state;
    open_text(HEAD "initial: [6, 0]\nrings:\n- {positions: 8, travel: 6..2, map: .###}\n"
                   "- {positions: 1, map: .###}\nallowed:\n- [1..7, any] # most\n- [2, 0]\n");
    MARK(2, 0, "solutions");
    MARK(2, 0, "solutions");
    assert_contains(engine.text.start, "any] # most\nsolutions: [[2, 0]]\n");
    RESPACE(1, 4);
    RESPACE(0, 16);
    assert_string_equal(engine.text.start,
                        HEAD "initial: [12, 0]\nrings:\n- {positions: 16, travel: 12..4, map: .###}"
                             "\n- {positions: 4, map: .###}\nallowed:\n- [2..14, any] # most\n"
                             "solutions: [[4, 0]]\n");
    MARK(4, 0, "");
    RESPACE(0, 2);
    assert_contains(engine.text.start, "- [0..1, any] # most\nsolutions: []\n");
    assert_non_null(GET(ANSWER("recut", "{si}", "rings", 3), "error"));
    assert_non_null(GET(ANSWER("center", "{s[ii]}", "by", 1, 1), "error"));
}

static void a_large_file_is_not_read_once_for_each_state(void **state) {
    (void)state;
    Text text = {0};
    text_add(&text, HEAD "rings:\n- {positions: 1, map: .}\n- positions: 1000\n  map: |\n");
    for (int row = 0; row < 1000; row++) {
        text_add(&text, "    ");
        text_repeat(&text, ".", 1000);
        text_add(&text, "\n");
    }
    text_add(&text, "solutions:\n");
    for (int i = 0; i < 1000; i++)
        text_format(&text, "- [0, %d]\n", i);
    clock_t start = clock();
    open_text(text_keep(&text, &pool));
    clock_t opening = clock() - start;
    RESPACE(1, 2000);
    MARK(0, 2, "allowed");
    assert_contains(engine.text.start, "- [0, 1998]\nallowed: [[0, 2]]");
    assert_true(clock() - start < 100 * opening + CLOCKS_PER_SEC);
}

/* Thin circular walls at radii 30, 70 and 110, with doors at 0°, 90° and 0°. */
static void save_circles(void) {
    Sketch sketch = sketch_new(280, 280, PAPER);
    for (int i = 0; i < 3; i++)
        sketch_gate(&sketch, 29 + 40 * i, 31 + 40 * i, 90 * (i % 2), PAPER);
    sketch_save(&sketch, "maze.png");
}

#define CUT_AT(radius)                                                                             \
    FLAT "rings:\n- {positions: 4, radii: [20, " #radius "]}\n"                                    \
         "- {positions: 4, radii: [" #radius ", 120]}\n"
#define CUT_AT_50 FLAT "rings: [{positions: 4, radii: [20, 50]}, {positions: 1, radii: [50, 80]}]\n"
#define SPRITES(inner)                                                                             \
    HEAD "rings:\n- {positions: 4, " inner "}\n- {positions: 1, image: outer.png}\n"

/* A ring of floor with a rim, whose door is at the top. */
static void save_sprite(const char *name, int width, double scale, double inner, double rim) {
    Sketch sketch = sketch_new(width, 200, GLASS);
    sketch.center = (Point){width - 100, 100};
    sketch_ring(&sketch, inner / scale, (rim + 8) / scale, PAPER);
    sketch_ring(&sketch, rim / scale, (rim + 8) / scale, INK);
    sketch_spoke(&sketch, rim / scale, (rim + 8) / scale, 0, 12 / scale, PAPER);
    sketch_save(&sketch, name);
}

static void art_is_moved_cut_and_sampled(void **state) {
    (void)state;
    save_circles();
    open_text(CUT_AT(70) "moves: [[1, 1]]\nsolutions:\n- [0, 0]\n");
    assert_string_equal(json_string_value(CALL("color", "{s[ii]}", "at", -70, 0)), "#000000");
    assert_string_equal(json_string_value(CALL("color", "{s[ii]}", "at", 70, 0)), "#ffffff");
    assert_true(json_is_null(CALL("color", "{s[ii]}", "at", -900, 0)));
    EDIT("recut", "{si}", "rings", 1);
    assert_int_equal(engine.puzzle->ring_count, 1);
    EDIT("recut", "{si}", "rings", 2);
    assert_near(engine.puzzle->rings[1].inner, 70, 2);
    EDIT("center", "{s[ff]}", "by", 1.5, -2.0);
    assert_contains(engine.text.start, "solutions: []\ncenter: [141.5, 138]");

    save_sprite("inner.png", 200, 2, 20, 42);
    save_sprite("outer.png", 200, 1, 50, 50);
    open_text(SPRITES("image: inner.png, scale: 2"));
    assert_string_equal(json_string_value(CALL("color", "{s[ii]}", "at", 46, 0)), "#000000");
    EDIT("center", "{s[ii]}", "by", 1, 0);
    assert_contains(engine.text.start, "scale: 2, pivot: [100.5, 100]}");
}

/* Draws a line with the first ring at a position, and gives the states that are then solved. */
static const char *after_stroke(const char *text, int position, Point from, Point to, bool wall) {
    open_text(text);
    json_t *made = CALL("paint", "{s[ii] s[ffff] si sb}", "state", position, 0, "points", from.x,
                        from.y, to.x, to.y, "width", 14, "wall", wall);
    open_painted(scratch_write("maze.yaml", TEXT(made, "text")), json_incref(GET(made, "painted")));
    return solved_in(engine.handle);
}

static void paint_lands_on_the_turned_rings(void **state) {
    (void)state;
    static const char *const files[] = {
        (SPRITES("image: inner.png")),
        (SPRITES("image: half.png, scale: 2")),
        (SPRITES("image: atlas.png, region: [60, 0, 200, 200]")),
        (SPRITES("image: inner.png, mask: mask.png")),
        (CUT_AT_50 "cuts: shared"),
    };
    save_sprite("inner.png", 200, 1, 20, 42);
    save_sprite("mask.png", 200, 1, 20, 42);
    save_sprite("half.png", 200, 2, 20, 42);
    save_sprite("atlas.png", 260, 1, 20, 42);
    save_sprite("outer.png", 200, 1, 50, 50);
    Sketch flat = sketch_new(200, 200, PAPER);
    sketch_gate(&flat, 48, 52, 0, PAPER);
    sketch_save(&flat, "maze.png");
    for (size_t i = 0; i < LENGTH(files); i++) {
        /* The inner ring's door stands at 3 o'clock. */
        assert_string_equal(after_stroke(files[i], 1, (Point){44, -12}, (Point){44, 12}, true), "");
        /* A door in a wall that is shared is a door in both rings. */
        assert_string_equal(after_stroke(files[i], 1, (Point){0, -34}, (Point){0, -48}, false),
                            strstr(files[i], "shared") ? "0,0 1,0 3,0" : "0,0 1,0");
    }
    const char *maps =
        HEAD "rings:\n- {positions: 4, map: '.###'} # x\n- {positions: 1, map: .###}";
    open_text(maps);
    double inner, outer;
    assert_int_equal(json_unpack(CALL("art", "{}"), "{s[[FF]]}", "bands", &inner, &outer), 0);
    Point at = polar(ORIGIN, (inner + outer) / 2, 0.125);
    assert_string_equal(after_stroke(maps, 1, at, at, false), "0,0 1,0");
    assert_contains(engine.text.start, "'.##.'} # x");
    assert_string_equal(after_stroke(maps, 0, at, at, true), "");
}

static void assert_same_pixels(const char *path, const char *other) {
    Picture a, b;
    assert_true(picture_read(&pool, path, NOWHERE, &a) && picture_read(&pool, other, NOWHERE, &b));
    assert_memory_equal(a.pixels, b.pixels, sizeof(Pixel) * a.width * a.height);
}

static void assert_repaired_as_by_fix(const char *path) {
    open_painted(path, json_array());
    json_t *painted = GET(CALL("repair", "{}"), "painted");
    open_painted(path, json_incref(painted));
    CALL("verify", "{}");
    assert_true(engine.result->passed_as_read);
    json_t *bundle = CALL("bundle", "{sO}", "painted", painted), *files = GET(bundle, "files");
    ended_with(0, RINGPROOF("fix", path, "-o", "fixed"));
    assert_string_equal(TEXT(bundle, "text"), text_in("fixed/maze.yaml"));
    assert_int_not_equal(json_array_size(files), 0);
    for (size_t i = 0; i < json_array_size(files); i++) {
        json_t *file = json_array_get(files, i);
        assert_same_pixels(TEXT(file, "bytesAt"),
                           scratch_path(pool_format(&pool, "fixed/%s", TEXT(file, "name"))));
    }
}

static void a_repair_is_that_of_the_command(void **state) {
    (void)state;
    Sketch sketch = two_ways_new(6, INK, PAPER);
    two_ways_save(&sketch, "maze.png");
    assert_repaired_as_by_fix(
        scratch_write("maze.yaml", FLAT TWO_WAYS_RINGS "solutions: [[0, 0]] # meant\n"));
    save_sprite("outer.png", 200, 1, 50, 50);
    sketch = sketch_new(200, 200, GLASS);
    sketch_ring(&sketch, 10, 25, PAPER);
    sketch_gate(&sketch, 21, 25, 0, PAPER);
    sketch_spoke(&sketch, 21, 25, 180, 6, PAPER);
    sketch_save(&sketch, "half.png");
    assert_repaired_as_by_fix(
        scratch_write("maze.yaml", SPRITES("image: half.png, scale: 2") "solutions: [[0, 0]]\n"));
}

/* The page hands the strokes back with the nine digits that it got them with. */
static void a_copied_wall_is_that_of_the_command(void **state) {
    (void)state;
    Sketch sketch = two_ways_new(6, INK, PAPER);
    for (int i = 0; i < sketch.picture.width * sketch.picture.height; i++)
        sketch.picture.pixels[i].g ^= hash_mix(1, i) % 32;
    two_ways_save(&sketch, "maze.png");
    const char *path = scratch_write("maze.yaml", FLAT TWO_WAYS_RINGS "solutions: [[0, 0]]\n");
    open_painted(path, json_array());
    json_t *strokes = GET(json_array_get(GET(CALL("repair", "{}"), "painted"), 0), "strokes");
    assert_non_null(json_object_get(json_array_get(strokes, 0), "source"));
    assert_repaired_as_by_fix(path);
}

static const Doubt *doubt_of(const char *cause) {
    CALL("verify", "{}");
    for (size_t i = 0; i < engine.result->doubts.count; i++)
        if (strncmp(engine.result->doubts.items[i].id, cause, strlen(cause)) == 0)
            return &engine.result->doubts.items[i];
    return NULL;
}

static void settle_both_ways(const char *cause, const char *text) {
    for (int other = 0; other <= 1; other++) {
        open_text(text);
        const Doubt *doubt = doubt_of(cause);
        Reading reading;
        if (!doubt)
            fail_msg("there is no doubt of cause %s", cause);
        assert_true(doubt && doubt_reading(&pool, engine.handle, doubt, &reading));
        ringproof_puzzle read = {.puzzle = reading.puzzle, .sheets = reading.sheets};
        assert_true(art_layers(&pool, &read.puzzle, &read.sheets, 1, &read.readings, &read.layers));
        const char *wanted = solved_in(other ? &read : engine.handle);
        open_text(TEXT(CALL("settle", "{ss sb}", "id", doubt->id, "other", other), "text"));
        if (strcmp(solved_in(engine.handle), wanted) != 0)
            fail_msg("%s: %s, not %s:\n%s", cause, solved_in(engine.handle), wanted,
                     engine.text.start);
        assert_true(other || !doubt_of(cause));
    }
}

static void save_barred(const char *name, double width, uint8_t grey, bool has_pinhole) {
    Sketch sketch = two_ways_new(6, INK, PAPER);
    two_ways_bar(&sketch, width, (Pixel){grey, grey, grey, 255});
    two_ways_shrink(&sketch);
    sketch_box(&sketch, 14, 150, 16, has_pinhole, PAPER);
    sketch_save(&sketch, name);
}

static void doubts_about_walls_are_settled(void **state) {
    (void)state;
    save_barred("maze.png", 1, 190, false);
    settle_both_ways("faint", FLAT TWO_WAYS_RINGS);
    save_barred("barred.png", 6, 0, false);
    settle_both_ways("mask",
                     HEAD "image: barred.png\nmask: maze.png\nthinnest_wall: 2\n" TWO_WAYS_RINGS);
    save_barred("maze.png", 1, 190, true);
    settle_both_ways("several", FLAT TWO_WAYS_RINGS "accept: [old-00000000]");
    save_barred("maze.png", 6, 130, false);
    settle_both_ways("color", FLAT TWO_WAYS_RINGS "center: [125.1, 124.9]");
}

static void doubts_about_places_are_settled(void **state) {
    (void)state;
    save_circles();
    settle_both_ways("center", CUT_AT(70) "centre: [128, 151]");
    settle_both_ways("radius", CUT_AT(76));
    Sketch sketch = sketch_new(180, 180, PAPER);
    sketch_gate(&sketch, 49, 50, 0, PAPER);
    sketch_gate(&sketch, 50, 51, 90, PAPER);
    sketch_save(&sketch, "maze.png");
    settle_both_ways("cut", CUT_AT_50);

    save_sprite("outer.png", 200, 1, 50, 50);
    sketch = sketch_new(200, 200, GLASS);
    sketch_ring(&sketch, 20, 50, PAPER);
    sketch_gate(&sketch, 44, 50, 0, PAPER);
    sketch_spoke(&sketch, 50, 62, 0, 12, PAPER);
    sketch_save(&sketch, "inner.png");
    settle_both_ways("order", SPRITES("image: inner.png"));
    for (int i = 0; i < 4; i++) {
        sketch = sketch_new(200, 200, GLASS);
        sketch_gate(&sketch, (int[]){52, 30, 30, 60}[i], (int[]){60, 38, 50, 68}[i],
                    i % 3 ? 180 : 0, GLASS);
        sketch_box(&sketch, 93, i == 1 ? 5 : 35, 14, (int[]){0, 58, 2, 0}[i], INK);
        sketch_save(&sketch,
                    (const char *[]){"inner.png", "stroke.png", "speck.png", "outer.png"}[i]);
    }
    settle_both_ways("center", SPRITES("image: inner.png, pivot: [100, 94]") "wall: opaque");
    settle_both_ways("reach", SPRITES("image: stroke.png") "wall: opaque");
    settle_both_ways("speck", SPRITES("image: speck.png") "wall: opaque");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listed_states_follow_marks_and_positions),
        cmocka_unit_test(a_large_file_is_not_read_once_for_each_state),
        cmocka_unit_test(art_is_moved_cut_and_sampled),
        cmocka_unit_test(paint_lands_on_the_turned_rings),
        cmocka_unit_test(a_repair_is_that_of_the_command),
        cmocka_unit_test(a_copied_wall_is_that_of_the_command),
        cmocka_unit_test(doubts_about_walls_are_settled),
        cmocka_unit_test(doubts_about_places_are_settled),
    };
    return cmocka_run_group_tests(tests, NULL, close_engine);
}
