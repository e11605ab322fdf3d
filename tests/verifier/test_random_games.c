/* Wins, bypasses and traps agree with a plain search over the raster's fills, in maps; and art
 * plays as the maps that it was drawn from do. */
#include "tests/helpers/maze_art.h"
#include "tests/helpers/random_game.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

static int moves_to(const ringproof_result *result, ringproof_ending ending) {
    const ringproof_sequence *sequence = ringproof_sequence_to(result, ending);
    int moves = 0;
    for (size_t i = 0; sequence && i < sequence->step_count; i++)
        moves += abs(sequence->steps[i].times);
    if (!sequence)
        return -1;
    assert_int_equal(sequence->moves, moves);
    assert_false(sequence->borderline);
    return moves;
}

static void assert_states(const RandomGame *game, const GameTruth *truth,
                          const ringproof_puzzle *puzzle, const ringproof_result *result) {
    uint64_t solved = 0;
    uint16_t state[GAME_RINGS] = {0};
    for (int ring = 0; ring >= 0;) {
        int number = game_state_number(game, state);
        assert_int_equal(ringproof_is_reachable(puzzle, state), truth->moves_to[number] >= 0);
        solved += truth->solved[number];
        for (ring = game->ring_count - 1; ring >= 0 && ++state[ring] == game->rings[ring].positions;
             ring--)
            state[ring] = 0;
    }
    assert_int_equal(verdict_count(result, RINGPROOF_SOLVED), solved);
    assert_int_equal(verdict_count(result, RINGPROOF_BORDERLINE), 0);
    ringproof_state listed;
    for (size_t i = 0; ringproof_listed(result, RINGPROOF_SOLVED, i, &listed); i++) {
        int number = game_state_number(game, listed.positions);
        assert_true(truth->solved[number]);
        assert_int_equal(ringproof_fewest_moves(result, listed.positions), truth->moves_to[number]);
    }
}

/* Most random games are won at once or never. So this draws some, until the graph says that one has
 * the ending, after a move or more. A solved state is then listed. */
static RandomGame game_likely_to_have(Random *random, ringproof_ending ending, int draws) {
    RandomGame game = {0};
    for (bool has_it = false; !has_it && draws-- > 0;) {
        game = random_game(random);
        ringproof_puzzle *puzzle = game_as_puzzle(&game);
        ringproof_result *result = verdict_on(
            puzzle, (ringproof_options){.engine = RINGPROOF_GRAPH, .limit = 4, .threads = 1});
        ringproof_state state;
        for (size_t i = 0; ringproof_listed(result, RINGPROOF_SOLVED, i, &state); i++)
            game.solution = game_state_number(&game, state.positions);
        has_it = moves_to(result, ending) > 0;
        ringproof_result_free(result);
        ringproof_close(puzzle);
    }
    return game;
}

static void assert_endings(const ringproof_puzzle *puzzle, const ringproof_result *result,
                           const GameTruth *truth, int seed) {
    for (ringproof_ending ending = RINGPROOF_WIN; ending <= RINGPROOF_TRAP; ending++)
        if (moves_to(result, ending) != truth->endings[ending])
            fail_msg("seed %d, ending %d: %d moves, not %d, in\n%s", seed, ending,
                     moves_to(result, ending), truth->endings[ending],
                     ringproof_text(puzzle, &(size_t){0}));
}

/* These games fit in one row of the grid. A long ring pushes some or all of their rings out of the
 * columns, as in a large game. */
