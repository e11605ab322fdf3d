/* The line that tells of a long run: when it comes, by a clock of the test's, and what it says. */
#include "cli/long_run.h"
#include "puzzles/open.h"
#include "puzzles/states/visit.h"
#include "support/numbers.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <stdio.h>

#define TICK 0.01

typedef struct {
    Forecast forecast;
    double now;
    size_t puzzles_done;
    double told_at, told_total; /* 0 if it never was */
    const char *told_stage;
} Trial;

static Trial trial_of(size_t puzzles) {
    return (Trial){forecast_new(puzzles, 0), .now = 0};
}

static void report(Trial *trial, const char *stage, double fraction) {
    forecast_add(&trial->forecast, (Milestone){trial->now, trial->puzzles_done, stage, fraction});
    if (trial->told_at == 0 && forecast_is_long(&trial->forecast)) {
        TimeLeft left = forecast_left(&trial->forecast);
        trial->told_at = trial->now;
        trial->told_total = trial->now + left.seconds;
        trial->told_stage = left.stage;
    }
}

static void work(Trial *trial, const char *stage, double seconds, double from, double to) {
    int ticks = (int)(seconds / TICK);
    for (int tick = 1; tick <= ticks; tick++) {
        trial->now += TICK;
        report(trial, stage, from + (to - from) * tick / ticks);
    }
}

static void check_puzzles(Trial *trial, int count, double seconds) {
    for (int i = 0; i < count; i++, trial->puzzles_done++)
        work(trial, "raster", seconds, 0, 1);
}

static void only_a_long_run_is_foretold(void **state) {
    (void)state;
    const double lengths[] = {0.5, 5, 9.9, 10.1, 40, 4000};
    for (size_t i = 0; i < LENGTH(lengths); i++) {
        Trial trial = trial_of(1);
        work(&trial, "raster", lengths[i], 0, 1);
        assert_near(trial.told_at, lengths[i] > 10 ? 1 : 0, 0.05);
        assert_near(trial.told_total, lengths[i] > 10 ? lengths[i] : 0, 0.05);
    }
}

static void a_slow_start_misleads_nobody(void **state) {
    (void)state;
    Trial trial = trial_of(1);
    work(&trial, "raster", 0.25, 0, 0.0001);
    work(&trial, "raster", 9, 0.0001, 1);
    assert_near(trial.told_at, 0, 0);
}

static void earlier_stages_count_unless_the_end_is_near(void **state) {
    (void)state;
    Trial trial = trial_of(1);
    work(&trial, "raster", 6, 0, 1);
    work(&trial, "doubts", 6, 0, 1);
    assert_near(trial.told_at, 7, 0.05);
    assert_near(trial.told_total, 12, 0.05);
    assert_string_equal(trial.told_stage, "doubts");

    trial = trial_of(1);
    work(&trial, "raster", 8, 0, 1);
    work(&trial, "doubts", 2.5, 0, 1);
    assert_near(trial.told_at, 0, 0);
}

static void a_stage_without_a_measure_gives_no_estimate(void **state) {
    (void)state;
    Trial trial = trial_of(1);
    work(&trial, "play", 30, 0, 0);
    assert_near(trial.told_at, 0, 0);
}

static void a_folder_is_foretold_from_its_first_puzzles(void **state) {
    (void)state;
    Trial trial = trial_of(300);
    check_puzzles(&trial, 300, 0.1);
    assert_near(trial.told_at, 1, 0.05);
    assert_near(trial.told_total, 30, 0.5);
    assert_string_equal(trial.told_stage, PUZZLES_STAGE);

    trial = trial_of(10);
    check_puzzles(&trial, 10, 3);
    assert_near(trial.told_at, 4, 0.05);
    assert_near(trial.told_total, 30, 0.5);

    trial = trial_of(101);
    check_puzzles(&trial, 1, 4);
    check_puzzles(&trial, 100, 0.02);
    assert_near(trial.told_at, 0, 0);
}

/* A state costs time only if its outer ring is in the first tenth of its positions. */
static Verdict decide_unevenly(void *worker, const Position *state) {
    ((Trial *)worker)->now += state[2] < 10 ? 0.004 : 0;
    return (Verdict){false, 3};
}

static bool follow(void *trial, const char *stage, double fraction) {
    report(trial, stage, fraction);
    return true;
}

static void costly_states_that_lie_together_do_not_skew_the_estimate(void **state) {
    (void)state;
    ringproof_puzzle *handle = puzzle_from(
        "rings: [{positions: 25, map: .}, {positions: 40, map: .}, {positions: 100, map: .}]");
    Error error;
    SCOPED Pool pool = {.error = &error};
    StateSpace space;
    Trial trial = trial_of(1);
    Decider decider = {ring_order(&handle->puzzle, 3), decide_unevenly, (void *[]){&trial}, 0};
    Job job = {.threads = 1, .progress = follow, .user = &trial};
    assert_true(space_init(&space, &pool, &handle->puzzle));
    assert_true(visit_all(&space, &decider, NULL, &job, "raster") == SET_EMPTY);
    assert_near(trial.now, 40, 0.001);
    assert_near(trial.forecast.latest.fraction, 1, 0);
    assert_near(trial.told_at, 1.5, 0.5);
    assert_near(trial.told_total, 40, 12);
    ringproof_close(handle);
}

