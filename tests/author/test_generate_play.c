/* Generated games take exactly their par, and games are rated as they are played. */
#include "support/numbers.h"
#include "tests/helpers/outputs.h"
#include "tests/helpers/verdict.h"

static const uint16_t POSITIONS[] = {8, 16, 16};

static char *game_of(bool rides, int par, int keys) {
    ringproof_generate_options options = {POSITIONS, LENGTH(POSITIONS), 2, .seed = 5, .keys = keys};
    ringproof_game_options game = {sizeof game, rides, .par = par};
    double difficulty;
    return ringproof_generate_game(&options, &game, &difficulty, &error);
}

/* Or -1. It releases the text. */
static int moves_of(char *text, bool passes) {
    assert_non_null(text);
    ringproof_puzzle *puzzle = ringproof_open_memory("game", text, strlen(text), NULL, 0, &error);
    assert_non_null(puzzle);
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.threads = 1});
    const ringproof_sequence *win = ringproof_sequence_to(result, RINGPROOF_WIN);
    int moves = win ? win->moves : -1;
    assert_int_equal(ringproof_passed(result), passes);
    assert_true(!win || !ringproof_sequence_to(result, RINGPROOF_TRAP));
    ringproof_result_free(result);
    ringproof_close(puzzle);
    ringproof_free(text);
    return moves;
}

static void each_par_is_met(void **state) {
    (void)state;
    for (int par = 1; par <= 13; par += 3)
        assert_int_equal(moves_of(game_of(true, par, 0), true), par);
    for (int par = 2; par <= 20; par += 6)
        assert_int_equal(moves_of(game_of(false, par, 0), true), par);
    assert_true(moves_of(game_of(true, 0, 0), true) > 10);
}

static void a_refusal_names_a_par_that_can_be_had(void **state) {
    (void)state;
    assert_null(game_of(false, 21, 0));
    assert_contains(error.message, "any state in 20 moves");
    assert_null(game_of(true, -1, 0));
    assert_null(game_of(true, 20, 0));
    const char *most = strstr(error.message, "the most was ");
    assert_non_null(most);
    int par = (int)strtol(most + strlen("the most was "), NULL, 10);
    assert_int_equal(moves_of(game_of(true, par, 0), true), par);
}

static void a_rider_must_pass_every_gate(void **state) {
    (void)state;
    assert_int_equal(moves_of(game_of(true, 8, 2), true), 8);
    for (int gate = 'A'; gate <= 'B'; gate++) {
        char *text = game_of(true, 8, 2);
        assert_non_null(text);
        assert_lacks(text, "get round");
        /* Its one cell becomes a wall, and its entry in the legend a comment. */
        for (char *at = strstr(text, "map:"); (at = strchr(at, gate));)
            *at = '#';
        assert_int_equal(moves_of(text, false), -1);
    }
}

static void the_heading_makes_it_again_and_the_art_keeps_par(void **state) {
    (void)state;
    const char *out =
        ended_with(0, RINGPROOF("generate", "--positions", "8,8", "--difficulty", "1", "--walker",
                                "rides", "--par", "5", "-o", "maze.yaml", "--art", "art"));
    assert_contains(out, "the walker rides, par 5, verified");
    const char *text = text_in("maze.yaml");
    assert_contains(text,
                    "generate --positions 8,8 --difficulty 1 --seed 0 --walker rides --par 5\n");
    assert_lacks(text, "solutions");
    assert_contains(ended_with(0, RINGPROOF("rate", "art/art.yaml", "--format", "json")),
                    "\"moves\": 5, \"trap_moves\": null, \"rides\": true");
}

static ringproof_rating rating_of(ringproof_puzzle *puzzle) {
    const ringproof_rating *found = ringproof_find_rating(puzzle, &error);
    assert_non_null(found);
    ringproof_rating figures = *found;
    ringproof_release(found);
    ringproof_close(puzzle);
    return figures;
}

