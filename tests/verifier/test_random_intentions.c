/* Counts, lists and verdicts agree with brute force under random `solutions` and `allowed`. */
#include "support/numbers.h"
#include "tests/helpers/random_maze.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <stdio.h>

enum { MOST_STATES = 400, KINDS = RINGPROOF_MISSING + 1 };

/* A maze, the keys that say what is meant, and the truth about each state. */
typedef struct {
    Maze maze;
    bool symmetric;
    char keys[MOST_STATES * 32];
    bool solved[MOST_STATES], intended[MOST_STATES], allowed[MOST_STATES];
} Trial;

/* How many turns of the whole take every ring to one of its positions. */
static int whole_turns(const Maze *maze) {
    int64_t turns = 0;
    for (int ring = 0; ring < maze->ring_count; ring++)
        turns = gcd(turns, maze->rings[ring].positions);
    return (int)turns;
}

/* Marks the states that the spans cover, and under symmetry their turns. */
static void mark(const Trial *trial, const Span *spans, bool *marks) {
    const Maze *maze = &trial->maze;
    int turns = trial->symmetric ? whole_turns(maze) : 1;
    for (int number = 0; number < maze_state_count(maze); number++)
        for (int turn = 0; turn < turns; turn++) {
            Position state[MAZE_RINGS] = {0};
            maze_state(maze, number, state);
            bool covered = true;
            for (int i = 0; i < maze->ring_count; i++) {
                const MazeRing *ring = &maze->rings[i];
                int turned = state[i] + ring->direction * turn * (ring->positions / turns);
                covered &= wrap(turned - spans[i].first, ring->positions) < spans[i].length;
            }
            marks[number] |= covered;
        }
}

/* Writes an entry that begins at a state; `looseness` is each ring's chance of a longer span. */
static void add_entry(Random *random, const Trial *trial, int number, double looseness, FILE *keys,
                      bool *marks) {
    Position state[MAZE_RINGS] = {0};
    Span spans[MAZE_RINGS] = {0};
    maze_state(&trial->maze, number, state);
    for (int ring = 0; ring < trial->maze.ring_count; ring++) {
        int positions = trial->maze.rings[ring].positions;
        int length = random_chance(random, looseness) ? 1 + random_below(random, positions) : 1;
        spans[ring] = (Span){state[ring], (Position)length};
        fputs(ring == 0 ? "[" : ", ", keys);
        if (length == 1)
            fprintf(keys, "%d", state[ring]);
        else if (length == positions && random_chance(random, 0.7))
            fputs("any", keys);
        else
            fprintf(keys, "%d..%d", state[ring], (state[ring] + length - 1) % positions);
    }
    fputs("], ", keys);
    mark(trial, spans, marks);
}

/* Entries overlap freely. A careful designer intends only solved states and allows the rest of
 * them, bar an oversight; chance alone would hardly ever come near a pass. */
static void add_intentions(Random *random, Trial *trial, FILE *keys) {
    int states = maze_state_count(&trial->maze);
    bool careful = random_chance(random, 0.4);
    fprintf(keys, "symmetry: %s\nsolutions: [", trial->symmetric ? "whole" : "none");
    for (int left = 1 + random_below(random, 5); left > 0; left--) {
        int number = random_below(random, states);
        while (careful && !trial->solved[number])
            number = random_below(random, states);
        add_entry(random, trial, number, careful ? 0.05 : 0.5, keys, trial->intended);
    }
    fputs("]\nallowed: [", keys);
    for (int left = random_below(random, 4); left > 0; left--)
        add_entry(random, trial, random_below(random, states), 0.6, keys, trial->allowed);
    for (int number = 0; careful && number < states; number++)
        if (trial->solved[number] && !trial->intended[number] && !trial->allowed[number] &&
            random_chance(random, 0.99))
            add_entry(random, trial, number, 0.3, keys, trial->allowed);
    fputs("]\n", keys);
}

