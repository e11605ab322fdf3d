/* Keys and gates, in maps and pictures, in both engines. */
#include "support/numbers.h"
#include "tests/helpers/random_maze.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"
#include "tests/helpers/walks.h"
#include "verifier/result.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LETTERS = 2, LETTERED = 8 };

typedef struct {
    Maze maze;
    MazePlace places[LETTERED]; /* even ones hold keys, odd ones gates */
} Locked;

static int letter_of(int place) {
    return place / 2 % LETTERS;
}

static bool is_taken(const Locked *locked, int count, MazePlace cell) {
    for (int i = 0; i < count; i++)
        if (memcmp(&locked->places[i], &cell, sizeof cell) == 0)
            return true;
    return false;
}

static bool scatter_letters(Random *random, Locked *locked) {
    int placed = 0;
    for (int tries = 0; placed < LETTERED && tries < 200; tries++) {
        MazePlace cell = {MAZE_CELL, random_below(random, locked->maze.ring_count), 0, 0};
        const MazeRing *ring = &locked->maze.rings[cell.ring];
        cell.row = random_below(random, ring->rows);
        cell.column = random_below(random, ring->columns);
        if (!ring->wall[cell.row][cell.column] && !is_taken(locked, placed, cell))
            locked->places[placed++] = cell;
    }
    return placed == LETTERED;
}

/* Shut gates are walls; walk again whenever a key comes within reach. */
static bool brute_force(const Locked *locked, const Position *state, int rounds) {
    bool held[LETTERS] = {false};
    Maze maze = locked->maze;
    for (int round = 0; round <= rounds; round++) {
        for (int i = 1; i < LETTERED; i += 2) {
            MazePlace gate = locked->places[i];
            maze.rings[gate.ring].wall[gate.row][gate.column] = !held[letter_of(i)];
        }
        for (int i = 0; i < LETTERED; i += 2) {
            maze.goal = locked->places[i];
            held[letter_of(i)] |= maze_is_solved(&maze, state);
        }
    }
    maze.goal = locked->maze.goal;
    return maze_is_solved(&maze, state);
}

static char cell_text(const Locked *locked, MazePlace cell) {
    for (int i = 0; i < LETTERED; i++)
        if (memcmp(&locked->places[i], &cell, sizeof cell) == 0)
            return (char)((i % 2 ? 'A' : 'a') + letter_of(i));
    return locked->maze.rings[cell.ring].wall[cell.row][cell.column] ? '#' : '.';
}

static ringproof_puzzle *as_maps(const Locked *locked) {
    char text[2048];
    FILE *out = fmemopen(text, sizeof text, "w");
    fputs(locked->maze.start.kind == MAZE_CENTER ? "start: center\ngoal: outside\nrings:\n"
                                                 : "rings:\n",
          out);
    for (MazePlace cell = {MAZE_CELL, 0, 0, 0}; cell.ring < locked->maze.ring_count; cell.ring++) {
        const MazeRing *ring = &locked->maze.rings[cell.ring];
        fprintf(out, "- {%s, map: \"", maze_ring_keys(ring));
        for (cell.row = 0; cell.row < ring->rows; cell.row++) {
            for (cell.column = 0; cell.column < ring->columns; cell.column++)
                fputc(cell_text(locked, cell), out);
            fputs("\\n", out);
        }
        fputs("\"}\n", out);
    }
    assert_int_equal(fclose(out), 0);
    return puzzle_from("%s", text);
}

static void assert_agrees(const Locked *locked, const ringproof_puzzle *puzzle,
                          ringproof_options options) {
    options.limit = RINGPROOF_LIST_ALL;
    ringproof_result *result = verdict_on(puzzle, options);
    size_t listed = 0;
    for (int number = 0; number < maze_state_count(&locked->maze); number++) {
        Position state[MAZE_RINGS] = {0};
        maze_state(&locked->maze, number, state);
        ringproof_state found;
        if (!brute_force(locked, state, LETTERS))
            continue;
        assert_true(ringproof_listed(result, RINGPROOF_SOLVED, listed++, &found));
        assert_int_equal(maze_state_number(&locked->maze, found.positions), number);
    }
    assert_int_equal(verdict_count(result, RINGPROOF_SOLVED), listed);
    assert_int_equal(verdict_count(result, RINGPROOF_BORDERLINE), 0);
    ringproof_result_free(result);
}

static void assert_routes_agree(const Locked *locked, const ringproof_puzzle *puzzle) {
    for (int number = 0; number < maze_state_count(&locked->maze); number++) {
        Position state[MAZE_RINGS] = {0};
        maze_state(&locked->maze, number, state);
        int keys = keys_on_walk(puzzle, state);
        assert_int_equal(keys != NO_WALK, brute_force(locked, state, LETTERS));
        assert_true(keys <= LETTERS && (keys != 0 || brute_force(locked, state, 0)));
    }
}

