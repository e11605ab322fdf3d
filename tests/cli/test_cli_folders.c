/* ringproof verify on folders, with several reports, and watching. */
#include "support/numbers.h"
#include "support/platform/file.h"
#include "support/text.h"
#include "tests/helpers/program.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"

#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define MEANT_FOR(position)                                                                        \
    "ringproof: 1\nsolutions: [[" #position ", 0]]\n"                                              \
    "rings: [{positions: 4, map: '.#######'}, {positions: 1, map: '.#######'}]\n"
#define GOOD MEANT_FOR(0)
#define WRONG MEANT_FOR(1)
#define WRONG_AS_JSON                                                                              \
    "{\"ringproof\": 2, \"solutions\": [[1, 0]], \"rings\": [\n"                                   \
    "{\"positions\": 4, \"map\": \".#######\"}, {\"positions\": 1, \"map\": \".#######\"}]}\n"
#define LARGE                                                                                      \
    "ringproof: 1\nallowed: [[0, any]]\n"                                                          \
    "rings: [{positions: 130, map: '...#'}, {positions: 130, map: '...#'}]\n"
#define OF_ART "ringproof: 1\nrings: [{positions: 4, image: ring.png}]\n"

static Error error;
static Pool pool = {.error = &error};

static void make_folder(const char *name) {
    assert_int_equal(mkdir(scratch_path(name), 0700), 0);
}

static void make_link(const char *name, const char *target) {
    assert_int_equal(symlink(target, scratch_path(name)), 0);
}

static const char *contents(const char *name) {
    Bytes bytes;
    assert_true(file_read(&pool, scratch_path(name), SIZE_MAX, NOWHERE, &bytes));
    return (const char *)bytes.data;
}

static int write_levels(void **state) {
    (void)state;
    make_folder("levels");
    make_folder("levels/b");
    make_folder("levels/b/.deep");
    make_folder("elsewhere");
    scratch_write("levels/z.yaml", GOOD);
    scratch_write("levels/a.YML", LARGE);
    scratch_write("levels/b/.deep/c.yml", WRONG);
    scratch_write("levels/b/broken.yaml", "name: [\nrings:\n");
    scratch_write("levels/ci.yaml", "jobs:\n  ringproof: {}\n");
    scratch_write("levels/notes.md", "Like this:\n```\n" GOOD "```\n");
    scratch_write("elsewhere/e.yaml", GOOD);
    scratch_write("outside.yaml", OF_ART);
    make_link("levels/alias", "b");
    make_link("levels/b/loop", "..");
    make_link("levels/up", "..");
    make_link("levels/more", "../elsewhere");
    make_link("elsewhere/back", "../levels");
    make_link("levels/lost.yaml", "nowhere");
    make_link("levels/.#z.yaml", "an editor's lock");
    return 0;
}

static int free_pool(void **state) {
    (void)state;
    pool_free(&pool);
    return 0;
}

static void each_puzzle_is_found_once_and_in_order(void **state) {
    (void)state;
    Exit run = RINGPROOF("verify", "levels/");
    assert_int_equal(run.status, 2);
    const char *const lines[] = {
        "FAIL levels/a.YML",
        "FAIL levels/b/.deep/c.yml",
        "ERROR levels/b/broken.yaml",
        "ERROR levels/lost.yaml",
        "PASS levels/more/e.yaml",
        "PASS levels/z.yaml",
        "6 puzzles: 2 passed, 2 failed, 2 could not be checked; 1 other YAML file skipped"};
    const char *rest = run.out;
    for (size_t i = 0; i < LENGTH(lines); i++) {
        assert_contains(rest, lines[i]);
        rest = strstr(rest, lines[i]);
    }
    assert_contains(RINGPROOF("verify", "levels", "--format=json").out, "\"skipped\": 1");
    assert_contains(RINGPROOF("verify", "levels/ci.yaml").out, "ERROR levels/ci.yaml");
}

static void write_as_utf16(const char *name, const char *ascii) {
    Text wide = {0};
    text_append(&wide, "\xfe\xff\0#\x04\x16\0\n", 8);
    for (; *ascii; ascii++)
        text_append(&wide, (char[]){0, *ascii}, 2);
    assert_true(file_write(scratch_path(name), wide.chars, wide.length, &error));
    text_free(&wide);
}

static void a_puzzle_is_found_under_any_name(void **state) {
    (void)state;
    make_folder("any");
    make_folder("any/.svn");
    scratch_write("any/a.json", WRONG_AS_JSON);
    scratch_write("any/b.JSON", "\xef\xbb\xbf" WRONG_AS_JSON);
    scratch_write("any/c", WRONG);
    write_as_utf16("any/d.level", WRONG);
    scratch_write("any/package.json", "{\"devDependencies\": {\"ringproof\": \"1\"}}");
    scratch_write("any/.svn/pristine", WRONG);
    scratch_write("any/c~", WRONG);
    make_link("any/compile_commands.json", "nowhere");
    assert_int_equal(truncate(scratch_write("any/film", "ringproof: 1\n"), 1 << 30), 0);
    scratch_write("any/fix.json", RINGPROOF("fix", "any/c", "--format=json").out);
    scratch_write("any/rate.json", RINGPROOF("rate", "any/c", "--format=json").out);
    /* The second run meets the reports of the first. */
    for (int again = 0; again < 2; again++) {
        Exit run = RINGPROOF("verify", "any", "--report=json=any/json", "--report=sarif=any/sarif",
                             "--report=github=any/github", "--report=text=any/text",
                             "--report=junit=any/junit", "--report=csv=any/csv", "--html=any/html");
        assert_contains(run.out, "\n4 puzzles: 0 passed, 4 failed\n");
        assert_string_equal(run.err, "");
        assert_int_equal(run.status, 1);
    }
}

