/* --max-memory may stop a check, but never changes its answer. */
#include "support/numbers.h"
#include "support/text.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/program.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

/* Releases the result. */
static char *report_on(ringproof_result *result) {
    ringproof_report_options reporting = {.format = RINGPROOF_JSON, .limit = RINGPROOF_LIST_ALL};
    char *report =
        ringproof_report(&(ringproof_outcome){"maze", result, NULL}, 1, &reporting, &error);
    assert_non_null(report);
    ringproof_result_free(result);
    return report;
}

/* Raises the cap from one byte to `most`, and gives the lowest that was enough. */
static size_t lowest_cap(const char *path, ringproof_engine engine, size_t most) {
    ringproof_puzzle *puzzle = ringproof_open(path, &error);
    assert_non_null(puzzle);
    ringproof_options options = {.engine = engine, .limit = RINGPROOF_LIST_ALL, .threads = 2};
    char *expected = report_on(verdict_on(puzzle, options));
    size_t lowest = SIZE_MAX;
    for (options.max_memory = 1; options.max_memory <= most; options.max_memory *= 4) {
        ringproof_result *result = ringproof_verify(puzzle, &options, &error);
        if (!result) {
            assert_int_equal(error.kind, RINGPROOF_OVER_LIMIT);
            assert_contains(error.message, "raise `options.max_memory`");
            continue;
        }
        char *report = report_on(result);
        assert_string_equal(report, expected);
        free(report);
        lowest = MIN(lowest, options.max_memory);
    }
    free(expected);
    ringproof_close(puzzle);
    return lowest;
}

static void any_cap_gives_the_same_report_or_none(void **state) {
    (void)state;
    for (int engine = RINGPROOF_AUTO; engine <= RINGPROOF_BOTH; engine++)
        assert_in_range(lowest_cap(SAMPLES_DIR "/small-map.yaml", engine, 1 << 20), 2, 1 << 20);
}

/* The garden's turned tiles take megabytes. */
static void the_tile_cache_shrinks_quietly(void **state) {
    (void)state;
    assert_in_range(lowest_cap(SAMPLES_DIR "/garden/garden.yaml", RINGPROOF_RASTER, 1 << 18), 2,
                    1 << 18);
}

static void an_outgrown_cap_is_trouble(void **state) {
    (void)state;
    Text maze = {0};
    text_add(&maze, "ringproof: 1\nrings:\n");
    text_repeat(&maze, "- {positions: 360, map: '..#.#...##.#'}\n", 40);
    scratch_write("deep.yaml", text_string(&maze));
    text_free(&maze);
    assert_int_equal(RINGPROOF("verify", "deep.yaml", "--engine=graph", "--max-memory=1G").status,
                     1);

    const char *const sizes[] = {"98304", "96k", "0.09375M", "96 KB", "96KiB"};
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        Exit run = RINGPROOF("verify", "deep.yaml", "--engine=graph", "--max-memory", sizes[i]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "deep.yaml: checking this puzzle needs more than the memory cap "
                                 "of 96 KiB; raise `--max-memory`");
    }
}

static void other_words_are_no_sizes(void **state) {
    (void)state;
    const char *const words[] = {"",    "0",   "0G",  "-1G",  "G",  "4X",
                                 "4GG", "4iB", "nan", "0x10", "1e9"};
    for (size_t i = 0; i < LENGTH(words); i++) {
        Exit run = RINGPROOF("verify", "maze.yaml", "--max-memory", words[i]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "--max-memory must be a size");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_cap_gives_the_same_report_or_none),
        cmocka_unit_test(the_tile_cache_shrinks_quietly),
        cmocka_unit_test(an_outgrown_cap_is_trouble),
        cmocka_unit_test(other_words_are_no_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
