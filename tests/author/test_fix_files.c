/* ringproof fix on art: which files it writes, and which it never does. */
#include "support/image/read.h"
#include "support/numbers.h"
#include "support/platform/folder.h"
#include "support/platform/path.h"
#include "support/platform/staging.h"
#include "tests/helpers/outputs.h"
#include "tests/helpers/sketch.h"

#include <dirent.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void make_folder(const char *name) {
    assert_int_equal(mkdir(scratch_path(name), 0777), 0);
}

static int entries_in(const char *name) {
    DIR *folder = opendir(scratch_path(name));
    assert_non_null(folder);
    int count = -2;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

static bool are_same(Bytes a, Bytes b) {
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

/* A solid ring with a way through at the top, and perhaps another opposite. */
static void draw_ring(const char *name, double inner, bool second_way) {
    Sketch sketch = sketch_new(160, 160, GLASS);
    sketch_ring(&sketch, inner, inner + 24, INK);
    for (int angle = 0; angle <= 180 * second_way; angle += 180)
        sketch_spoke(&sketch, inner - 1, inner + 25, angle, 12, GLASS);
    sketch_save(&sketch, name);
}

static const char *puzzle_of(const char *inner, const char *outer) {
    return pool_format(&pool,
                       "# Two rings\nringproof: 1\nsolutions: [[0, 0]]\nrings:\n"
                       "- {positions: 2, image: %s} # inner\n- {positions: 1, image: %s}\n",
                       inner, outer);
}

static int draw_art(void **state) {
    (void)state;
    make_folder("art");
    make_folder("more");
    make_folder("levels");
    draw_ring("art/ring.png", 24, true);
    draw_ring("art/ring.jpg", 24, true); /* pictures are known by their contents */
    draw_ring("art/mask.png", 24, true);
    draw_ring("more/ring.png", 48, false);
    scratch_write("maze.yaml", puzzle_of("./art/ring.png", "'more\\ring.png'"));
    scratch_write("levels/far.yaml", puzzle_of("../art/ring.png", scratch_path("more/ring.png")));
    return 0;
}

static void paths_inside_the_folder_stay(void **state) {
    (void)state;
    Bytes before = bytes_at(scratch_path("art/ring.png"));
    assert_contains(ended_with(0, RINGPROOF("fix", "maze.yaml", "-o", "new/deep/")),
                    " new/deep/art/ring.png (patched)\n");
    assert_string_equal(text_in("new/deep/maze.yaml"), text_in("maze.yaml"));
    assert_true(are_same(before, bytes_at(scratch_path("art/ring.png"))));
    assert_false(are_same(before, bytes_at(scratch_path("new/deep/art/ring.png"))));
    assert_true(are_same(bytes_at(scratch_path("more/ring.png")),
                         bytes_at(scratch_path("new/deep/more/ring.png"))));
    ended_with(0, RINGPROOF("fix", "maze.yaml", "-o", "new/deep"));
    assert_int_equal(entries_in("new/deep"), 4);
}

static void pictures_from_elsewhere_move_in(void **state) {
    (void)state;
    ended_with(0, RINGPROOF("fix", "levels/far.yaml", "-o", "near"));
    assert_string_equal(text_in("near/far.yaml"), puzzle_of("ring.png", "ring-2.png"));
    ended_with(0, RINGPROOF("verify", "near/far.yaml"));
}

static void a_patched_picture_is_a_png_and_so_is_its_mask(void **state) {
    (void)state;
    scratch_write("masked.yaml",
                  puzzle_of("\"art/ring.jpg\", mask: art/mask.png", "more/ring.png"));
    const char *out = ended_with(0, RINGPROOF("fix", "masked.yaml", "-o", "masked"));
    assert_contains(out, "masked/art/ring.png (patched)");
    assert_contains(out, "masked/art/mask.png (patched)");
    assert_contains(out, "masked/art/mask.patch.png (the patch alone)");
    assert_string_equal(text_in("masked/masked.yaml"),
                        puzzle_of("\"art/ring.png\", mask: art/mask.png", "more/ring.png"));
}

static void a_layer_takes_no_other_pictures_name(void **state) {
    (void)state;
    draw_ring("art/ring.patch.png", 48, false);
    scratch_write("clash.yaml", puzzle_of("art/ring.png", "art/ring.patch.png"));
    assert_contains(ended_with(0, RINGPROOF("fix", "clash.yaml", "-o", "clash")),
                    "clash/ring-2.patch.png (the patch alone)");
    assert_true(are_same(bytes_at(scratch_path("art/ring.patch.png")),
                         bytes_at(scratch_path("clash/art/ring.patch.png"))));
    assert_int_equal(remove(scratch_path("art/ring.patch.png")), 0);
}

static void originals_are_never_replaced(void **state) {
    (void)state;
    Bytes picture = bytes_at(scratch_path("art/ring.png"));
    const char *text = text_in("maze.yaml");
    make_folder("linked");
    make_folder("aimed");
    assert_int_equal(symlink(".", scratch_path("here")), 0);
    assert_int_equal(symlink("../art", scratch_path("linked/art")), 0);
    assert_int_equal(symlink("../maze.yaml", scratch_path("aimed/maze.yaml")), 0);
    static const char *const folders[] = {".", "here", "absent/..", "linked", "aimed"};
    for (size_t i = 0; i < LENGTH(folders); i++)
        assert_contains(ended_with(2, RINGPROOF("fix", "maze.yaml", "-o", folders[i])),
                        "would replace the original");
    assert_contains(ended_with(2, RINGPROOF("fix", "levels/far.yaml", "-o", "art")),
                    "would replace the original");
    assert_true(are_same(picture, bytes_at(scratch_path("art/ring.png"))));
    assert_string_equal(text_in("maze.yaml"), text);
    assert_false(path_is_taken(scratch_path("absent")));
    assert_int_equal(entries_in("linked"), 1);
    assert_int_equal(entries_in("art"), 3);
}

static void a_failure_leaves_nothing(void **state) {
    (void)state;
    make_folder("blocked");
    make_folder("blocked/maze.yaml");
    assert_contains(ended_with(2, RINGPROOF("fix", "maze.yaml", "-o", "blocked")),
                    "cannot write blocked/maze.yaml");
    assert_int_equal(entries_in("blocked"), 1);
    assert_contains(ended_with(2, RINGPROOF("fix", "maze.yaml", "-o", "art/ring.png")),
                    "cannot write art/ring.png");
}

static void a_failed_move_puts_the_old_files_back(void **state) {
    (void)state;
    make_folder("undone");
    scratch_write("undone/old", "old");
    Staging staging;
    assert_true(staging_begin(&pool, scratch_path("undone"), (Paths){0}, &staging));
    assert_true(file_write(staging_add(&staging, "old"), "new", 3, &error));
    assert_true(file_write(staging_add(&staging, "sub/fresh"), "new", 3, &error));
    assert_non_null(staging_add(&staging, "never drafted"));
    assert_false(staging_commit(&staging));
    staging_end(&staging);
    assert_string_equal(text_in("undone/old"), "old");
    assert_int_equal(entries_in("undone"), 1);
}

static void the_samples_are_repaired_or_explained(void **state) {
    (void)state;
    const char *out =
        ended_with(0, RINGPROOF("fix", (SAMPLES_DIR "/garden/garden.yaml"), "-o", "garden"));
    assert_contains(out, "2 walls stop 13 unwanted solutions");
    assert_contains(out, "raster and graph both checked all 262,144 states");
    ended_with(0, RINGPROOF("verify", "garden/garden.yaml"));
    Picture picture;
    assert_true(picture_read(&pool, scratch_path("garden/garden.changes.png"), NOWHERE, &picture));
    assert_true(picture.width > picture.height);

    ended_with(0, RINGPROOF("fix", (SAMPLES_DIR "/small-map.yaml"), "-o", "small"));
    ended_with(0, RINGPROOF("verify", "small/small-map.yaml"));
    assert_contains(ended_with(1, RINGPROOF("fix", (SAMPLES_DIR "/ink/ink.yaml"))), "[3, 6, 6]");
}

static void draw_rim(const char *name, int step) {
    Sketch sketch = sketch_new(160, 160, GLASS);
    sketch_ring(&sketch, 40, 48, INK);
    for (int angle = 0; angle <= 180; angle += step)
        sketch_spoke(&sketch, 39, 49, angle, 12, GLASS);
    sketch_save(&sketch, name);
}

static void a_doubt_outlasts_the_repair(void **state) {
    (void)state;
    draw_rim("two-doors.png", 180);
    draw_rim("three-doors.png", 90);
    for (int format = 1; format <= 2; format++) {
        scratch_write(
            "stale.yaml",
            pool_format(
                &pool,
                "ringproof: %d\nsolutions: [[0, 0]]\nrings:\n"
                "- {positions: 4, radii: [20, 48], image: three-doors.png, mask: two-doors.png}\n"
                "- {positions: 1, image: more/ring.png}\n",
                format));
        int status = format - 1;
        assert_contains(ended_with(status, RINGPROOF("fix", "stale.yaml")),
                        "1 wall stops 1 unwanted solution; NOT SURE");
        assert_contains(ended_with(status, RINGPROOF("fix", "stale.yaml", "-o", "doubted")),
                        "render doubted/stale.yaml --doubt 1");
        assert_contains(ended_with(status, RINGPROOF("verify", "doubted/stale.yaml")),
                        "1 solution, none unwanted");
        assert_contains(ended_with(status, RINGPROOF("fix", "doubted/stale.yaml")),
                        "it needs no repair; NOT SURE");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_inside_the_folder_stay),
        cmocka_unit_test(pictures_from_elsewhere_move_in),
        cmocka_unit_test(a_patched_picture_is_a_png_and_so_is_its_mask),
        cmocka_unit_test(a_layer_takes_no_other_pictures_name),
        cmocka_unit_test(originals_are_never_replaced),
        cmocka_unit_test(a_failure_leaves_nothing),
        cmocka_unit_test(a_failed_move_puts_the_old_files_back),
        cmocka_unit_test(the_samples_are_repaired_or_explained),
        cmocka_unit_test(a_doubt_outlasts_the_repair),
    };
    return cmocka_run_group_tests(tests, draw_art, free_pool);
}