static void random_maps_agree_with_brute_force(void **state) {
    (void)state;
    Random random = {6};
    int barred = 0;
    int needing_keys = 0;
#ifdef __SANITIZE_ADDRESS__ /* which is slow */
    enum { ROUNDS = 32 };
#else
    enum { ROUNDS = 80 };
#endif
    for (int round = 0; round < ROUNDS; round++) {
        Locked locked = {
            .maze = random_maze(&random, (MazeRecipe){round % 2 ? MAZE_COARSE : MAZE_RIMMED, 4, 300,
                                                      false, false})};
        if (!scatter_letters(&random, &locked))
            continue;
        ringproof_puzzle *puzzle = as_maps(&locked);
        assert_agrees(&locked, puzzle,
                      (ringproof_options){.engine = RINGPROOF_BOTH, .threads = 1 + round % 3});
        assert_agrees(
            &locked, puzzle,
            (ringproof_options){.engine = round % 4 < 2 ? RINGPROOF_RASTER : RINGPROOF_GRAPH,
                                .exhaustive = true,
                                .threads = 1});
        assert_routes_agree(&locked, puzzle);
        ringproof_close(puzzle);
        for (int number = 0; number < maze_state_count(&locked.maze); number++) {
            Position positions[MAZE_RINGS] = {0};
            maze_state(&locked.maze, number, positions);
            bool solved = brute_force(&locked, positions, LETTERS);
            barred += !solved && maze_is_solved(&locked.maze, positions);
            needing_keys += solved && !brute_force(&locked, positions, 0);
        }
    }
    assert_true(barred > 50 && needing_keys > 50);
}

/* The ring, from 40 to 80, has a way through at the top. Its corridor at 60 leads from there to a
 * niche at 90 degrees; another niche, at 270, opens only outwards. The board has doors at the top
 * and, outside only, at the left. */
static void save_board(void) {
    Sketch board = sketch_new(220, 220, PAPER);
    sketch_ring(&board, 28, 92, INK);
    sketch_spoke(&board, 28, 92, 0, 16, PAPER);
    sketch_arc(&board, 52, 68, 0, 100, PAPER);
    sketch_spoke(&board, 52, 92, 270, 16, PAPER);
    sketch_save(&board, "board.png");
}

#define BOARD "image: board.png\nrings: [{positions: 4, radii: [40, 80]}]\n"
#define IN_CORRIDOR "at: [170, 110]"
#define IN_NICHE "at: [50, 110]"
#define IN_CENTER "at: [110, 100]"

static const char *solved_with(double clearance, double gate_y, const char *needs,
                               const char *items) {
    return solved_states(puzzle_from(BOARD "clearance: %g\ngates: [{at: [110, %g], radius: 10, "
                                           "needs: \"%s\"}]\nitems: [%s]",
                                     clearance, gate_y, needs, items));
}

static void a_gate_opens_only_for_a_key_before_it(void **state) {
    (void)state;
    save_board();
    /* In the board's inner rim, across each side of the inner seam, and in the ring. */
    static const double DEEP[] = {77, 71, 69, 65};
    /* In the ring's outer door, across the outer seam, and in the board's outer rim. */
    static const double SHALLOW[] = {35, 31, 29, 23};
    for (int clearance = 0; clearance <= 6; clearance += 6)
        for (size_t i = 0; i < LENGTH(DEEP); i++) {
            assert_string_equal(
                solved_with(clearance, DEEP[i], "Key", "{name: Key, " IN_CORRIDOR "}"), "0");
            assert_string_equal(
                solved_with(clearance, DEEP[i], "Key", "{name: Key, " IN_CENTER "}"), "");
            assert_string_equal(
                solved_with(clearance, SHALLOW[i], "Key", "{name: Key, " IN_CORRIDOR "}"), "");
            assert_string_equal(
                solved_with(clearance, SHALLOW[i], "Key", "{name: Key, " IN_NICHE "}"), "0");
        }
}

static void needs_are_witsaff_requirements(void **state) {
    (void)state;
    save_board();
#define BOMBS                                                                                      \
    "{name: Bomb, " IN_CORRIDOR "}, {name: Bomb, " IN_NICHE "}, {name: Red Key, " IN_CENTER "}"
    assert_string_equal(solved_with(0, 75, "Red Key; 2x Bomb", BOMBS), "0");
    assert_string_equal(solved_with(0, 75, "Red Key, Bomb", BOMBS), "");
    assert_string_equal(solved_with(0, 35, "Red Key; 2x Bomb", BOMBS), "");
    assert_string_equal(solved_with(0, 35, "Bomb", BOMBS), "0");
}

