#include "tests/helpers/verdict.h"

#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"
#include "verifier/result.h"

#include <errno.h>
#include <stdio.h>

enum { ANSWER_SIZE = 16384 };

static char answer[ANSWER_SIZE];

static void PRINTF_LIKE(1) add_to_answer(const char *format, ...) {
    size_t used = strlen(answer);
    va_list arguments;
    va_start(arguments, format);
    int added = vsnprintf(answer + used, ANSWER_SIZE - used, format, arguments);
    va_end(arguments);
    assert_in_range(added, 0, ANSWER_SIZE - used - 1);
}

static ringproof_puzzle *try_to_open(const char *format, va_list arguments, Error *error) {
    const char *path = scratch_path("puzzle.yaml");
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs("ringproof: 1\n", file);
    vfprintf(file, format, arguments);
    assert_int_equal(fclose(file), 0);
    return ringproof_open(path, error);
}

ringproof_puzzle *puzzle_from(const char *format, ...) {
    Error error = {0};
    va_list arguments;
    va_start(arguments, format);
    ringproof_puzzle *puzzle = try_to_open(format, arguments, &error);
    va_end(arguments);
    if (!puzzle)
        fail_msg("%s", error.message);
    return puzzle;
}

Error refusal_of(const char *format, ...) {
    Error error = {0};
    va_list arguments;
    va_start(arguments, format);
    ringproof_puzzle *puzzle = try_to_open(format, arguments, &error);
    va_end(arguments);
    if (puzzle) {
        ringproof_close(puzzle);
        fail_msg("%s", "the puzzle was not refused");
    }
    assert_int_equal(error.kind, RINGPROOF_BAD_INPUT);
    return error;
}

ringproof_result *verdict_on(const ringproof_puzzle *puzzle, ringproof_options options) {
    Error error = {0};
    ringproof_result *result = ringproof_verify(puzzle, &options, &error);
    if (!result)
        fail_msg("%s", error.message);
    return result;
}

uint64_t verdict_count(const ringproof_result *result, ringproof_list list) {
    char *end;
    errno = 0;
    uint64_t count = strtoull(ringproof_count(result, list), &end, 10);
    assert_true(errno == 0 && *end == '\0');
    return count;
}

static const char *list_solved(const ringproof_puzzle *puzzle, ringproof_engine engine,
                               bool exhaustive) {
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.engine = engine,
                                                                      .exhaustive = exhaustive,
                                                                      .limit = RINGPROOF_LIST_ALL,
                                                                      .threads = 1});
    answer[0] = '\0';
    ringproof_state state;
    for (size_t i = 0; ringproof_listed(result, RINGPROOF_SOLVED, i, &state); i++) {
        add_to_answer("%s%d", i > 0 ? " " : "", state.positions[0]);
        for (int ring = 1; ring < ringproof_ring_count(puzzle); ring++)
            add_to_answer(",%d", state.positions[ring]);
        if (state.borderline)
            add_to_answer("(%s only)", state.found_by == RINGPROOF_RASTER ? "raster" : "graph");
    }
    ringproof_result_free(result);
    return answer;
}

const char *solved_states(ringproof_puzzle *puzzle) {
    char both[ANSWER_SIZE];
    snprintf(both, sizeof both, "%s", list_solved(puzzle, RINGPROOF_BOTH, false));
    assert_lacks(both, "only");
    assert_string_equal(list_solved(puzzle, RINGPROOF_RASTER, true), both);
    assert_string_equal(list_solved(puzzle, RINGPROOF_GRAPH, false), both);
    ringproof_close(puzzle);
    return answer;
}

const char *solved_states_by(ringproof_engine engine, ringproof_puzzle *puzzle) {
    list_solved(puzzle, engine, false);
    ringproof_close(puzzle);
    return answer;
}

const char *warnings_about(ringproof_puzzle *puzzle) {
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.threads = 1});
    answer[0] = '\0';
    for (size_t i = 0; ringproof_warning(result, i); i++)
        add_to_answer("%s\n", ringproof_warning(result, i));
    ringproof_result_free(result);
    ringproof_close(puzzle);
    return answer;
}

const char *doubts_about(ringproof_puzzle *puzzle) {
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.threads = 1});
    answer[0] = '\0';
    ringproof_doubt doubt;
    for (size_t i = 0; ringproof_doubt_at(result, i, &doubt); i++)
        add_to_answer("%s %d: %s\n", doubt.cause, doubt.line, doubt.message);
    ringproof_result_free(result);
    ringproof_close(puzzle);
    return answer;
}

const char *readings_of(ringproof_puzzle *puzzle) {
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.threads = 1});
    answer[0] = '\0';
    for (size_t i = 0; i < result->cuts.count; i++)
        add_to_answer("%s\n", result->cuts.items[i].text);
    for (size_t i = 0; i < result->readings.count; i++)
        add_to_answer("%s\n", result->readings.items[i].text);
    ringproof_result_free(result);
    ringproof_close(puzzle);
    return answer;
}
