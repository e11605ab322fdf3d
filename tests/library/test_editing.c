/* A puzzle that is changed while open must be the one that its changed files give. */
#include "puzzles/open.h"
#include "support/random.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <omp.h>

enum { SIDE = 120, EDITS = 24 };

#define HEAD "ringproof: 2\nsolutions: [[0, 0]]\n"
#define FLAT                                                                                       \
    HEAD "image: board\nrings: [{positions: 4, radii: [16, 32]}, {positions: 3, radii: [32, "      \
         "48]}]\n"
#define SPRITES                                                                                    \
    HEAD "image: board\nrings: [{positions: 4, image: dial}, {positions: 3, image: rim}]\n"
#define SCALED                                                                                     \
    HEAD "clearance: 3\nrings: [{positions: 4, image: dial, scale: 1.5}, {positions: 3, image: "   \
         "rim, scale: 1.5}]\n"
#define ATLAS                                                                                      \
    HEAD "rings: [{positions: 4, image: atlas, region: [0, 0, 120, 120]}, {positions: 3, image: "  \
         "atlas, region: [120, 0, 120, 120]}]\n"

typedef struct {
    const char *name;
    int ring;
    Sketch sketch;
} File;

static void save(const File *file) {
    assert_true(picture_write_png(&file->sketch.picture, scratch_path(file->name), &error));
}

static void draw_ring(Sketch *sketch, double inner) {
    sketch_ring(sketch, inner, inner + 16, PAPER);
    sketch_gate(sketch, inner, inner + 5, 90, PAPER);
    sketch_gate(sketch, inner + 11, inner + 16, inner == 16 ? 90 : 0, PAPER);
}

static File drawn(const char *name, int ring, bool has_dial, bool has_rim) {
    bool is_atlas = has_dial && has_rim && ring != BOARD;
    File file = {name, ring,
                 sketch_new(is_atlas ? 2 * SIDE : SIDE, SIDE, ring == BOARD ? PAPER : GLASS)};
    file.sketch.center.x = SIDE / 2.0;
    if (has_dial)
        draw_ring(&file.sketch, 16);
    file.sketch.center.x += is_atlas ? SIDE : 0;
    if (has_rim)
        draw_ring(&file.sketch, 32);
    save(&file);
    return file;
}

static void paint_stroke(Random *random, File *file) {
    const Pixel colors[] = {INK, PAPER, {150, 150, 150, 255}, {125, 125, 125, 255}};
    double inner = file->ring == BOARD ? 16 + random_below(random, 36)
                   : file->ring == 0   ? 16 + random_below(random, 8)
                                       : 32 + random_below(random, 8);
    sketch_spoke(&file->sketch, inner, inner + 8, random_below(random, 360),
                 1 + random_below(random, 9), colors[random_below(random, LENGTH(colors))]);
}

static char *report_on(const ringproof_puzzle *puzzle, int threads) {
    ringproof_result *result =
        verdict_on(puzzle, (ringproof_options){.limit = 20, .threads = threads});
    char *report = ringproof_report(
        &(ringproof_outcome){"level", result, NULL}, 1,
        &(ringproof_report_options){.format = RINGPROOF_JSON, .limit = 20}, &error);
    assert_non_null(report);
    ringproof_result_free(result);
    return report;
}

/* The other is opened and checked on one thread, so that this also holds the two ways alike. */
static void assert_as_afresh(const ringproof_puzzle *puzzle) {
    omp_set_num_threads(1);
    ringproof_puzzle *fresh = ringproof_open(scratch_path("level"), &error);
    omp_set_num_threads(3);
    assert_non_null(fresh);
    assert_int_equal(ringproof_fingerprint(puzzle), ringproof_fingerprint(fresh));
    char *report = report_on(puzzle, 3), *wanted = report_on(fresh, 1);
    assert_string_equal(report, wanted);
    ringproof_free(report);
    ringproof_free(wanted);
    ringproof_close(fresh);
}

