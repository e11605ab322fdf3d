/* ringproof init, on art whose true puzzle is known. */
#include "puzzles/art/annulus.h"
#include "puzzles/file/load.h"
#include "puzzles/file/write.h"
#include "support/image/read.h"
#include "support/platform/file.h"
#include "tests/helpers/program.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/two_ways.h"

#include <sys/stat.h>

#define GARDEN(name) (SAMPLES_DIR "/garden/" name ".png")
#define VAULT(name) (SAMPLES_DIR "/vault/" name ".png")

static Error error;
static Pool pool = {.error = &error};

static const char *contents(const char *name) {
    Bytes bytes;
    assert_true(file_read(&pool, scratch_path(name), 1 << 20, NOWHERE, &bytes));
    return (const char *)bytes.data;
}

static Puzzle loaded(const char *name) {
    Puzzle puzzle;
    assert_true(puzzle_load(&pool, scratch_path(name), &puzzle));
    return puzzle;
}

static void assert_exit(Exit run, int status, const char *words) {
    assert_contains(status == 2 ? run.err : run.out, words);
    assert_int_equal(run.status, status);
}

/* Walls at radii 40, 70, 100 and 130, each with a door at the top unless the last is sealed. */
static void draw_flat(const char *name, Point center, Pixel wall, Pixel ground, bool sealed) {
    Sketch sketch = sketch_new(360, 320, ground);
    sketch.center = center;
    for (int radius = 40; radius <= 130; radius += 30) {
        sketch_ring(&sketch, radius - 1.5, radius + 1.5, wall);
        if (radius < 130 || !sealed)
            sketch_spoke(&sketch, radius - 3, radius + 3, 0, 12, ground);
    }
    sketch_spoke(&sketch, 40, 130, 200, 3, wall);
    sketch_save(&sketch, name);
}

static void draw_sprite(const char *name, double inner, Point pivot) {
    Sketch sketch = sketch_new(200, 200, GLASS);
    sketch.center = pivot;
    sketch_gate(&sketch, inner, inner + 20, 0, GLASS);
    sketch_save(&sketch, name);
}

static void flat_pictures_give_their_centre_walls_and_colours(void **unused) {
    (void)unused;
    const Pixel inks[][2] = {{INK, PAPER},
                             {INK, GLASS},
                             {PAPER, GLASS},
                             {{250, 240, 200, 255}, {20, 30, 70, 255}},
                             {{110, 110, 110, 255}, {160, 160, 160, 255}}};
    for (int i = 0; i < (int)LENGTH(inks); i++) {
        Point center = {150.3 + 14.4 * i, 171.6 - 6.7 * i};
        draw_flat("flat.png", center, inks[i][0], inks[i][1], false);
        assert_exit(RINGPROOF("init", "flat.png", "--positions=4,4,4", "-o", "f.yaml", "--force"),
                    0, "from outside to center");
        Puzzle puzzle = loaded("f.yaml");
        assert_true(distance(puzzle.center, center) < 0.5);
        assert_true(fabs(puzzle.rings[0].outer - 70) < 1 && fabs(puzzle.rings[1].outer - 100) < 1);
        /* The doors of the two shared walls line up only when all rings turn together. */
        assert_exit(RINGPROOF("verify", "f.yaml"), 1, " 4 of 64 states");
    }
}

static void a_drop_shadow_does_not_move_the_centre(void **unused) {
    (void)unused;
    static const struct {
        Point center;
        double reach;
        Pixel color;
    } coats[] = {{{172, 162}, 4, {167, 167, 167, 255}},
                 {{172, 162}, 3, {80, 80, 80, 255}},
                 {{170, 160}, 3, {0, 0, 0, 255}}};
    Sketch sketch = sketch_new(360, 320, PAPER);
    for (size_t i = 0; i < LENGTH(coats); i++) {
        sketch.center = coats[i].center;
        for (int radius = 40; radius <= 130; radius += 30)
            sketch_arc(&sketch, radius - coats[i].reach, radius + coats[i].reach, 10, 350,
                       coats[i].color);
    }
    sketch_save(&sketch, "flat.png");
    RINGPROOF("init", "flat.png", "--positions=4,4,4", "-o", "f.yaml", "--force");
    assert_true(distance(loaded("f.yaml").center, (Point){170, 160}) < 0.3);
    scratch_write("g.yaml",
                  "ringproof: 2\nimage: flat.png\nwall: {color: '#000000', tolerance: 40}\n"
                  "rings: [{positions: 4, radii: [55, 85]}]\n");
    assert_contains(RINGPROOF("verify", "g.yaml").out, "the centre is [170, 160]");
}