static ringproof_result *by_ranks(const char *file, const ringproof_puzzle *puzzle,
                                  const ringproof_options *verifying,
                                  const ringproof_baseline *baseline, Error *error) {
    (void)baseline;
    (void)file;
    return ringproof_verify(puzzle, verifying, error);
}

/* On four cores. It lasts until the next call. */
static const char *line_of(Delegate *delegate, TimeLeft left, const char *const *arguments) {
    static char kept[400];
    Error error;
    SCOPED Pool pool = {.error = &error};
    Request request = {.pool = &pool, .delegate = delegate};
    assert_true(request_parse(&request, (char **)arguments));
    Text line = {0};
    long_run_describe(&line, &request, 4, left);
    snprintf(kept, sizeof kept, "%s", text_string(&line));
    text_free(&line);
    return kept;
}

#define LINE(seconds, stage, ...)                                                                  \
    line_of(NULL, (TimeLeft){seconds, stage}, (const char *[]){__VA_ARGS__, NULL})
#define ADVICE(stage, ...) (strstr(LINE(30, stage, __VA_ARGS__), "it, ") + strlen("it, "))

static void the_estimate_is_no_finer_or_surer_than_it_can_be(void **state) {
    (void)state;
    assert_contains(LINE(12.4, "raster", "verify", "a"), "this will take about 12 s more; to");
    assert_contains(LINE(43, "raster", "verify", "a"), "about 45 s more");
    assert_contains(LINE(250, "raster", "verify", "a"), "about 4 min more");
    assert_contains(LINE(11000, "raster", "verify", "a"), "about 3 h more");
    assert_contains(LINE(30, "shuffling", "shuffle", "a"), "may take up to 30 s more");
    assert_contains(LINE(0, "play", "verify", "a"), "has taken 10 s, and there is no estimate");
}

static void advice_fits_the_stage_and_the_options(void **state) {
    (void)state;
    assert_string_equal(ADVICE("raster", "verify", "a", "--threads", "4"),
                        "skip the cross-check with --engine graph");
    assert_string_equal(
        ADVICE("raster alone", "verify", "a", "--engine", "raster", "--exhaustive", "--threads",
               "1"),
        "raise --threads, leave out --exhaustive, or use --engine graph if the puzzle allows it");
    assert_lacks(ADVICE("raster alone", "verify", "a"), "--");
    assert_lacks(ADVICE("graph", "verify", "a", "--engine", "graph", "--exhaustive"), "--");
    assert_lacks(ADVICE("counting", "verify", "a", "--threads", "1"), "--");
    assert_lacks(ADVICE("raster", "fix", "a"), "--");
    assert_string_equal(ADVICE("near misses", "verify", "a", "--near", "2"), "leave out --near");
    assert_string_equal(ADVICE("shuffling", "shuffle", "a", "--threads", "1"),
                        "set fewer --attempts");
    assert_string_equal(ADVICE("shuffling", "shuffle", "a", "--threads", "1", "--trials", "9"),
                        "raise --threads, or lower --trials");
    assert_string_equal(ADVICE("sampling", "odds", "a"), "set a larger --standard-error");
    assert_contains(ADVICE(NULL, "render", "a", "-o", "a.gif"), ".png");
    assert_lacks(ADVICE(NULL, "render", "a", "-o", "a.png"), ".png");
    assert_lacks(ADVICE(NULL, "generate", "--difficulty", "1"), "--difficulty");

    const char *const ranked[] = {"verify", "a", "--threads", "1", NULL};
    assert_contains(line_of(by_ranks, (TimeLeft){30, "raster"}, ranked), "start more ranks");
    assert_lacks(line_of(by_ranks, (TimeLeft){30, "raster"}, ranked), "--threads");
    assert_lacks(line_of(by_ranks, (TimeLeft){30, "graph"}, ranked), "ranks");
}

static double expected_of(const char *const *arguments) {
    Error error;
    SCOPED Pool pool = {.error = &error};
    Request request = {.pool = &pool};
    assert_true(request_parse(&request, (char **)arguments));
    return request.command->expected_time(&request);
}

#define EXPECTED(...) expected_of((const char *[]){"generate", __VA_ARGS__, NULL})

static void only_a_large_riding_maze_is_expected_to_be_slow(void **state) {
    (void)state;
    assert_true(EXPECTED("--walker", "rides", "--positions", "64,64,64,64") > LONG_RUN_SECONDS);
    assert_true(EXPECTED("--walker", "rides", "--positions", "32,32,32,32", "--par", "30") <
                LONG_RUN_SECONDS);
    assert_true(EXPECTED("--walker", "rides") < LONG_RUN_SECONDS);
    assert_true(EXPECTED("--positions", "64,64,64,64") < LONG_RUN_SECONDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_long_run_is_foretold),
        cmocka_unit_test(a_slow_start_misleads_nobody),
        cmocka_unit_test(earlier_stages_count_unless_the_end_is_near),
        cmocka_unit_test(a_stage_without_a_measure_gives_no_estimate),
        cmocka_unit_test(a_folder_is_foretold_from_its_first_puzzles),
        cmocka_unit_test(costly_states_that_lie_together_do_not_skew_the_estimate),
        cmocka_unit_test(the_estimate_is_no_finer_or_surer_than_it_can_be),
        cmocka_unit_test(advice_fits_the_stage_and_the_options),
        cmocka_unit_test(only_a_large_riding_maze_is_expected_to_be_slow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