static void edit_at_random(const char *text, File *files, int count) {
    Random random = {strlen(text)};
    ringproof_puzzle *puzzle = ringproof_open(scratch_write("level", text), &error);
    assert_non_null(puzzle);
    int changes = 0;
    for (int edit = 0; edit < EDITS; edit++) {
        File *file = &files[random_below(&random, count)];
        uint64_t before = ringproof_fingerprint(puzzle);
        paint_stroke(&random, file);
        save(file);
        ringproof_picture picture = picture_shared(&file->sketch.picture, NULL);
        assert_true(random_below(&random, 3) == 0
                        ? ringproof_reload(puzzle, &error)
                        : ringproof_replace_picture(puzzle, file->ring, &picture, &error));
        assert_as_afresh(puzzle);
        changes += ringproof_fingerprint(puzzle) != before;

        const uint8_t nothing[4] = {0};
        assert_false(ringproof_replace_picture(
            puzzle, 0, &(ringproof_picture){NULL, 1, 1, 0, nothing}, &error));
        assert_as_afresh(puzzle);
    }
    assert_true(changes > EDITS / 3);
    ringproof_close(puzzle);
    for (int i = 0; i < count; i++)
        free(files[i].sketch.picture.pixels);
}

static void edits_of_a_flat_picture(void **state) {
    (void)state;
    edit_at_random(FLAT, (File[]){drawn("board", BOARD, true, true)}, 1);
}

static void edits_of_sprites_on_a_board(void **state) {
    (void)state;
    edit_at_random(SPRITES,
                   (File[]){drawn("board", BOARD, false, false), drawn("dial", 0, true, false),
                            drawn("rim", 1, false, true)},
                   3);
}

static void edits_of_scaled_sprites(void **state) {
    (void)state;
    edit_at_random(SCALED, (File[]){drawn("dial", 0, true, false), drawn("rim", 1, false, true)},
                   2);
}

static void edits_of_an_atlas(void **state) {
    (void)state;
    edit_at_random(ATLAS, (File[]){drawn("atlas", 1, true, true)}, 1);
}

static void a_reload_reads_only_what_changed(void **state) {
    (void)state;
    File dial = drawn("dial", 0, true, false), rim = drawn("rim", 1, false, true);
    ringproof_puzzle *puzzle = ringproof_open(scratch_write("level", SCALED), &error);
    assert_non_null(puzzle);
    const Pixel *kept = puzzle->sheets.sprites[1].picture.pixels;
    uint64_t before = ringproof_fingerprint(puzzle);

    scratch_write("dial", "half saved");
    assert_false(ringproof_reload(puzzle, &error));
    assert_int_equal(ringproof_fingerprint(puzzle), before);

    sketch_spoke(&dial.sketch, 16, 32, 180, 10, PAPER);
    save(&dial);
    assert_true(ringproof_reload(puzzle, &error));
    assert_ptr_equal(puzzle->sheets.sprites[1].picture.pixels, kept);
    assert_as_afresh(puzzle);

    scratch_write("level",
                  HEAD "rings: [{positions: 2, image: dial}, {positions: 3, image: rim}]\n");
    assert_true(ringproof_reload(puzzle, &error));
    assert_as_afresh(puzzle);
    ringproof_close(puzzle);
    free(dial.sketch.picture.pixels);
    free(rim.sketch.picture.pixels);
}

/* On several threads the picture is first sorted about its middle. */
static void circles_off_the_middle_are_found_on_any_threads(void **state) {
    (void)state;
    Sketch board = sketch_new(SIDE + 30, SIDE, PAPER);
    board.center = (Point){SIDE / 2.0 + 2, SIDE / 2.0};
    draw_ring(&board, 16);
    draw_ring(&board, 32);
    sketch_save(&board, "board");
    omp_set_num_threads(3);
    ringproof_puzzle *puzzle = ringproof_open(scratch_write("level", FLAT), &error);
    assert_non_null(puzzle);
    assert_near(puzzle->sheets.board.center.x, SIDE / 2.0 + 2, 0.3);
    assert_as_afresh(puzzle);
    ringproof_close(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_of_a_flat_picture),
        cmocka_unit_test(edits_of_sprites_on_a_board),
        cmocka_unit_test(edits_of_scaled_sprites),
        cmocka_unit_test(edits_of_an_atlas),
        cmocka_unit_test(a_reload_reads_only_what_changed),
        cmocka_unit_test(circles_off_the_middle_are_found_on_any_threads),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
