/* Puzzles with too many states to visit, built so that their counts can be derived. */
#include "tests/helpers/random_maze.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"
#include "verifier/result.h"

#include <stdio.h>

enum { LIMIT = 25, CROSS_CHECK_LIMIT = 16777216 };

/* factor * base^exponent - less. Lasts until the next call. */
static const char *decimal(unsigned factor, unsigned base, unsigned exponent, unsigned less) {
    static char text[COUNT_DIGITS];
    mpz_t value;
    mpz_init(value);
    mpz_ui_pow_ui(value, base, exponent);
    mpz_mul_ui(value, value, factor);
    mpz_sub_ui(value, value, less);
    assert_true(mpz_sizeinbase(value, 10) + 2 <= sizeof text);
    mpz_get_str(text, 10, value);
    mpz_clear(value);
    return text;
}

/* Rings of 24 positions, each with one door of two columns in 24. A door meets its neighbour's at
 * three relative positions, so 24 * 3^(rings - 1) states are solved. */
static Maze chain_of_doors(int rings) {
    Maze maze = {.ring_count = rings, .start.kind = MAZE_OUTSIDE, .goal.kind = MAZE_CENTER};
    for (int ring = 0; ring < rings; ring++) {
        maze.rings[ring] = (MazeRing){.positions = 24, .direction = 1, .rows = 1, .columns = 24};
        for (int column = 2; column < 24; column++)
            maze.rings[ring].wall[0][column] = true;
    }
    return maze;
}

/* Opens the chain with one intended entry, which has the same span for every ring. */
static ringproof_puzzle *intending(const Maze *maze, const char *span, const char *more_keys) {
    char keys[1024];
    int length = snprintf(keys, sizeof keys, "%ssolutions: [[", more_keys);
    for (int ring = 0; ring < maze->ring_count; ring++)
        length += snprintf(keys + length, sizeof keys - length, "%s, ", span);
    snprintf(keys + length, sizeof keys - length, "]]\n");
    return maze_as_maps(maze, keys);
}

/* Verifies and closes the puzzle, and replays the listed states by brute force. */
static ringproof_result *verify_huge(const Maze *maze, ringproof_puzzle *puzzle,
                                     ringproof_engine engine) {
    ringproof_result *result =
        verdict_on(puzzle, (ringproof_options){.engine = engine, .limit = LIMIT});
    ringproof_close(puzzle);
    assert_true(count_capped(result->states) > CROSS_CHECK_LIMIT);
    assert_string_equal(ringproof_count(result, RINGPROOF_BORDERLINE), "0");
    ringproof_state state;
    for (size_t i = 0; i < LIMIT; i++) {
        assert_true(ringproof_listed(result, RINGPROOF_SOLVED, i, &state));
        assert_true(maze_is_solved(maze, state.positions));
    }
    assert_false(ringproof_listed(result, RINGPROOF_SOLVED, LIMIT, &state));
    for (size_t i = 0; ringproof_listed(result, RINGPROOF_MISSING, i, &state); i++)
        assert_false(maze_is_solved(maze, state.positions));
    return result;
}

static void the_graph_decides_and_the_raster_replays_a_sample(void **state) {
    (void)state;
    Maze maze = chain_of_doors(6);
    ringproof_result *result = verify_huge(&maze, intending(&maze, "0", ""), RINGPROOF_AUTO);
    assert_string_equal(count_decimal(result->states).text, decimal(1, 24, 6, 0));
    assert_string_equal(ringproof_count(result, RINGPROOF_SOLVED), decimal(24, 3, 5, 0));
    assert_string_equal(ringproof_count(result, RINGPROOF_UNWANTED), decimal(24, 3, 5, 1));
    assert_in_range(count_capped(result->cross_checked), 3, CROSS_CHECK_LIMIT);
    assert_non_null(result->engine_note);
    assert_false(ringproof_passed(result));
    ringproof_result_free(result);
}

static void counts_outgrow_64_bits(void **state) {
    (void)state;
    Maze maze = chain_of_doors(48);
    ringproof_result *result =
        verify_huge(&maze, intending(&maze, "0", "symmetry: whole\n"), RINGPROOF_GRAPH);
    assert_string_equal(count_decimal(result->states).text, decimal(1, 24, 48, 0));
    assert_string_equal(ringproof_count(result, RINGPROOF_SOLVED), decimal(24, 3, 47, 0));
    assert_string_equal(ringproof_count(result, RINGPROOF_UNWANTED), decimal(24, 3, 47, 24));
    assert_string_equal(ringproof_count(result, RINGPROOF_MISSING), "0");
    ringproof_result_free(result);
}

static void a_wrapping_range_intends_its_whole_box(void **state) {
    (void)state;
    /* Neighbours within 23..0 are at most one step apart, so all 2^20 states are solved. */
    Maze maze = chain_of_doors(20);
    ringproof_result *result = verify_huge(&maze, intending(&maze, "23..0", ""), RINGPROOF_GRAPH);
    assert_string_equal(ringproof_count(result, RINGPROOF_UNWANTED), decimal(24, 3, 19, 1U << 20));
    assert_string_equal(ringproof_count(result, RINGPROOF_MISSING), "0");
    ringproof_result_free(result);
}

static void missing_states_are_counted_without_being_visited(void **state) {
    (void)state;
    Maze maze = chain_of_doors(16);
    ringproof_result *result = verify_huge(&maze, intending(&maze, "any", ""), RINGPROOF_GRAPH);
    assert_string_equal(ringproof_count(result, RINGPROOF_UNWANTED), "0");
    assert_string_equal(ringproof_count(result, RINGPROOF_MISSING),
                        decimal(1, 24, 16, 24 * 14348907 /* 3^15 */));
    assert_false(ringproof_passed(result));
    ringproof_result_free(result);
}

/* A ring of bare floor makes the mazes on its two sides independent. */
static void counts_of_nested_mazes_multiply(void **state) {
    (void)state;
    enum { PARTS = 6 };
    const MazeRing moat = {.positions = 5, .direction = 1, .rows = 1, .columns = 1};
    MazeRecipe recipe = {.kind = MAZE_FINE, .most_rings = 4, .most_states = 200, .detours = true};
    Random random = {21};
    for (int trial = 0; trial < 4; trial++) {
        Maze whole = {.start.kind = trial % 2 ? MAZE_CENTER : MAZE_OUTSIDE,
                      .goal.kind = trial % 2 ? MAZE_OUTSIDE : MAZE_CENTER};
        uint64_t solved = 1;
        for (int i = 0; i < PARTS; i++) {
            Maze part = random_maze(&random, recipe);
            for (int ring = 0; ring < part.ring_count; ring++)
                whole.rings[whole.ring_count++] = part.rings[ring];
            whole.rings[whole.ring_count++] = moat;
            solved *= (uint64_t)maze_solved_count(&part) * moat.positions;
        }
        ringproof_result *result = verify_huge(&whole, maze_as_maps(&whole, ""), RINGPROOF_GRAPH);
        assert_int_equal(verdict_count(result, RINGPROOF_SOLVED), solved);
        assert_int_equal(verdict_count(result, RINGPROOF_UNWANTED), solved);
        ringproof_result_free(result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_graph_decides_and_the_raster_replays_a_sample),
        cmocka_unit_test(counts_outgrow_64_bits),
        cmocka_unit_test(a_wrapping_range_intends_its_whole_box),
        cmocka_unit_test(missing_states_are_counted_without_being_visited),
        cmocka_unit_test(counts_of_nested_mazes_multiply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
