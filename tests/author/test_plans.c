/* generate --plan and --keys. The rules are checked on the text, by a walk of the tests' own. */
#include "support/numbers.h"
#include "tests/helpers/program.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"
#include "tests/helpers/written_maze.h"

#include <math.h>

static const char SAMPLE[] = SAMPLES_DIR "/plan.yaml";
static const uint16_t POSITIONS[] = {4, 8, 16};
static WrittenMaze maze;

static char *generate(const char *plan, int keys, int level, uint64_t seed, Error *error) {
    ringproof_generate_options options = {.positions = POSITIONS,
                                          .ring_count = LENGTH(POSITIONS),
                                          .difficulty = level,
                                          .seed = seed,
                                          .plan = plan,
                                          .keys = keys};
    double difficulty;
    return ringproof_generate(&options, &difficulty, error);
}

static void assert_passes_cleanly(const char *text, int level) {
    Error error;
    double difficulty;
    ringproof_puzzle *puzzle = ringproof_open_memory("maze", text, strlen(text), NULL, 0, &error);
    assert_non_null(puzzle);
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){0});
    assert_true(ringproof_passed(result));
    ringproof_result_free(result);
    char *rating = ringproof_rate(puzzle, RINGPROOF_JSON, &difficulty, &error);
    assert_true(rating && fabs(difficulty - level) <= 0.5);
    free(rating);
    assert_string_equal(warnings_about(puzzle), "");
}

static void assert_gate_is_fair(int gate) {
    Stroll before = written_maze_stroll(&maze, (char[]){(char)('A' + gate), '\0'});
    assert_int_equal(before.steps_to_goal, 0);
    assert_true(before.steps_to_gate[gate] > 0);
    assert_true(before.power >= maze.challenges[gate]);
    for (int item = 0; item < WRITTEN_LETTERS; item++)
        assert_true(before.held[item] >= maze.needs[gate][item]);
    /* So what was found above needed only earlier gates, which are fair in their turn. */
    for (int later = gate + 1; later < maze.gate_count; later++)
        assert_int_equal(before.steps_to_gate[later], 0);
    if (gate > 0) {
        assert_true(before.steps_to_gate[gate] > before.steps_to_gate[gate - 1]);
        assert_true(maze.challenges[gate] >= maze.challenges[gate - 1]);
    }
}

/* Leaves it in `maze`. */
static void make_fair_maze(const char *plan, int keys, int level, uint64_t seed) {
    Error error;
    char *text = generate(plan, keys, level, seed, &error);
    assert_string_equal(text ? "" : error.message, "");
    assert_passes_cleanly(text, level);
    written_maze_read(text, &maze);
    free(text);
    for (int gate = 0; gate < maze.gate_count; gate++)
        assert_gate_is_fair(gate);
}

static void ready_made_keys_are_fair_and_off_the_route(void **state) {
    (void)state;
    for (int seed = 0; seed < 12; seed++) {
        int keys = 1 + seed % 4;
        make_fair_maze(NULL, keys, 1 + seed % 3, seed);
        assert_int_equal(maze.gate_count, keys);
        for (int gate = 0; gate < keys; gate++)
            assert_true(maze.challenges[gate] == gate + 1 && maze.needs[gate][gate] == 1);
        int shortest = written_maze_stroll(&maze, "").steps_to_goal;
        assert_true(shortest > 0);
        assert_int_equal(written_maze_stroll(&maze, "abcd").steps_to_goal, shortest);
    }
}

static void the_sample_plan_is_followed(void **state) {
    (void)state;
    enum { IRON_KEY = 2, BOMB = 4, HEART = 5, SEEDS = 12 };
    int by_key = 0;
    int by_bombs = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        make_fair_maze(SAMPLE, 0, 1 + seed % 3, seed);
        assert_int_equal(maze.gate_count, 3);
        assert_true(maze.challenges[0] < maze.challenges[2]);
        Stroll all = written_maze_stroll(&maze, "");
        assert_true(all.held[BOMB] == 2 && all.held[HEART] == 2);
        for (int gate = 0; gate < 3; gate++) {
            by_key += maze.needs[gate][IRON_KEY] == 1;
            by_bombs += maze.needs[gate][BOMB] == 2;
        }
    }
    assert_true(by_key > 0 && by_bombs > 0);
}

static void locks_come_by_weight_and_never_the_hardest_first(void **state) {
    (void)state;
    const char *plan =
        scratch_write("weights.yaml", "gates: 1\n"
                                      "keys: [{name: Often}, {name: Seldom}, {name: Boss}]\n"
                                      "supplies: [{name: Egg, power: 1, count: 2}, {name: Junk}]\n"
                                      "locks:\n"
                                      "  - {needs: Often, weight: 4, challenge: 1}\n"
                                      "  - {needs: Seldom, weight: 1, challenge: 1}\n"
                                      "  - {needs: Boss, weight: 50, challenge: 2}\n");
    int often = 0;
    for (int seed = 0; seed < 30; seed++) {
        make_fair_maze(plan, 0, 1, seed);
        assert_int_equal(maze.challenges[0], 1);
        often += maze.needs[0][0];
    }
    assert_in_range(often, 19, 29); /* 24 on average; equal weights would give 15 */
}