static void threads_change_nothing(void **state) {
    (void)state;
    Exit run = RINGPROOF("verify", "levels", "--format=json", "--threads=1");
    const char *out = pool_format(&pool, "%s", run.out), *err = pool_format(&pool, "%s", run.err);
    run = RINGPROOF("verify", "levels", "--format=json", "--threads=5");
    assert_string_equal(run.out, out);
    assert_string_equal(run.err, err);
}

static void no_puzzle_is_trouble(void **state) {
    (void)state;
    make_folder("bare");
    scratch_write("bare/other.yaml", "a: 1\n");
    Exit run = RINGPROOF("verify", "bare", "--format=json");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "bare: no puzzle found");
    assert_lacks(run.out, "\"ok\": true");
}

static void each_report_is_what_its_format_gives_alone(void **state) {
    (void)state;
    Exit run = RINGPROOF("verify", "levels", "--report=text=text", "--report=json=json", "--report",
                         "csv=csv", "--report=junit=junit", "--report=sarif=sarif",
                         "--report=github=github");
    assert_string_equal(run.out, contents("text"));
    const char *const formats[] = {"text", "json", "csv", "junit", "sarif", "github"};
    for (size_t i = 0; i < LENGTH(formats); i++)
        assert_string_equal(RINGPROOF("verify", "levels", "--format", formats[i]).out,
                            contents(formats[i]));
}

static void a_trimmed_result_is_that_of_a_lower_limit(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = ringproof_open(scratch_path("levels/a.YML"), &error);
    assert_non_null(puzzle);
    ringproof_result *low = ringproof_verify(puzzle, &(ringproof_options){.limit = 9}, &error);
    ringproof_result *high =
        ringproof_verify(puzzle, &(ringproof_options){.limit = RINGPROOF_LIST_ALL}, &error);
    assert_true(low && high);
    ringproof_result_trim(high, 9);
    ringproof_state wanted, got;
    for (size_t i = 0; i < 9; i++) {
        assert_true(ringproof_listed(low, RINGPROOF_SOLVED, i, &wanted));
        assert_true(ringproof_listed(high, RINGPROOF_SOLVED, i, &got));
        assert_memory_equal(got.positions, wanted.positions, 2 * sizeof *got.positions);
    }
    assert_false(ringproof_listed(high, RINGPROOF_SOLVED, 9, &got));
    ringproof_result_free(low);
    ringproof_result_free(high);
    ringproof_close(puzzle);
}

