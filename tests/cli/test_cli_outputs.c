/* No command writes over what it reads, or loses a file that may hold someone's work. */
#include "support/numbers.h"
#include "support/platform/path.h"
#include "tests/helpers/outputs.h"

#include <sys/stat.h>
#include <unistd.h>

#define KEYS SAMPLES_DIR "/keys.yaml"
#define MAP SAMPLES_DIR "/small-map.yaml"
#define INK SAMPLES_DIR "/ink/ink.png"
#define GENERATE(...) RINGPROOF("generate", "--positions=4,8", "--difficulty=1", __VA_ARGS__)

static void assert_refused(Exit run, const char *name, const char *text) {
    assert_contains(ended_with(2, run), "would overwrite");
    assert_string_equal(text_in(name), text);
}

static void assert_kept(Exit run, const char *backup, const char *text) {
    ended_with(0, run);
    assert_contains(run.err, backup);
    assert_string_equal(text_in(backup), text);
}

static bool exists(const char *name) {
    return path_is_taken(scratch_path(name));
}

static void a_puzzle_that_does_not_load_keeps_its_files(void **state) {
    (void)state;
    const char *const puzzles[] = {
        "ringproof: 1\nimgae: my art/a, b.png # the board\n",
        "ringproof: 99\nrings: [{positions: 4, mask: 'my art/a, b.png'}]\n",
        "ringproof: 1\nname: [\n\timage:   my art\\a, b.png\r\n",
        "{\"ringproof\": 2 \"image\":\"my art\\/a, b.png\",",
        "rings:\n  - image:\n      ./linked.png\n    name: \"open\n",
    };
    assert_int_equal(mkdir(scratch_path("bad"), 0700), 0);
    assert_int_equal(mkdir(scratch_path("bad/my art"), 0700), 0);
    const char *art = "bad/my art/a, b.png";
    scratch_write(art, "art");
    assert_int_equal(symlink("my art/a, b.png", scratch_path("bad/linked.png")), 0);
    for (size_t i = 0; i < LENGTH(puzzles); i++) {
        scratch_write("bad/p.yaml", puzzles[i]);
        assert_refused(RINGPROOF("verify", "bad/p.yaml", "-o", art), art, "art");
        assert_refused(RINGPROOF("verify", "bad", "--html", art, "--watch"), art, "art");
        assert_refused(RINGPROOF("verify", "bad", "--report=csv=bad/linked.png"), art, "art");
        assert_refused(RINGPROOF("render", "bad/p.yaml", "-o", art), art, "art");
        assert_refused(RINGPROOF("playthrough", "bad/p.yaml", "-o", art), art, "art");
        assert_refused(RINGPROOF("shuffle", "bad/p.yaml", "-o", art), art, "art");
        assert_refused(RINGPROOF("odds", "bad/p.yaml", "--heat-map", art), art, "art");

        scratch_write("bad/report.txt", "PASS");
        ended_with(2, RINGPROOF("verify", "bad", "-o", "bad/report.txt"));
        assert_contains(text_in("bad/report.txt"), "ERROR");
    }
    scratch_write("bad/p.yaml", "ringproof: 1\nimgae: small-map.routes.png\n");
    scratch_write("bad/small-map.routes.png", "art");
    assert_refused(RINGPROOF("verify", "bad", (MAP), "--pictures=bad"), "bad/small-map.routes.png",
                   "art");
}

static void no_report_replaces_a_picture(void **state) {
    (void)state;
    const char *const pictures[] = {"\x89PNG\r\n", "<?xml version='1.0'?>\n<svg/>"};
    scratch_write("typo.yaml", "ringproof: 1\nrings: [{positions: 4, image: wintr}]\n");
    for (size_t i = 0; i < LENGTH(pictures); i++) {
        scratch_write("winter", pictures[i]);
        assert_refused(RINGPROOF("verify", "typo.yaml", "-o", "winter"), "winter", pictures[i]);
    }
    scratch_write("page", "BMX track");
    for (int again = 0; again < 2; again++)
        ended_with(1, RINGPROOF("verify", (MAP), "--html=page", "--report=junit=cases"));
}

static void what_an_svg_shows_is_an_input(void **state) {
    (void)state;
    scratch_write("vector.yaml", "ringproof: 1\nrings: [{positions: 4, image: ring.svg}]\n");
    scratch_write("ring.svg", "<svg><image href = 'old%20moss.png'/></svg>");
    scratch_write("old moss.png", "art");
    assert_refused(RINGPROOF("render", "vector.yaml", "-o", "old moss.png"), "old moss.png", "art");
}