static void a_missing_entrance_is_owned_up_to(void **unused) {
    (void)unused;
    draw_flat("sealed.png", (Point){180, 160}, INK, PAPER, true);
    assert_exit(RINGPROOF("init", "sealed.png", "-o", "s.yaml"), 0, "the outer wall has no door");
    Puzzle puzzle = loaded("s.yaml");
    double radius = distance(puzzle.start.point, puzzle.center);
    assert_true(radius > 102 && radius < 128);
    assert_contains(contents("s.yaml"), "# Unsure: the entrance");
}

static void painted_sprites_in_any_order_give_the_true_puzzle(void **unused) {
    (void)unused;
    assert_exit(RINGPROOF("init", GARDEN("summer"), GARDEN("winter"), GARDEN("board"),
                          GARDEN("spring"), GARDEN("autumn"), "-o", "garden.yaml"),
                0, "give the game's with --positions");
    assert_exit(RINGPROOF("verify", "garden.yaml", "--engine=graph"), 1, "14 of 262,144 states");
    assert_exit(RINGPROOF("init", VAULT("gold"), VAULT("board"), VAULT("silver"), VAULT("copper"),
                          "--positions=8,16,16", "-o", "vault.yaml"),
                0, "the very centre is not open floor");
    assert_exit(RINGPROOF("verify", "vault.yaml", "--engine=graph"), 1, " 1 of 2,048 states");
}

static void a_square_that_fills_its_picture_may_be_a_ring(void **unused) {
    (void)unused;
    for (int edge = 0; edge <= 40; edge += 40) {
        Sketch sketch = sketch_new(200, 200, GLASS);
        const struct {
            int depth;
            Pixel color;
        } layers[] = {{0, INK}, {6, PAPER}, {34, INK}, {40, GLASS}};
        for (size_t i = 0; i < LENGTH(layers); i++) {
            int from = edge + layers[i].depth;
            sketch_box(&sketch, from, from, 200 - 2 * from, 200 - 2 * from, layers[i].color);
        }
        sketch_box(&sketch, 92, edge, 16, 40, PAPER);
        sketch_save(&sketch, edge ? "inner.png" : "outer.png");
    }
    assert_exit(
        RINGPROOF("init", "inner.png", "outer.png", "--positions=4,4", "-o", "squares.yaml"), 0,
        "Ring 2");
    assert_null(strstr(contents("squares.yaml"), "at one scale"));
    assert_exit(RINGPROOF("verify", "squares.yaml"), 1, " 4 of 16 states");
}

static void three_sprites_reach_a_junit_report_with_one_edit(void **unused) {
    (void)unused;
    assert_int_equal(mkdir(scratch_path("levels"), 0777), 0);
    draw_sprite("a \"b\": #1.png", 30, (Point){80, 110});
    draw_sprite("é, [2].png", 50, (Point){100, 100});
    draw_sprite("3.png", 70, (Point){100, 100});
    assert_exit(RINGPROOF("init", "3.png", "a \"b\": #1.png", "é, [2].png", "--positions=4,4,1",
                          "-o", "levels/m.yaml"),
                0, "levels/m.preview.png");
    Picture preview;
    assert_true(picture_read(&pool, scratch_path("levels/m.preview.png"), NOWHERE, &preview));
    assert_true(distance(loaded("levels/m.yaml").rings[0].pivot, (Point){80, 110}) < 0.5);

    const char *text = contents("levels/m.yaml");
    assert_contains(text, "image: \"../3.png\"");
    const char *blank = strstr(text, "solutions: []");
    assert_non_null(blank);
    scratch_write("levels/m.yaml", pool_format(&pool, "%.*ssolutions: [[0, 0, 0]]%s",
                                               (int)(blank - text), text, strchr(blank, '\n')));
    assert_exit(RINGPROOF("verify", "levels/m.yaml", "--format=junit"), 0, "failures=\"0\"");
}