static Trial random_trial(Random *random, bool symmetric) {
    Trial trial = {.symmetric = symmetric};
    MazeRecipe recipe = {.kind = MAZE_COARSE, .most_rings = 4, .most_states = MOST_STATES};
    do
        trial.maze = random_maze(random, recipe);
    while (symmetric && whole_turns(&trial.maze) == 1);
    for (int number = 0; number < maze_state_count(&trial.maze); number++) {
        Position state[MAZE_RINGS] = {0};
        maze_state(&trial.maze, number, state);
        trial.solved[number] = maze_is_solved(&trial.maze, state);
    }
    FILE *keys = fmemopen(trial.keys, sizeof trial.keys, "w");
    assert_non_null(keys);
    add_intentions(random, &trial, keys);
    assert_int_equal(fclose(keys), 0);
    return trial;
}

static bool belongs(const Trial *trial, int number, ringproof_list list) {
    bool solved = trial->solved[number], intended = trial->intended[number];
    return list == RINGPROOF_SOLVED     ? solved
           : list == RINGPROOF_UNWANTED ? solved && !intended && !trial->allowed[number]
           : list == RINGPROOF_MISSING  ? intended && !solved
                                        : false;
}

static size_t true_count(const Trial *trial, ringproof_list list) {
    size_t count = 0;
    for (int number = 0; number < maze_state_count(&trial->maze); number++)
        count += belongs(trial, number, list);
    return count;
}

static bool should_pass(const Trial *trial) {
    return true_count(trial, RINGPROOF_UNWANTED) == 0 && true_count(trial, RINGPROOF_MISSING) == 0;
}

static void check_list(const Trial *trial, const ringproof_result *result, ringproof_list list,
                       size_t limit) {
    size_t length = 0, unwanted = 0;
    int previous = -1;
    for (ringproof_state state; ringproof_listed(result, list, length, &state); length++) {
        int number = maze_state_number(&trial->maze, state.positions);
        assert_true(number > previous);
        assert_true(belongs(trial, number, list));
        assert_int_equal(state.intended, trial->intended[number]);
        assert_int_equal(state.allowed, trial->allowed[number]);
        assert_int_equal(state.found_by != 0, trial->solved[number]);
        unwanted += belongs(trial, number, RINGPROOF_UNWANTED);
        previous = number;
    }
    size_t count = true_count(trial, list);
    assert_int_equal(verdict_count(result, list), count);
    assert_int_equal(length, MIN(count, limit));
    /* A list that is cut short must not hide the states that fail the puzzle. */
    if (list == RINGPROOF_SOLVED)
        assert_int_equal(unwanted, MIN(true_count(trial, RINGPROOF_UNWANTED), limit));
}

static void check_trial(Random *random, const Trial *trial) {
    static const int THREADS[] = {1, 2, 7};
    const size_t limits[] = {RINGPROOF_LIST_ALL, 0, 1 + random_below(random, 20)};
    ringproof_puzzle *puzzle = maze_as_maps(&trial->maze, trial->keys);
    for (ringproof_engine engine = RINGPROOF_RASTER; engine <= RINGPROOF_BOTH; engine++)
        for (size_t i = 0; i < LENGTH(limits); i++) {
            int threads = THREADS[random_below(random, LENGTH(THREADS))];
            ringproof_result *result = verdict_on(
                puzzle,
                (ringproof_options){.engine = engine, .limit = limits[i], .threads = threads});
            for (int list = 0; list < KINDS; list++)
                check_list(trial, result, (ringproof_list)list, limits[i]);
            assert_int_equal(ringproof_passed(result), should_pass(trial));
            ringproof_result_free(result);
        }
    ringproof_close(puzzle);
}

static void check_series(uint64_t seed, bool symmetric) {
    enum { TRIALS = 20 };
    Random random = {seed};
    int passing = 0, with_unwanted = 0, with_missing = 0;
    for (int i = 0; i < TRIALS; i++) {
        Trial trial = random_trial(&random, symmetric);
        check_trial(&random, &trial);
        passing += should_pass(&trial);
        with_unwanted += true_count(&trial, RINGPROOF_UNWANTED) > 0;
        with_missing += true_count(&trial, RINGPROOF_MISSING) > 0;
    }
    assert_true(passing >= TRIALS / 10);
    assert_true(with_unwanted >= TRIALS / 4);
    assert_true(with_missing >= TRIALS / 4);
}

static void positions_ranges_and_any(void **state) {
    (void)state;
    check_series(11, false);
}

static void the_same_under_whole_symmetry(void **state) {
    (void)state;
    check_series(12, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_ranges_and_any),
        cmocka_unit_test(the_same_under_whole_symmetry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
