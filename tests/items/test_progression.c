/* Power, challenge and the legend: how they are read, shuffled and judged. */
#include "puzzles/file/load.h"
#include "support/numbers.h"
#include "tests/helpers/program.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <jansson.h>
#include <stdio.h>

/* A corridor from the outside to the centre; and a fork, with B and s off the way. */
#define CORRIDOR "solutions: [[0]]\nrings: [{positions: 1, map: [a, s, A, b, B]}]\n"
#define FORK "solutions: [[0]]\nrings: [{positions: 1, map: ['abc#', 'A#B#', '.#s#', 'C###']}]\n"

static Exit played(const char *maze, const char *legend, const char *format) {
    char text[512];
    snprintf(text, sizeof text, "ringproof: 1\n%slegend: {%s}\n", maze, legend);
    scratch_write("maze.yaml", text);
    return RINGPROOF("playthrough", "maze.yaml", "--format", format);
}

static void assert_field(Exit run, const char *key, const char *expected) {
    json_t *report = json_loads(run.out, 0, NULL);
    char *text = json_dumps(json_object_get(report, key), JSON_COMPACT);
    assert_non_null(text);
    for (char *quote; (quote = strchr(text, '"'));)
        *quote = '\'';
    assert_string_equal(text, expected);
    free(text);
    json_decref(report);
}

static void the_legend_says_what_opens_a_gate(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"a: {name: Red Key}", "0"},
        {"A: {needs: b}", ""},
        {"a: {name: Bomb}, s: {name: Bomb}, A: {needs: 'b; 2x Bomb'}", "0"},
        {"a: {name: Bomb}, b: {name: Bomb}, A: {needs: 2x Bomb}", ""},
        {"A: {challenge: 99}", "0"}};
    for (size_t i = 0; i < LENGTH(CASES); i++)
        assert_string_equal(solved_states(puzzle_from(CORRIDOR "legend: {%s}", CASES[i][0])),
                            CASES[i][1]);
}

static void bad_legends_are_refused(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"[a]", "4:9: legend must be letters"},
        {"{ab: {}}", "4:10: a legend lists single letters"},
        {"{a: {}, a: {}}", "the letter `a` is repeated"},
        {"{a: Red Key}", "`a` is a key, written"},
        {"{A: {power: 1}}", "unknown key `power` in a gate"},
        {"{a: {power: -1}}", "power must be 0 to 1000000"},
        {"{A: {challenge: 1.5}}", "challenge must be a whole number"},
        {"{a: {name: 2x Bomb}}", "an item is one thing"}};
    for (size_t i = 0; i < LENGTH(CASES); i++)
        assert_contains(refusal_of(CORRIDOR "legend: %s", CASES[i][0]).message, CASES[i][1]);
    assert_contains(warnings_about(puzzle_from(CORRIDOR "legend: {z: {}}")),
                    "no map holds the letter `z`");
}

static void the_fingerprint_covers_the_legend(void **state) {
    (void)state;
    static const char *const LEGENDS[] = {"", "a: {power: 1}", "A: {challenge: 1}",
                                          "A: {needs: s}"};
    uint64_t prints[LENGTH(LEGENDS)];
    for (size_t i = 0; i < LENGTH(LEGENDS); i++) {
        ringproof_puzzle *puzzle = puzzle_from(CORRIDOR "legend: {%s}", LEGENDS[i]);
        prints[i] = ringproof_fingerprint(puzzle);
        ringproof_close(puzzle);
        for (size_t j = 0; j < i; j++)
            assert_true(prints[i] != prints[j]);
    }
}

static void a_supply_may_be_skipped(void **state) {
    (void)state;
    assert_contains(warnings_about(puzzle_from(FORK)), "skip the key `s`");
    const char *warnings =
        warnings_about(puzzle_from(FORK "legend: {s: {power: 1}, b: {power: 1}}"));
    assert_lacks(warnings, "skip the key `s`");
    assert_contains(warnings, "skip the key `b`");
}

static void power_counts_the_items_that_are_culled(void **state) {
    (void)state;
    const char *legend =
        "a: {power: 1}, s: {power: 2}, b: {power: 4}, A: {challenge: 3}, B: {challenge: 6}";
    Exit run = played(CORRIDOR, legend, "json");
    assert_field(run, "progression",
                 "[{'power_before':0,'power':3,'challenge':0,'gate':null},"
                 "{'power_before':3,'power':7,'challenge':3,'gate':'gate A of ring 1'},"
                 "{'power_before':7,'power':7,'challenge':6,'gate':'gate B of ring 1'}]");
    assert_field(run, "spikes", "[]");
    run = played(CORRIDOR, legend, "text");
    assert_lacks(run.out, "s @");
    assert_contains(run.out, "     1             3            7          3  gate A of ring 1\n");
    assert_lacks(played(CORRIDOR, "", "text").out, "Power");
}

