/* The studio's game, against the verifier's. */
#include "tests/helpers/random_game.h"
#include "tests/web/studio.h"

/* Takes the action over. */
static json_t *play(json_t *game, json_t *action) {
    return CALL("play", "{sO? so?}", "situation", GET(game, "situation"), "action", action);
}

static json_t *turn(json_t *game, int move, int times) {
    return play(game, json_pack("{si si}", "move", move, "times", times));
}

/* Adds a game to a set, unless one is there with the same situation; only a rider's place counts.
 */
static void add_game(json_t *games, json_t *game) {
    json_t *situation = GET(game, "situation");
    json_object_set_new(
        game, "key",
        json_pack("[OOOO]", GET(situation, "state"), GET(situation, "taken"),
                  GET(situation, "paid"),
                  engine.puzzle->controls.rides ? GET(situation, "walker") : json_null()));
    for (size_t i = 0; i < json_array_size(games); i++)
        if (json_equal(GET(game, "key"), GET(json_array_get(games, i), "key")))
            return;
    json_array_append(games, game);
}

/* Adds all that the choices lead to, and with `turns` the moves. True once a game is won. */
static bool explore(json_t *games, bool turns, size_t most) {
    for (size_t i = 0; i < MIN(json_array_size(games), most); i++) {
        json_t *game = json_array_get(games, i), *choices = GET(game, "choices");
        for (size_t at = 0; at < json_array_size(choices); at++) {
            json_t *next = play(game, json_incref(GET(json_array_get(choices, at), "action")));
            assert_true(json_is_null(GET(next, "refusal")));
            if (json_is_true(GET(next, "won")))
                return true;
            add_game(games, next);
        }
        for (int move = 0; turns && move < 2 * engine.puzzle->controls.move_count; move++)
            add_game(games, turn(game, move / 2, move % 2 ? 1 : -1));
    }
    return false;
}

/* Makes the moves of the verifier's win, with any choices between them. Without a win, it tries
 * all moves and choices in the first few situations. Returns whether there is one. */
static bool agrees_with_verifier(void) {
    CALL("verify", "{}");
    const ringproof_sequence *win = ringproof_sequence_to(engine.result, RINGPROOF_WIN);
    json_t *games = json_pack("[O]", play(NULL, NULL));
    for (size_t i = 0; win && i < win->step_count; i++) {
        if (win->steps[i].kind != RINGPROOF_STEP_MOVE)
            continue;
        if (engine.puzzle->controls.rides)
            explore(games, false, SIZE_MAX);
        json_t *next = json_array();
        for (size_t at = 0; at < json_array_size(games); at++)
            add_game(next,
                     turn(json_array_get(games, at), win->steps[i].move, win->steps[i].times));
        json_decref(games);
        games = next;
    }
    if (explore(games, !win, win ? SIZE_MAX : 6) != (win != NULL))
        fail_msg("this should %sbe won:\n%s", win ? "" : "not ", engine.text.start);
    json_decref(games);
    return win;
}

static void the_samples_can_be_won(void **state) {
    (void)state;
    open_painted(SAMPLES_DIR "/ferry.yaml", json_array());
    assert_true(agrees_with_verifier());
    open_text(pool_format(&pool, "%spar: 7", (char *)bytes_at(SAMPLES_DIR "/keys.yaml").data));
    assert_true(agrees_with_verifier());
}

static void random_games_are_won_as_the_verifier_says(void **state) {
    (void)state;
    int won = 0, count = rounds(6);
    for (int seed = 0; seed < count; seed++) {
        RandomGame game = random_game(&(Random){seed});
        ringproof_puzzle *puzzle = game_as_puzzle(&game);
        open_text(puzzle->text.start);
        ringproof_close(puzzle);
        won += agrees_with_verifier();
    }
    assert_in_range(won, 1, count - 1);
}

static void stops_and_one_way_moves_refuse(void **state) {
    (void)state;
    open_text("ringproof: 2\nreversible: false\nrings: [{positions: 4, travel: 0..1, map: .###}]");
    json_t *game = turn(NULL, 0, 1), *stopped = turn(game, 0, 1);
    assert_true(json_is_null(GET(game, "refusal")));
    assert_contains(TEXT(stopped, "refusal"), "stop");
    assert_true(json_equal(GET(stopped, "situation"), GET(game, "situation")));
    assert_contains(TEXT(turn(game, 0, -1), "refusal"), "backwards");
    assert_non_null(TEXT(play(game, json_pack("{si si}", "free", 0, "times", -1)), "refusal"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_can_be_won),
        cmocka_unit_test(random_games_are_won_as_the_verifier_says),
        cmocka_unit_test(stops_and_one_way_moves_refuse),
    };
    return cmocka_run_group_tests(tests, NULL, close_engine);
}
