/* Reports of results that are put together here, so that rare ones can be shown too. */
#include "support/numbers.h"
#include "support/style.h"
#include "tests/helpers/testing.h"
#include "verifier/result.h"

#include <jansson.h>

static Error error;
static Result result;
static char *report;

#define POSITIONS(...) ((const Position[]){__VA_ARGS__})

static void set_rings(int count, int positions) {
    result.ring_count = count;
    result.rings = NEW(&result.pool, Ring, count);
    assert_non_null(result.rings);
    result.states = count_of(1);
    for (int i = 0; i < count; i++) {
        result.rings[i] = (Ring){.positions = positions, .direction = 1};
        result.states = count_times(result.states, positions);
    }
    result.cross_checked = result.states;
}

static void list_state(ringproof_list list, ringproof_state state) {
    Finding *finding = &result.findings[list];
    state.positions = pool_copy(&result.pool, state.positions, result.ring_count, sizeof(Position));
    assert_true(PUSH(&result.pool, finding->listed, state));
    finding->count = count_plus(finding->count, count_of(1));
}

static void add_solved(ringproof_state state) {
    state.borderline = state.found_by != 0;
    state.found_by = state.borderline ? state.found_by : RINGPROOF_BOTH;
    list_state(RINGPROOF_SOLVED, state);
    if (!state.intended && !state.allowed)
        list_state(RINGPROOF_UNWANTED, state);
    if (state.borderline)
        list_state(RINGPROOF_BORDERLINE, state);
    result.intended = count_plus(result.intended, count_of(state.intended));
    result.failing_borderline =
        count_plus(result.failing_borderline, count_of(state.borderline && !state.allowed));
}

static void add_one_of_each(void) {
    add_solved((ringproof_state){POSITIONS(0, 1), .intended = true});
    add_solved((ringproof_state){POSITIONS(1, 2), .allowed = true, .found_by = RINGPROOF_GRAPH});
    add_solved((ringproof_state){.positions = POSITIONS(3, 11)});
    add_solved((ringproof_state){POSITIONS(7, 63), .found_by = RINGPROOF_RASTER});
    list_state(RINGPROOF_MISSING, (ringproof_state){POSITIONS(4, 32), .intended = true});
    result.intended = count_of(2);
}

/* Rings of 8 and 64 positions, with nothing found yet. */
static int set_up(void **state) {
    (void)state;
    result = (Result){
        .pool = {.error = &error}, .file = "maze.yaml", .name = "Moss", .engines = RINGPROOF_BOTH};
    set_rings(2, 8);
    result.rings[1].positions = 64;
    result.states = result.cross_checked = count_of(512);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    pool_free(&result.pool);
    free(report);
    report = NULL;
    return 0;
}

static const char *write_report(ringproof_report_options options) {
    free(report);
    report =
        ringproof_report(&(ringproof_outcome){result.file, &result, NULL}, 1, &options, &error);
    assert_non_null(report);
    return report;
}

static const char *text_report(size_t limit) {
    return write_report((ringproof_report_options){.format = RINGPROOF_TEXT, .limit = limit});
}

/* Each field of `expected`, a JSON object in single quotes, must be in the puzzle's report. */
static void assert_json_has(size_t limit, const char *expected) {
    char *quoted = pool_format(&result.pool, "%s", expected);
    for (char *quote; (quote = strchr(quoted, '\''));)
        *quote = '"';
    json_t *fields = json_loads(quoted, 0, NULL);
    json_t *whole = json_loads(write_report((ringproof_report_options){
                                   .format = RINGPROOF_JSON, .limit = limit, .color = true}),
                               JSON_REJECT_DUPLICATES, NULL);
    assert_true(fields && whole);
    json_t *puzzle = json_array_get(json_object_get(whole, "puzzles"), 0), *value;
    const char *key;
    json_object_foreach(fields, key, value) {
        if (!json_equal(json_object_get(puzzle, key), value))
            fail_msg("wrong \"%s\" in:\n%s", key, report);
    }
    json_decref(fields);
    json_decref(whole);
}