static void bad_reports_are_trouble(void **state) {
    (void)state;
    const struct {
        const char *arguments[6], *message;
    } cases[] = {
        {{"verify", "levels/z.yaml", "--report=junit"}, "must be FORMAT=FILE"},
        {{"verify", "levels/z.yaml", "--report=junit="}, "must be FORMAT=FILE"},
        {{"verify", "levels/z.yaml", "--report=xml=x"}, "not 'xml'"},
        {{"verify", "levels/z.yaml", "--report=csv=x", "-o", "./x"}, "two reports would go to x"},
        {{"verify", "levels/z.yaml", "--report=csv=absent/x"}, "cannot write absent/x"},
        {{"verify", "levels", "--report=csv=elsewhere/e.yaml"}, "would overwrite"},
        {{"verify", "outside.yaml", "--report=csv=ring.png"}, "would overwrite"},
        {{"render", "outside.yaml", "-o", "ring.png"}, "would overwrite"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Exit run = program_run((Launch){.arguments = cases[i].arguments});
        assert_contains(run.err, cases[i].message);
        assert_int_equal(run.status, 2);
    }
}

static void await(int output, const char *words) {
    Text seen = {0};
    for (char byte; !strstr(text_string(&seen), words); text_append(&seen, &byte, 1))
        assert_int_equal(read(output, &byte, 1), 1);
    text_free(&seen);
}

static void edit_while_watched(int process, int output) {
    await(output, "PASS live/a.yaml");
    scratch_write("live/a.yaml", WRONG);
    await(output, "FAIL live/a.yaml");
    assert_int_equal(rename(scratch_write("saved", GOOD), scratch_path("live/a.yaml")), 0);
    await(output, "PASS live/a.yaml");

    scratch_write("live/c.json", WRONG_AS_JSON);
    await(output, "FAIL live/c.json");
    assert_int_equal(remove(scratch_path("live/c.json")), 0);

    make_folder("live/new");
    scratch_write("live/new/b.yaml", OF_ART);
    await(output, "cannot read live/new/ring.png");
    await(output, "Watching");
    scratch_write("live/new/ring.png", "no picture");
    await(output, "live/new/ring.png");
    assert_int_equal(remove(scratch_path("live/a.yaml")), 0);
    assert_int_equal(remove(scratch_path("live/new/b.yaml")), 0);
    await(output, "no puzzle found");
    kill(process, SIGTERM);
}

static void watch_sees_every_kind_of_change(void **state) {
    (void)state;
    make_folder("live");
    scratch_write("live/a.yaml", GOOD);
    Launch launch = {ARGUMENTS("verify", "live", "--watch"), "NO_COLOR", "1",
                     .terminal_columns = 80, .meanwhile = edit_while_watched};
    assert_int_equal(program_run(launch).status, 128 + SIGTERM);

    launch = (Launch){launch.arguments, .closed_pipe = true};
    assert_int_equal(program_run(launch).status, 2);
}

static void edit_one_of_several(int process, int output) {
    await(output, "Watching");
    scratch_write("kept/a.yaml", WRONG);
    await(output, "FAIL kept/a.yaml");
    await(output, "Watching");
    kill(process, SIGTERM);
}

/* The text shows fewer states than the JSON, which must not lose them the second time. */
static void watch_reports_unchanged_puzzles_in_full(void **state) {
    (void)state;
    make_folder("kept");
    scratch_write("kept/a.yaml", GOOD);
    scratch_write("kept/many.yaml", "ringproof: 1\nsolutions: [[0, 0]]\nrings: [{positions: 12, "
                                    "map: '...#'}, {positions: 12, map: '...#'}]\n");
    Launch launch = {ARGUMENTS("verify", "kept", "--watch", "--report=json=watched"), "NO_COLOR",
                     "1", .terminal_columns = 80, .meanwhile = edit_one_of_several};
    assert_int_equal(program_run(launch).status, 128 + SIGTERM);
    Chars watched;
    assert_true(file_read_text(&pool, scratch_path("watched"), 1 << 20, NOWHERE, &watched));
    assert_string_equal(watched.start, RINGPROOF("verify", "kept", "--format=json").out);
}

static void replace_the_baseline(int process, int output) {
    await(output, "FAIL known/a.yaml");
    await(output, "Watching");
    assert_int_equal(rename(scratch_path("later"), scratch_path("baseline")), 0);
    await(output, "PASS known/a.yaml: nothing new");
    await(output, "Watching");
    assert_int_equal(rename(scratch_path("earlier"), scratch_path("baseline")), 0);
    await(output, "FAIL known/a.yaml");
    kill(process, SIGTERM);
}

static void watch_follows_the_baseline(void **state) {
    (void)state;
    make_folder("known");
    scratch_write("known/a.yaml", GOOD);
    const char *clean = RINGPROOF("verify", "known", "--format=json").out;
    scratch_write("baseline", clean);
    scratch_write("earlier", clean);
    scratch_write("known/a.yaml", WRONG);
    scratch_write("later", RINGPROOF("verify", "known", "--format=json").out);
    Launch launch = {ARGUMENTS("verify", "known", "--watch", "--baseline=baseline"), "NO_COLOR",
                     "1", .terminal_columns = 80, .meanwhile = replace_the_baseline};
    assert_int_equal(program_run(launch).status, 128 + SIGTERM);
}

static void interrupt_at_the_bar(int process, int output) {
    await(output, "%");
    kill(process, SIGTERM);
}

static void an_interrupted_run_gives_no_verdict(void **state) {
    (void)state;
    scratch_write("endless.yaml", "ringproof: 1\n"
                                  "rings: [&a {positions: 24, map: '...#'}, *a, *a, *a, *a]\n");
    Exit run =
        program_run((Launch){ARGUMENTS("verify", "levels/z.yaml", "endless.yaml", "--engine=raster",
                                       "--exhaustive", "--threads=2", "--report=json=unfinished"),
                             .terminal_columns = 80, .meanwhile = interrupt_at_the_bar});
    assert_int_equal(run.status, 128 + SIGTERM);
    assert_lacks(run.out, "PASS");
    assert_int_not_equal(access(scratch_path("unfinished"), F_OK), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_puzzle_is_found_once_and_in_order),
        cmocka_unit_test(a_puzzle_is_found_under_any_name),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(no_puzzle_is_trouble),
        cmocka_unit_test(each_report_is_what_its_format_gives_alone),
        cmocka_unit_test(a_trimmed_result_is_that_of_a_lower_limit),
        cmocka_unit_test(bad_reports_are_trouble),
        cmocka_unit_test(watch_sees_every_kind_of_change),
        cmocka_unit_test(watch_reports_unchanged_puzzles_in_full),
        cmocka_unit_test(watch_follows_the_baseline),
        cmocka_unit_test(an_interrupted_run_gives_no_verdict),
    };
    return cmocka_run_group_tests(tests, write_levels, free_pool);
}