static Picture preview_of(const char *name) {
    Picture preview;
    assert_true(picture_read(&pool, scratch_path(name), NOWHERE, &preview));
    return preview;
}

static void white_art_shows_in_the_preview(void **unused) {
    (void)unused;
    draw_flat("white.png", (Point){180, 160}, PAPER, GLASS, false);
    assert_exit(RINGPROOF("init", "white.png", "--positions=4", "-o", "w.yaml"), 0, "wall: opaque");
    Picture preview = preview_of("w.preview.png");
    /* On the radial wall, and beside it. */
    assert_true(picture_at(&preview, 161, 212)->g > picture_at(&preview, 170, 212)->g + 100);
}

static void doubts_are_marked_and_left_to_the_designer(void **unused) {
    (void)unused;
    Sketch sketch = two_ways_new(6, INK, PAPER);
    two_ways_bar(&sketch, 1, (Pixel){190, 190, 190, 255});
    two_ways_save(&sketch, "faint.png");
    assert_exit(RINGPROOF("init", "faint.png", "--positions=4,1", "-o", "d.yaml"), 0,
                "Faint lines");
    assert_true(loaded("d.yaml").fails_in_doubt);
    assert_exit(RINGPROOF("verify", "d.yaml"), 1, "1 doubt");
    Picture preview = preview_of("d.preview.png");
    Pixel on_bar = *picture_at(&preview, 250 + 125, 212);
    assert_true(on_bar.b > on_bar.g + 50);
}

static void masks_are_known_by_their_names(void **unused) {
    (void)unused;
    draw_flat("paint.png", (Point){180, 160}, (Pixel){90, 140, 90, 255}, (Pixel){140, 110, 90, 255},
              false);
    draw_flat("paint_mask.png", (Point){180, 160}, INK, PAPER, false);
    assert_exit(
        RINGPROOF("init", "paint_mask.png", "paint.png", "--positions=4,4,4", "-o", "m.yaml"), 0,
        "paint.png with the mask paint_mask.png");
    assert_exit(RINGPROOF("verify", "m.yaml"), 1, " 4 of 64 states");
}

static void walls_may_have_a_colour_for_each_ring(void **unused) {
    (void)unused;
    const Pixel inks[] = {{170, 90, 60, 255}, {20, 40, 120, 255}};
    Sketch sketch = sketch_new(320, 320, PAPER);
    for (int radius = 30; radius <= 150; radius += 30) {
        sketch_ring(&sketch, radius - 3, radius + 3, inks[radius > 30]);
        sketch_spoke(&sketch, radius - 4, radius + 4, radius > 30 ? 0 : 180, 12, PAPER);
    }
    sketch_save(&sketch, "inks.png");
    assert_exit(RINGPROOF("init", "inks.png", "--positions=4,4,4,4", "-o", "i.yaml"), 0,
                "floor: {");
    assert_exit(RINGPROOF("verify", "i.yaml"), 1, " 4 of 256 states");
}

static void a_rim_may_touch_the_edge(void **unused) {
    (void)unused;
    Sketch sketch = sketch_new(200, 200, PAPER);
    for (int radius = 40; radius <= 100; radius += 30)
        sketch_gate(&sketch, radius - 2, radius, 0, PAPER);
    sketch_save(&sketch, "tight.png");
    assert_exit(RINGPROOF("init", "tight.png", "--positions=4,4", "-o", "t.yaml"), 0,
                "from outside");
    assert_lacks(contents("t.yaml"), "-0");
    assert_exit(RINGPROOF("verify", "t.yaml"), 1, " 4 of 16 states");
}