/* It is solved in [2, 3, 0] alone. */
#define TWO_RINGS(stops, rules)                                                                    \
    puzzle_from("rings:\n- {positions: 4, map: '##.#'}\n- {positions: 4, " stops "map: '#.##'}\n"  \
                "- {positions: 1, map: '.###'}\n" rules)

static void the_player_keeps_to_the_moves(void **state) {
    (void)state;
    ringproof_rating alone = rating_of(TWO_RINGS("", ""));
    assert_near(alone.effort, 2.5 + 2.5, 1e-9);
    assert_int_equal(alone.moves, -1);
    assert_near(rating_of(TWO_RINGS("travel: 3..0, ", "")).effort, 1.5 + 2.5, 1e-9);
    assert_near(rating_of(TWO_RINGS("travel: 0..2, ", "")).difficulty, 0, 0);
    /* Once the outer ring is set, the inner has no choice. */
    assert_near(rating_of(TWO_RINGS("", "moves: [[2, 1, 0]]")).effort, 2.5 + 1, 1e-9);
    assert_near(rating_of(TWO_RINGS("", "moves: [[1, 1, 0]]")).difficulty, 0, 0);
    /* A step of the inner ring takes a second move, to bring the outer back. */
    ringproof_rating geared = rating_of(TWO_RINGS("", "moves: [[1, 1, 0], [0, 1, 0]]"));
    assert_near(geared.effort, 2.5 + 2 * 2.5, 1e-9);
    assert_int_equal(geared.moves, 3);
}

static void the_player_spends_keys(void **state) {
    (void)state;
    const char *maze =
        "rings:\n- {positions: 2, map: ['a#', 'A#']}\n- {positions: 1, map: ['a#', 'A#']}\n";
    assert_true(rating_of(puzzle_from("%slegend: {A: {spends: true}}", maze)).difficulty > 0);
    maze = "rings:\n- {positions: 2, map: ['.#', 'A#']}\n- {positions: 1, map: ['a#', 'A#']}\n";
    assert_true(rating_of(puzzle_from("%s", maze)).difficulty > 0);
    assert_near(rating_of(puzzle_from("%slegend: {A: {spends: true}}", maze)).difficulty, 0, 0);
}

static void a_rider_restarts_after_a_trap(void **state) {
    (void)state;
    ringproof_rating rating =
        rating_of(TWO_RINGS("travel: 0..3, ", "walker: rides\nreversible: false\n"));
    assert_true(rating.rides && rating.moves == 5 && rating.effort >= 5 && rating.difficulty < 5);
    rating = rating_of(
        TWO_RINGS("travel: 1..0, ", "walker: rides\nreversible: false\ninitial: [0, 1, 0]"));
    assert_true(rating.trap_moves == 3 && rating.effort >= rating.moves && rating.difficulty < 5);
}

static void decoys_are_ways_in_for_a_rider(void **state) {
    (void)state;
    double waiting;
    char *text =
        ringproof_generate(&(ringproof_generate_options){.difficulty = 5}, &waiting, &error);
    assert_non_null(text);
    ringproof_rating riding = rating_of(puzzle_from("walker: rides\n%s", strstr(text, "rings:")));
    assert_true(waiting > 4.5 && riding.difficulty < 3 && riding.effort > riding.moves);
    ringproof_free(text);
}

static void a_free_ring_is_refused(void **state) {
    (void)state;
    scratch_write("free.yaml", "ringproof: 2\nrings:\n- {positions: free, map: '.#'}\n");
    assert_contains(ended_with(2, RINGPROOF("rate", "free.yaml")),
                    "free.yaml:3:3: a rating counts");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_par_is_met),
        cmocka_unit_test(a_refusal_names_a_par_that_can_be_had),
        cmocka_unit_test(a_rider_must_pass_every_gate),
        cmocka_unit_test(the_heading_makes_it_again_and_the_art_keeps_par),
        cmocka_unit_test(the_player_keeps_to_the_moves),
        cmocka_unit_test(the_player_spends_keys),
        cmocka_unit_test(a_rider_restarts_after_a_trap),
        cmocka_unit_test(decoys_are_ways_in_for_a_rider),
        cmocka_unit_test(a_free_ring_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