static void text_lists_states_with_their_degrees(void **state) {
    (void)state;
    add_one_of_each();
    assert_contains(text_report(20),
                    "FAIL Moss (maze.yaml): 2 unwanted solutions, 1 borderline state, 1 missing "
                    "solution\n\n"
                    "  Unwanted: solved, but in neither `solutions` nor `allowed`\n"
                    "    [3, 11]    135°  61.9°\n"
                    "    [7, 63]    315° 354.4°   only the raster finds a way\n\n"
                    "  Borderline: the engines disagree\n"
                    "    [1,  2]     45°  11.3°   only the graph finds a way (allowed)\n"
                    "    [7, 63]    315° 354.4°   only the raster finds a way\n\n"
                    "  Missing: in `solutions`, but not solved\n"
                    "    [4, 32]    180° 180.0°\n\n");
    assert_contains(report, "both checked all 512 states, and disagree on 2");
    assert_contains(report, "ringproof render maze.yaml --state 3,11 -o unwanted.png\n");
    assert_contains(report, "--state 7,63 -o borderline.png\n");
    assert_contains(report, "--state 4,32 -o missing.png\n");

    result.rings[0].angle = -150;
    assert_contains(text_report(1), "[3, 11]    345°  61.9°\n    and 1 more");
    assert_contains(text_report(0), "2 unwanted solutions");
    assert_lacks(report, "--state");
}

static void pass_is_short_and_says_what_ran(void **state) {
    (void)state;
    add_solved((ringproof_state){POSITIONS(0, 1), .intended = true});
    result.passed = true;
    result.engines = RINGPROOF_RASTER;
    result.engine_note = "the sprites overlap";
    assert_true(notes_add(&result.pool, &result.cuts, (Source){"maze.yaml", 3, 1}, "shared"));
    assert_true(notes_add(&result.pool, &result.warnings, NOWHERE, "specks"));
    assert_string_equal(text_report(20),
                        "PASS Moss (maze.yaml): 1 solution, none unwanted\n\n"
                        "  Rings     8 × 64 positions from the centre outwards, turning clockwise\n"
                        "  Solved    1 of 512 states\n"
                        "  Intended  1 state, none missing\n"
                        "  Engines   the raster alone, so no state was cross-checked\n"
                        "            the sprites overlap\n"
                        "  Cuts      shared\n"
                        "  Warnings  1, on standard error\n");
    assert_json_has(20, "{'ok': true, 'engines': ['raster'], 'engine_note': 'the sprites overlap',"
                        "'warnings': ['specks'], 'cuts': ['maze.yaml:3:1: shared']}");
}

static void nothing_solved_is_said_plainly(void **state) {
    (void)state;
    assert_contains(text_report(20), "FAIL Moss (maze.yaml): no state is solved\n");
    assert_contains(report, "ringproof render maze.yaml -o unsolved.png");
}

static void render_is_not_suggested_for_what_cannot_be_drawn(void **state) {
    (void)state;
    add_one_of_each();
    result.engines = RINGPROOF_GRAPH;
    assert_contains(text_report(20), "ringproof render");
    result.engine_note = "the maps are too fine to draw";
    assert_lacks(text_report(20), "ringproof render");
}

static void symmetry_is_suggested_only_for_turns(void **state) {
    (void)state;
    add_one_of_each();
    assert_lacks(text_report(20), "symmetry");
    result.twins = count_of(1);
    assert_contains(text_report(20), "`symmetry: whole`");
    assert_contains(report, "1 unwanted solution.");
}

static void degrees_go_below_when_rings_are_many(void **state) {
    (void)state;
    set_rings(10, 16);
    add_solved((ringproof_state){.positions = POSITIONS(0, 1, 2, 3, 4, 5, 6, 7, 8, 15)});
    assert_contains(text_report(20),
                    "    [    0,     1,     2,     3,     4,     5,     6,     7,     8,    15]\n"
                    "       0.0°  22.5°  45.0°  67.5°  90.0° 112.5° 135.0° 157.5° 180.0° 337.5°\n");
}

static void huge_puzzles_stay_readable(void **state) {
    (void)state;
    set_rings(100, 64);
    add_solved((ringproof_state){.positions = (const Position[100]){63}});
    result.cross_checked = count_of(1234567);
    result.findings[RINGPROOF_UNWANTED].count = count_of(9996);
    for (int i = 0; i < 30; i++)
        result.findings[RINGPROOF_UNWANTED].count =
            count_times(result.findings[RINGPROOF_UNWANTED].count, 10);

    assert_contains(text_report(20), "about 1.00e34 unwanted solutions");
    assert_contains(report, "64^100 positions");
    assert_contains(report, "of about 4.15e180 states");
    assert_contains(report, "both checked 1,234,567 states");
    for (char *line = strtok(report, "\n"); line; line = strtok(NULL, "\n"))
        assert_true(strlen(line) <= 100 || strstr(line, "ringproof render"));
    assert_json_has(0, "{'unwanted': '9996000000000000000000000000000000'}");
}