static void nothing_is_overwritten_without_force(void **unused) {
    (void)unused;
    draw_flat("art.png", (Point){180, 160}, INK, PAPER, false);
    scratch_write("old.yaml", "mine");
    scratch_write("new.preview.png", "mine");
    assert_exit(RINGPROOF("init", "art.png", "-o", "old.yaml"), 2, "old.yaml exists");
    assert_exit(RINGPROOF("init", "art.png", "-o", "new.yaml"), 2, "new.preview.png exists");
    assert_string_equal(contents("old.yaml"), "mine");
    assert_string_equal(contents("new.preview.png"), "mine");
    draw_flat("p.preview.png", (Point){180, 160}, INK, PAPER, false);
    assert_exit(RINGPROOF("init", "p.preview.png", "-o", "p.yaml", "--force"), 2,
                "of the pictures");
    assert_exit(RINGPROOF("init", "art.png", "-o", "old.yaml", "--force"), 0, "Wrote old.yaml");
    assert_int_equal(loaded("old.yaml").ring_count, 3);
}

static void mistakes_are_named(void **unused) {
    (void)unused;
    draw_flat("x.png", (Point){180, 160}, INK, PAPER, false);
    draw_sprite("y.png", 30, (Point){100, 100});
    draw_sprite("z.png", 50, (Point){100, 100});
    assert_exit(RINGPROOF("init", "x.png"), 2, "needs a file to write");
    assert_exit(RINGPROOF("init", "x.png", "-o", "no/e.yaml"), 2, "cannot find the folder");
    assert_exit(RINGPROOF("init", "x.png", "--positions=0", "-o", "e.yaml"), 2, "1 to 3600");
    assert_exit(RINGPROOF("init", "x.png", "--positions=2,2,2,2", "-o", "e.yaml"), 2, "room for 3");
    assert_exit(RINGPROOF("init", "y.png", "z.png", "--positions=2", "-o", "e.yaml"), 2, "hold 2");
    assert_exit(RINGPROOF("init", "x.png", "x.png", "-o", "e.yaml"), 2, "look like the board");
    assert_exit(RINGPROOF("init", "y.png", "y.png", "-o", "e.yaml"), 2, "the same band");
    for (int side = 1; side < 200; side = 3 * side + 1) {
        Sketch blank = sketch_new(side, side, side % 2 ? PAPER : GLASS);
        sketch_box(&blank, 0, 0, side / 2, side / 2, INK);
        sketch_save(&blank, "blank.png");
        assert_exit(RINGPROOF("init", "blank.png", "-o", "e.yaml"), 2, "no maze of circular walls");
    }
}

static void quoted_text_reads_back_the_same(void **unused) {
    (void)unused;
    static const char *const names[] = {"a\"b\\n", "x: #y\n-\tz", "\x7f\xc2\x85\xe2\x80\xa8",
                                        "\xef\xbb\xbf\xef\xbf\xbf", "é迷 🌀"};
    for (size_t i = 0; i < LENGTH(names); i++) {
        Text text = {0};
        text_add(&text, "ringproof: 1\nrings: [{positions: 1, map: \".#\"}]\nname: ");
        write_scalar(&text, chars_of(names[i]), QUOTE_ALWAYS);
        Puzzle puzzle;
        assert_true(puzzle_parse(&pool, "q.yaml", text.chars, text.length, &puzzle));
        assert_string_equal(puzzle.name, names[i]);
        text_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_pictures_give_their_centre_walls_and_colours),
        cmocka_unit_test(a_drop_shadow_does_not_move_the_centre),
        cmocka_unit_test(a_missing_entrance_is_owned_up_to),
        cmocka_unit_test(painted_sprites_in_any_order_give_the_true_puzzle),
        cmocka_unit_test(a_square_that_fills_its_picture_may_be_a_ring),
        cmocka_unit_test(three_sprites_reach_a_junit_report_with_one_edit),
        cmocka_unit_test(white_art_shows_in_the_preview),
        cmocka_unit_test(doubts_are_marked_and_left_to_the_designer),
        cmocka_unit_test(masks_are_known_by_their_names),
        cmocka_unit_test(walls_may_have_a_colour_for_each_ring),
        cmocka_unit_test(a_rim_may_touch_the_edge),
        cmocka_unit_test(nothing_is_overwritten_without_force),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(quoted_text_reads_back_the_same),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    pool_free(&pool);
    return failed;
}