static void plans_and_skipped_yaml_are_inputs(void **state) {
    (void)state;
    assert_int_equal(mkdir(scratch_path("mixed"), 0700), 0);
    const char *plan = (const char *)bytes_at(SAMPLES_DIR "/plan.yaml").data;
    const char *name = "mixed/plan.yaml";
    scratch_write(name, plan);
    assert_refused(RINGPROOF("verify", "mixed", (MAP), "-o", name), name, plan);
    assert_refused(RINGPROOF("generate", "--plan", name, "-o", "./mixed/plan.yaml"), name, plan);
}

static void generate_keeps_every_file_that_it_replaces(void **state) {
    (void)state;
    assert_int_equal(mkdir(scratch_path("made"), 0700), 0);
    assert_string_equal(GENERATE("-o", "made/a.yaml").err, "");
    assert_string_equal(GENERATE("-o", "made/a.yaml").err, "");
    assert_false(exists("made/a.yaml.~1~"));

    const char *made = text_in("made/a.yaml");
    scratch_write("made/a.yaml", "rings: by hand");
    assert_kept(GENERATE("-o", "made/a.yaml"), "made/a.yaml.~1~", "rings: by hand");
    assert_kept(GENERATE("-o", "made/a.yaml", "--seed=1"), "made/a.yaml.~2~", made);
    assert_string_equal(text_in("made/a.yaml.~1~"), "rings: by hand");
    assert_lacks(ended_with(0, RINGPROOF("verify", "made")), "~");
    assert_contains(ended_with(0, GENERATE("-o", "/dev/stdout")), "solutions:");
}

static void folders_keep_only_the_files_that_change(void **state) {
    (void)state;
    ended_with(0, GENERATE("--art=drawn"));
    scratch_write("drawn/art.yaml", "edited");
    scratch_write("drawn/rim.png", "painted");
    scratch_write("drawn/rim.png.~1~", "earlier");
    Exit run = GENERATE("--art=drawn");
    assert_kept(run, "drawn/art.yaml.~1~", "edited");
    assert_kept(run, "drawn/rim.png.~2~", "painted");
    assert_lacks(run.err, "rim.png.~1~");
    assert_false(exists("drawn/ring-1.png.~1~"));
    assert_contains(ended_with(2, GENERATE("--art=drawn", "-o", "drawn/rim.png")), "overwrite");

    ended_with(0, RINGPROOF("fix", (MAP), "-o", "fixed"));
    assert_string_equal(RINGPROOF("fix", (MAP), "-o", "fixed").err, "");
    scratch_write("fixed/small-map.yaml", "edited");
    assert_kept(RINGPROOF("fix", (MAP), "-o", "fixed"), "fixed/small-map.yaml.~1~", "edited");
}

static void shuffle_and_init_keep_what_they_replace(void **state) {
    (void)state;
    scratch_write("dealt", "edited");
    assert_kept(RINGPROOF("shuffle", (KEYS), "-o", "dealt"), "dealt.~1~", "edited");
    scratch_write("ink.yaml", "edited");
    ended_with(2, RINGPROOF("init", "absent.png", "-o", "ink.yaml", "--force"));
    assert_false(exists("ink.yaml.~1~"));
    assert_kept(RINGPROOF("init", (INK), "-o", "ink.yaml", "--force"), "ink.yaml.~1~", "edited");
}

static void a_report_keeps_a_puzzle_but_no_report(void **state) {
    (void)state;
    scratch_write("other.yaml", "rings: []");
    assert_kept(RINGPROOF("verify", (KEYS), "-o", "other.yaml"), "other.yaml.~1~", "rings: []");
    scratch_write("other.witsaff", "a @ b");
    assert_kept(RINGPROOF("render", (KEYS), "-o", "other.witsaff"), "other.witsaff.~1~", "a @ b");
    ended_with(0, RINGPROOF("verify", (KEYS), "--format=json", "-o", "out.json"));
    ended_with(0, RINGPROOF("shuffle", (KEYS), "--format=json", "-o", "out.json"));
    assert_false(exists("out.json.~1~"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_that_does_not_load_keeps_its_files),
        cmocka_unit_test(no_report_replaces_a_picture),
        cmocka_unit_test(what_an_svg_shows_is_an_input),
        cmocka_unit_test(plans_and_skipped_yaml_are_inputs),
        cmocka_unit_test(generate_keeps_every_file_that_it_replaces),
        cmocka_unit_test(folders_keep_only_the_files_that_change),
        cmocka_unit_test(shuffle_and_init_keep_what_they_replace),
        cmocka_unit_test(a_report_keeps_a_puzzle_but_no_report),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