static void spikes_follow_the_rule(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {CORRIDOR, "a: {power: 2}, b: {power: 9}, A: {challenge: 3}",
         "gate A of ring 1 has challenge 3, and the power to be had before it is only 2"},
        {CORRIDOR, "A: {challenge: 5}, B: {challenge: 4}", "gate B of ring 1 has challenge 4"},
        {CORRIDOR, "a: {power: 9}, A: {challenge: 3}, B: {challenge: 7}",
         "challenge 7, and the hardest gate before it only 3"},
        {CORRIDOR, "a: {power: 9}, A: {challenge: 3}, B: {challenge: 6}", "No spikes"},
        {CORRIDOR, "a: {power: 9}, A: {challenge: 1}, B: {challenge: 3}", "No spikes"},
        {CORRIDOR, "a: {power: 9}, B: {challenge: 9}", "No spikes"},
        /* A and B open in one sphere, and the supply behind B helps only if B is the easier. */
        {FORK, "a: {power: 2}, s: {power: 2}, B: {challenge: 2}, A: {challenge: 4}", "No spikes"},
        {FORK, "a: {power: 2}, s: {power: 2}, B: {challenge: 4}, A: {challenge: 3}",
         "gate A of ring 1 has challenge 3"}};
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        Exit run = played(CASES[i][0], CASES[i][1], "text");
        assert_int_equal(run.status, 0);
        assert_contains(run.out, CASES[i][2]);
    }
    assert_field(
        played(CORRIDOR, "A: {challenge: 1}", "json"), "spikes",
        "[{'kind':'above_power','challenge':1,'power':0,'line':3,'gate':'gate A of ring 1'}]");
}

/* The file has a Bomb of power 1, a Bomb of power 2 and a Gem of power 4. */
static void assert_shuffles_keep_powers(const char *file) {
    int gem_moves = 0;
    for (char seed[] = "0"; *seed <= '7'; ++*seed) {
        Exit run = RINGPROOF("shuffle", file, "--seed", seed);
        Pool pool = {.error = &(Error){0}};
        Puzzle puzzle;
        assert_true(puzzle_parse(&pool, scratch_path(file), run.out, strlen(run.out), &puzzle));
        int powers = 0;
        for (size_t i = 0; i < puzzle.keys.count; i++) {
            Key key = puzzle.keys.items[i];
            assert_true(
                chars_is(names_at(&puzzle.names, key.name), key.power == 4 ? "gem" : "bomb"));
            powers |= key.power;
            gem_moves += key.power == 4 && key.at.y != 2;
        }
        assert_int_equal(powers, 7);
        pool_free(&pool);
    }
    assert_true(gem_moves > 0);
}

static void power_moves_with_its_item(void **state) {
    (void)state;
    scratch_write(
        "map.yaml",
        "ringproof: 1\nsolutions: [[0]]\nrings: [{positions: 1, map: [a, b, c]}]\n"
        "legend: {a: {name: Bomb, power: 1}, b: {name: Bomb, power: 2}, c: {name: Gem, power: 4}}");
    assert_shuffles_keep_powers("map.yaml");
    Sketch board = sketch_new(120, 120, PAPER);
    sketch_gate(&board, 20, 44, 0, PAPER);
    sketch_save(&board, "board.png");
    scratch_write(
        "art.yaml",
        "ringproof: 1\nimage: board.png\nsolutions: [[any]]\n"
        "rings: [{positions: 2, radii: [20, 44]}]\nitems:\n- {name: Bomb, at: [5, 9], power: 1}\n"
        "- {name: Bomb, at: [9, 5], power: 2}\n- {name: Gem, at: [2, 2], power: 4}\n");
    assert_shuffles_keep_powers("art.yaml");
}

static void a_repair_keeps_letters_and_legend(void **state) {
    (void)state;
    scratch_write("leaky.yaml", "ringproof: 1\nsolutions: [[0, 0]]\n"
                                "legend: {a: {name: Red Key}, b: {name: Red Key}}\nrings:\n"
                                "- {positions: 2, map: \".###\\nb###\\nA###\\n.###\"}\n"
                                "- {positions: 1, map: ['.#.#', 'a#.#', '.#.#']}\n");
    assert_int_equal(RINGPROOF("verify", "leaky.yaml").status, 1);
    assert_contains(RINGPROOF("fix", "leaky.yaml", "-o", "fixed").out, "FIXED");
    assert_contains(RINGPROOF("playthrough", "fixed/leaky.yaml", "--all").out,
                    "  Red Key @ ring 1 row 2 column 1\n  Red Key @ ring 2 row 2 column 1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_legend_says_what_opens_a_gate),
        cmocka_unit_test(bad_legends_are_refused),
        cmocka_unit_test(the_fingerprint_covers_the_legend),
        cmocka_unit_test(a_supply_may_be_skipped),
        cmocka_unit_test(power_counts_the_items_that_are_culled),
        cmocka_unit_test(spikes_follow_the_rule),
        cmocka_unit_test(power_moves_with_its_item),
        cmocka_unit_test(a_repair_keeps_letters_and_legend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