static void names_stay_text(void **state) {
    (void)state;
    result.file = "caf\xe9 1.yaml";
    result.name = "\033[2J\"\n";
    assert_contains(text_report(20), "FAIL \\x1b[2J\"\\x0a (caf\\xe9 1.yaml)");
    assert_contains(report, "render $'caf\\xe9 1.yaml'");
    assert_lacks(report, "\033");
    assert_contains(write_report((ringproof_report_options){.color = true}), STYLE_BAD "FAIL");
    assert_lacks(report, "\033[2J");
    assert_json_has(0, "{'file': 'caf\\ufffd 1.yaml', 'name': '\\u001b[2J\\\"\\n'}");
}

#define SOLUTION(state, intended, borderline, allowed, found_by)                                   \
    "{'state': " state ", 'intended': " #intended ", 'borderline': " #borderline                   \
    ", 'allowed': " #allowed ", 'found_by': " found_by "}"
#define INTENDED SOLUTION("[0, 1]", true, false, false, "['raster', 'graph']")
#define ALLOWED SOLUTION("[1, 2]", false, true, true, "['graph']")
#define UNWANTED SOLUTION("[3, 11]", false, false, false, "['raster', 'graph']")
#define BORDERLINE SOLUTION("[7, 63]", false, true, false, "['raster']")

static void json_has_every_count_and_list(void **state) {
    (void)state;
    add_one_of_each();
    assert_json_has(4, "{'file': 'maze.yaml', 'name': 'Moss', 'ok': false, 'warnings': [],"
                       "'engines': ['raster', 'graph'], 'states': '512', 'cross_checked': '512',"
                       "'solved': '4', 'unwanted': '2', 'borderline': '2', 'intended': '2',"
                       "'missing': [[4, 32]], 'missing_count': '1', 'truncated': false,"
                       "'borderline_states': [" ALLOWED "," BORDERLINE "],"
                       "'solutions': [" INTENDED "," ALLOWED "," UNWANTED "," BORDERLINE "]}");
}

static void cut_json_list_keeps_unwanted_states(void **state) {
    (void)state;
    add_one_of_each();
    assert_json_has(3, "{'solutions': [" INTENDED "," UNWANTED "," BORDERLINE "]}");
    assert_json_has(1, "{'solutions': [" UNWANTED "], 'truncated': true}");
    assert_json_has(0, "{'solutions': [], 'missing': [], 'solved': '4', 'truncated': true}");
}

static void errors_and_emptiness_never_pass(void **state) {
    (void)state;
    result.passed = true;
    Error refusal = {.kind = RINGPROOF_BAD_INPUT, .message = "bad.yaml:7:16: no"};
    ringproof_outcome outcomes[] = {{"maze.yaml", &result, NULL}, {"bad.yaml", NULL, &refusal}};
    ringproof_report_options options = {.format = RINGPROOF_JSON};
    for (size_t count = 0; count <= LENGTH(outcomes); count++) {
        free(report);
        report = ringproof_report(outcomes, count, &options, &error);
        json_t *whole = json_loads(report, 0, NULL);
        assert_true(json_equal(json_object_get(whole, "ok"), json_boolean(count == 1)));
        json_decref(whole);
    }
    assert_contains(report, "\"error\": \"bad.yaml:7:16: no\"");

    outcomes[1].error = NULL;
    assert_null(ringproof_report(outcomes, 2, &options, &error));
    options.format = (ringproof_format)99;
    assert_null(ringproof_report(outcomes, 1, &options, &error));
    assert_contains(error.message, "format 99");
}

#define REPORT_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        REPORT_TEST(text_lists_states_with_their_degrees),
        REPORT_TEST(pass_is_short_and_says_what_ran),
        REPORT_TEST(nothing_solved_is_said_plainly),
        REPORT_TEST(render_is_not_suggested_for_what_cannot_be_drawn),
        REPORT_TEST(symmetry_is_suggested_only_for_turns),
        REPORT_TEST(degrees_go_below_when_rings_are_many),
        REPORT_TEST(huge_puzzles_stay_readable),
        REPORT_TEST(names_stay_text),
        REPORT_TEST(json_has_every_count_and_list),
        REPORT_TEST(cut_json_list_keeps_unwanted_states),
        REPORT_TEST(errors_and_emptiness_never_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