static void assert_endings_in_rows(RandomGame game, const GameTruth *truth, int seed) {
    static const int idle_positions[] = {70, 700, 1500, 2100};
    game.idle_positions = idle_positions[seed / 2 % LENGTH(idle_positions)];
    ringproof_puzzle *puzzle = game_as_puzzle(&game);
    ringproof_result *result =
        verdict_on(puzzle, (ringproof_options){.engine = RINGPROOF_GRAPH, .threads = 1 + seed % 2});
    assert_endings(puzzle, result, truth, seed);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

static void games_agree_with_a_plain_search(void **unused) {
    (void)unused;
    /* By walker: those with a win, a bypass and a trap, after at least one move. */
    int seen[2][RINGPROOF_TRAP + 1] = {{0}}, lost = 0;
    for (int seed = 0; seed < rounds(40); seed++) {
        Random random = {seed};
        RandomGame game = game_likely_to_have(&random, seed % 3 ? RINGPROOF_TRAP : RINGPROOF_WIN,
                                              seed % 10 ? 60 : 1);
        GameTruth truth = game_truth(&game);
        ringproof_puzzle *puzzle = game_as_puzzle(&game);
        ringproof_result *result = verdict_on(
            puzzle, (ringproof_options){.limit = RINGPROOF_LIST_ALL, .threads = 1 + seed % 2});
        assert_endings(puzzle, result, &truth, seed);
        assert_endings_in_rows(game, &truth, seed);
        for (ringproof_ending ending = RINGPROOF_WIN; ending <= RINGPROOF_TRAP; ending++) {
            if (truth.endings[RINGPROOF_WIN] >= 0 && truth.endings[ending] >= 0)
                assert_true(ringproof_sequence_to(result, ending)->replayed);
            seen[game.rides][ending] += truth.endings[ending] > 0;
        }
        lost += truth.endings[RINGPROOF_WIN] < 0;
        assert_states(&game, &truth, puzzle, result);
        ringproof_result_free(result);
        ringproof_close(puzzle);
    }
    for (int ending = RINGPROOF_WIN; ending <= RINGPROOF_TRAP; ending++) {
        assert_true(seen[true][ending] >= 3);
        assert_true(seen[false][ending] >= (ending == RINGPROOF_BYPASS ? 0 : 1));
    }
    assert_true(lost >= 3);
}

/* The same puzzle with more keys. Pictures are in the scratch folder. */
static ringproof_puzzle *with_keys(ringproof_puzzle *puzzle, const char *keys) {
    const char *text = strchr(ringproof_text(puzzle, &(size_t){0}), '\n') + 1;
    ringproof_puzzle *longer = puzzle_from("%s%s", text, keys);
    ringproof_close(puzzle);
    return longer;
}

/* Closes both. Returns the moves of the win. */
static int assert_play_alike(ringproof_puzzle *maps, ringproof_puzzle *art) {
    ringproof_result *of_maps = verdict_on(maps, (ringproof_options){0}),
                     *of_art = verdict_on(art, (ringproof_options){0});
    for (ringproof_ending ending = RINGPROOF_WIN; ending <= RINGPROOF_TRAP; ending++)
        assert_int_equal(moves_to(of_art, ending), moves_to(of_maps, ending));
    for (ringproof_list list = RINGPROOF_SOLVED; list <= RINGPROOF_MISSING; list++)
        assert_int_equal(verdict_count(of_art, list), verdict_count(of_maps, list));
    int moves = moves_to(of_art, RINGPROOF_WIN);
    assert_true(moves < 0 || ringproof_sequence_to(of_art, RINGPROOF_WIN)->replayed);
    ringproof_result_free(of_maps);
    ringproof_result_free(of_art);
    ringproof_close(maps);
    ringproof_close(art);
    return moves;
}

static void a_rider_plays_art_as_it_plays_maps(void **unused) {
    (void)unused;
    int with_moves = 0;
    for (int seed = 0; seed < rounds(12); seed++) {
        Random random = {seed};
        ArtRecipe recipe = {seed % (ART_OVERLAPPING + 1), seed / 4 % 2, false, seed % 3};
        Maze maze =
            random_maze(&random, (MazeRecipe){maze_kind_for(recipe.style), 3, 300, false, false});
        const char *keys = seed % 2 ? "walker: rides\n" : "walker: rides\nreversible: false\n";
        ringproof_puzzle *maps = maze_as_maps(&maze, keys);
        with_moves +=
            assert_play_alike(maps, with_keys(maze_as_art(&random, &maze, recipe), keys)) > 0;
    }
    assert_true(with_moves >= 3);
}

/* A generated puzzle's text, with gates that spend. */
static ringproof_puzzle *with_spending(const char *text, const char *keys) {
    Text changed = {0};
    text_add_replacing(
        &changed, strstr(text, "\nname:"),
        (const Replacement[]){{"\n", "\n"}, {"needs:", "spends: true, needs:"}, {0}});
    ringproof_puzzle *puzzle = puzzle_from("%s%s", text_string(&changed), keys);
    text_free(&changed);
    return puzzle;
}

static void keys_are_spent_in_art_as_in_maps(void **unused) {
    (void)unused;
    for (int seed = 0; seed < rounds(2); seed++) {
        Error error;
        double difficulty;
        ringproof_generate_options wishes = {(uint16_t[]){4, 8}, 2,        1, seed,
                                             scratch_path(""),   .keys = 2};
        char *maps = ringproof_generate(&wishes, &difficulty, &error);
        assert_non_null(maps);
        ringproof_puzzle *art = ringproof_open(scratch_path(RINGPROOF_ART_PUZZLE), &error);
        assert_non_null(art);
        const char *keys = seed % 2 ? "walker: rides\n" : "";
        assert_true(assert_play_alike(with_spending(maps, keys),
                                      with_spending(ringproof_text(art, &(size_t){0}), keys)) > 0);
        ringproof_close(art);
        ringproof_free(maps);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_agree_with_a_plain_search),
        cmocka_unit_test(a_rider_plays_art_as_it_plays_maps),
        cmocka_unit_test(keys_are_spent_in_art_as_in_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