static void skipped_keys_and_gates_are_told(void **state) {
    (void)state;
#define ONE_RING(rows) "rings: [{positions: 1, map: [" rows "]}]\nsolutions: [[0]]"
    assert_string_equal(warnings_about(puzzle_from(ONE_RING("'#a##', '#A##'"))), "");
    const char *warnings = warnings_about(puzzle_from(ONE_RING("'#abB', '#A##'")));
    assert_contains(warnings, "the intended solution [0] lets the player skip gate B of ring 1");
    assert_contains(warnings, "skip the key `b`");
    assert_lacks(warnings, "gate A");
    assert_lacks(warnings, "`a`");
    /* Either gate can be skipped, though not both. */
    warnings = warnings_about(puzzle_from(ONE_RING("'#a.b#', '#A#B#'")));
    assert_contains(warnings, "skip gate A");
    assert_contains(warnings, "skip gate B");
    assert_contains(warnings, "skip the key `a`");

    ringproof_puzzle *puzzle = puzzle_from(ONE_RING("'#A##', '#a##'"));
    Result *result = verdict_on(puzzle, (ringproof_options){0});
    assert_contains(result->why_missing, "stops at gate A of ring 1, for want of a key");
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

/* Eight rings of 16 positions under a fixed rim. The outermost has its key behind its gate when it
 * is entered at column 4, so half of the states that open gates would solve are not. */
static ringproof_puzzle *huge_maze(const char *inner_row, const char *keys) {
    char rings[1024];
    int used = 0;
    for (int ring = 0; ring < 7; ring++)
        used += snprintf(rings + used, sizeof rings - used, "- {positions: 16, map: '%s'}\n",
                         inner_row);
    return puzzle_from("rings:\n%s- {positions: 16, map: ['a###A###########', 'A....###########', "
                       "'##.#############']}\n- {positions: 1, map: '.###############'}\n%s",
                       rings, keys);
}

static void few_candidates_among_many_states_are_counted_exactly(void **state) {
    (void)state;
    ringproof_puzzle *puzzle =
        huge_maze(".###############", "solutions: [[2, 2, 2, 2, 2, 2, 2, 0, 0]]");
    Result *result = verdict_on(puzzle, (ringproof_options){.limit = 9});
    assert_true(ringproof_passed(result));
    assert_string_equal(ringproof_count(result, RINGPROOF_SOLVED), "1");
    assert_int_equal(count_capped(result->cross_checked), 2);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

static void a_bound_is_never_given_as_a_count(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = huge_maze("...............#", "");
    Result *result = verdict_on(puzzle, (ringproof_options){.limit = 9});
    assert_false(ringproof_passed(result));
    assert_memory_equal(ringproof_count(result, RINGPROOF_UNWANTED), ">=", 2);
    const char *const EXPECTED[] = {
        [RINGPROOF_TEXT] = "Solved    at least ", [RINGPROOF_JSON] = "\"solved\": \">="};
    for (size_t format = 0; format < LENGTH(EXPECTED); format++) {
        Error error;
        char *report =
            ringproof_report(&(ringproof_outcome){"maze.yaml", result, NULL}, 1,
                             &(ringproof_report_options){.format = format, .limit = 9}, &error);
        assert_contains(report, EXPECTED[format]);
        assert_contains(report, "gives only a bound");
        free(report);
    }
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

static void a_maze_that_cannot_be_settled_does_not_pass(void **state) {
    (void)state;
    ringproof_puzzle *puzzle =
        huge_maze("...............#", "allowed: [[any, any, any, any, any, any, any, 0, 0]]");
    Error error;
    assert_null(ringproof_verify(puzzle, &(ringproof_options){0}, &error));
    assert_contains(error.message, "neither passed nor failed");
    ringproof_close(puzzle);
}

static void mistakes_are_named(void **state) {
    (void)state;
    save_board();
    static const char *const CASES[][2] = {
        {"items: [{name: Key}]", "an item is written {name: Red Key, at: [x, y]}"},
        {"items: [{name: Key, at: [110, 170]}]", "the walker cannot stand on the item [110, 170]"},
        {"items: [{name: 'a; b', " IN_NICHE "}]", "`;` cannot be part of a name"},
        {"gates: [{at: [110, 75], radius: 9, needs: 'a,, b'}]", ":4:46: a name is missing here"},
        {"gates: [{at: [110, 170], radius: 9, needs: a}]", "covers no floor"},
        {"gates: [{at: [110, 110], radius: 9, needs: a}]", "covers the goal"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++)
        assert_contains(refusal_of(BOARD "%s", CASES[i][0]).message, CASES[i][1]);
    assert_contains(warnings_about(puzzle_from("rings: [{positions: 2, map: '#B'}]")),
                    "gate B of ring 1 needs 1 of `b`, and the maze holds 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_maps_agree_with_brute_force),
        cmocka_unit_test(a_gate_opens_only_for_a_key_before_it),
        cmocka_unit_test(needs_are_witsaff_requirements),
        cmocka_unit_test(skipped_keys_and_gates_are_told),
        cmocka_unit_test(few_candidates_among_many_states_are_counted_exactly),
        cmocka_unit_test(a_bound_is_never_given_as_a_count),
        cmocka_unit_test(a_maze_that_cannot_be_settled_does_not_pass),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