static void scarce_power_and_jumps_steer_the_draw(void **state) {
    (void)state;
    const char *plan = scratch_write(
        "steep.yaml", "gates: 2\n"
                      "keys: [{name: P, power: 1}, {name: Q, power: 1}, {name: R, power: 9},\n"
                      "       {name: S}]\n"
                      "locks: [{needs: P, challenge: 2}, {needs: Q, challenge: 1},\n"
                      "        {needs: R, challenge: 9, weight: 9}, {needs: S, challenge: 3}]\n");
    /* S lacks the power without R, and R is a jump from any other. */
    for (int seed = 0; seed < 4; seed++) {
        make_fair_maze(plan, 0, 1, seed);
        assert_true(maze.challenges[0] == 1 && maze.challenges[1] == 2);
    }
}

static void the_heading_makes_the_same_maze_again(void **state) {
    (void)state;
    Error error;
    char *text = generate(NULL, 2, 2, 5, &error);
    assert_non_null(text);
    assert_contains(text, "generate --positions 4,8,16 --difficulty 2 --seed 5 --keys 2\n");
    assert_string_equal(text, RINGPROOF("generate", "--positions", "4,8,16", "--difficulty", "2",
                                        "--seed", "5", "--keys", "2")
                                  .out);
    free(text);
}

static void odd_names_stay_text(void **state) {
    (void)state;
    const char *name = "my\n\u2028plan.yaml";
    scratch_write(name, "keys: [{name: 'Clé \"{1}\" \\'}]\n"
                        "locks: [{name: \"a\\nrings: b\", needs: 'Clé \"{1}\" \\'}]\n");
    Exit run = RINGPROOF("generate", "--positions", "4,8", "--difficulty", "1", "--plan", name);
    assert_int_equal(run.status, 0);
    assert_contains(run.out, " --plan ");
    assert_passes_cleanly(run.out, 1);
}

static void bad_plans_are_refused_at_their_place(void **state) {
    (void)state;
#define LAMP "keys: [{name: Lamp, power: 1}]\n"
    static const char *const CASES[][2] = {
        {"", ":1:1: a plan is a YAML mapping"},
        {LAMP, ":1:1: a plan needs a lock"},
        {"keys: [Lamp]", ":1:8: a key is written"},
        {"keys: [{name: 2x Lamp}]", ":1:15: give the name alone"},
        {LAMP "supplies: [{name: Lamp}]", ":2:19: `Lamp` is listed twice"},
        {LAMP "locks: [{needs: \"Lamp, Rope\"}]", ":2:24: `Rope` is not in the plan"},
        {LAMP "locks: [{needs: 2x Lamp}]", ":2:17: this needs 2 of `Lamp`"},
        {LAMP "locks: [{needs: Lamp, challenge: 2}]", ":2:34: all keys and supplies together"},
        {LAMP "locks: [{needs: Lamp, weight: 0}]", ":2:31: "},
        {LAMP "locks: [{needs: Lamp}]\ngates: 2", ":3:8: 2 gates cannot be drawn from 1"},
        {"keys: [{name: A}, {name: B, power: 1}]\nlocks: [{needs: A, challenge: 1}]",
         ":1:1: in 10000 draws"},
        {LAMP "supplies: [{name: A, power: 1, count: 32}, {name: B, power: 1, count: 32},\n"
              "  {name: C, power: 1, count: 32}, {name: D, power: 1, count: 32}]\n"
              "locks: [{needs: Lamp}]",
         "with these keys"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        Error error;
        assert_null(generate(scratch_write("bad.yaml", CASES[i][0]), 0, 1, 0, &error));
        assert_contains(error.message, CASES[i][1]);
    }
    assert_contains(RINGPROOF("generate", "--keys", "27").err, "0 to 26");
    assert_contains(RINGPROOF("generate", "--keys", "2", "--plan", SAMPLE).err, "not both");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ready_made_keys_are_fair_and_off_the_route),
        cmocka_unit_test(the_sample_plan_is_followed),
        cmocka_unit_test(locks_come_by_weight_and_never_the_hardest_first),
        cmocka_unit_test(scarce_power_and_jumps_steer_the_draw),
        cmocka_unit_test(the_heading_makes_the_same_maze_again),
        cmocka_unit_test(odd_names_stay_text),
        cmocka_unit_test(bad_plans_are_refused_at_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
