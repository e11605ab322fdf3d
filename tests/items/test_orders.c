/* Spent keys and one-way passages, as a designer meets them. */
#include "items/open.h"
#include "items/order/trap.h"
#include "tests/helpers/outputs.h"

#define RUN(command, text, ...)                                                                    \
    (scratch_write("w.witsaff", text), RINGPROOF(command, "w.witsaff", __VA_ARGS__))

#define DUNGEON                                                                                    \
    "@ Hall\n@ Hall <-> East [spends Key]\n@ Hall <-> West [spends Key]\n"                         \
    "@ West <-> Lair [spends Key]\nCrown @ Lair [prize]\n"
#define LAST_KEY_AT_RISK DUNGEON "2x Key @ Hall\nMap @ East\nCoin @ West\nKey @ Lair\n"

static void keys_can_be_spent_so_that_the_last_is_stranded(void **state) {
    (void)state;
    const char *out = ended_with(1, RUN("playthrough", LAST_KEY_AT_RISK, "--goal", "Crown"));
    assert_contains(out, "Winnable: this way takes 3 of 6 items");
    assert_contains(out, "   1. spend Key to open the way from Hall to East (line 2)\n"
                         "The goal is then out of reach for good, and this is stranded:\n"
                         "  Crown @ Lair\n  Key @ Lair\n");
    out = ended_with(0, RUN("playthrough", DUNGEON "2x Key @ Hall\nKey @ West", "--goal", "Crown"));
    assert_contains(out, "No order of choices loses the game.");
    ended_with(0, RUN("playthrough", LAST_KEY_AT_RISK, "--goal", "Crown", "--have", "Key"));
}

#define CLIFF "@ Ledge\n@ Ledge -> Pit\n@ Pit <-> Lair: Hook\nHook @ Ledge\nCoin @ Pit\n"

static void a_drop_strands_what_lies_above(void **state) {
    (void)state;
    assert_contains(
        ended_with(1, RUN("playthrough", CLIFF, "--goal", "Lair")),
        "choices:\n   1. go from Ledge to Pit, with no way back (line 2)\n"
        "The goal is then out of reach for good, and this is stranded:\n  Hook @ Ledge\n");
    const char *json =
        ended_with(1, RUN("playthrough", CLIFF, "--goal", "Lair", "--format", "json"));
    assert_contains(json, "\"winnable\": true");
    assert_contains(json,
                    "\"trap\": [\n    {\n      \"action\": \"cross\",\n      \"from\": \"Ledge\"");
    const char *mended = CLIFF "$ Climb\n  @ Pit -> Ledge";
    ended_with(1, RUN("playthrough", mended, "--goal", "Lair"));
    ended_with(0, RUN("playthrough", mended, "--goal", "Lair", "--technique", "Climb"));
    assert_contains(ended_with(0, RUN("shuffle", CLIFF, "--goal", "Lair")),
                    "Coin @ Ledge\nHook @ Pit\n");
}

static void the_library_gives_it_as_data(void **state) {
    (void)state;
    ringproof_world *world = ringproof_world_open(
        scratch_write("w.witsaff", CLIFF), &(ringproof_world_options){.goal = "Lair"}, &error);
    const ringproof_playthrough_data *data = ringproof_find_playthrough(world, false, &error);
    assert_true(data->winnable && data->has_choices && data->has_trap);
    assert_true(data->win_count == 2 && data->trap_count == 1 && data->stranded_count == 1);
    assert_true(data->win[0].kind == RINGPROOF_TAKE && data->win[0].line == 4);
    assert_true(data->trap[0].kind == RINGPROOF_CROSS && !data->trap[0].items);
    assert_string_equal(data->trap[0].place, "Pit");
    assert_string_equal(data->stranded[0].item, "Hook");
    ringproof_release(data);
    ringproof_world_close(world);
}

static void a_lost_world_says_where_the_keys_run_out(void **state) {
    (void)state;
    const char *text = DUNGEON "2x Key @ Hall\nMap @ East";
    const char *out = ended_with(1, RUN("playthrough", text, "--goal", "Crown, Map"));
    assert_contains(out, "Every order loses.");
    assert_contains(out, "  Crown @ Lair is locked behind Key\n");
    Exit run = RUN("playthrough", text, "--goal", "East, West");
    assert_contains(run.err, "`West` is a second place");
    assert_contains(ended_with(2, RUN("playthrough", text, "--all", "--have", "Lair")),
                    "`Lair` is a place");
}

static void shuffles_count_traps_as_failures(void **state) {
    (void)state;
    const char *pit = CLIFF "@ Ledge -> Void";
    assert_contains(ended_with(0, RUN("shuffle", pit, "--goal", "Lair", "--trials", "20")),
                    "failed in 20 of 20");
    Exit run = RUN("shuffle", pit, "--goal", "Lair", "--attempts", "5");
    assert_string_equal(ended_with(1, run), "");
    assert_contains(run.err, "no layout that is won in every order");
    /* No layout lets one key open both doors. */
    const char *fork = "@ A\n@ A <-> B [spends Key]\n@ A <-> C [spends Key]\nKey @ A\nX @ B\nY @ C";
    ended_with(0, RUN("shuffle", fork, "--goal", "Key"));
    ended_with(1, RUN("shuffle", fork, "--goal", "Key", "--accessible", "all", "--attempts", "5"));
    /* Without a goal, nothing at all may be left above a drop. */
    ended_with(1, RUN("shuffle", CLIFF, "--accessible", "all", "--attempts", "5"));
    ended_with(0, RUN("shuffle", CLIFF "@ Lair -> Ledge", "--accessible", "all"));
}

static void odds_refuse_at_the_first_lock(void **state) {
    (void)state;
    assert_contains(
        ended_with(2, RUN("odds", CLIFF "@ Pit -> Den [spends Coin]", "--goal", "Lair")),
        "w.witsaff:6:3: odds cannot");
}

#define MAZE(legend, rows)                                                                         \
    scratch_write("m.yaml", "ringproof: 1\nsolutions: [[0]]\nlegend: {" legend "}\n"               \
                            "rings: [{positions: 1, map: [" rows "]}]\n")

static void gates_of_a_maze_spend(void **state) {
    (void)state;
    MAZE("A: {spends: true}", "a, A, ., A");
    ended_with(0, RINGPROOF("playthrough", "m.yaml")); /* one letter is one gate */
    assert_contains(ended_with(2, RINGPROOF("odds", "m.yaml")), "odds cannot");
    MAZE("A: {spends: true}, B: {needs: a}", "a, A, ., B");
    assert_contains(ended_with(1, RINGPROOF("playthrough", "m.yaml")),
                    "The goal is locked behind a");
    /* B shuts behind a walker who spends the key on A before passing it. */
    MAZE("A: {spends: true}, B: {needs: a}", "'#a##', '#.A#', '#B##'");
    assert_contains(ended_with(1, RINGPROOF("playthrough", "m.yaml")),
                    "to gate A of ring 1 (line 4)\nThe goal is then");
    /* A is opened by stepping into it, so the walker cannot be left on the wrong side of B. */
    MAZE("A: {spends: true}, B: {needs: a}", "a, B, A, .");
    ended_with(0, RINGPROOF("playthrough", "m.yaml"));
    /* The second key cannot be missed in the corridor, but it can in a side room. */
    MAZE("A: {spends: true}, B: {needs: a}, C: {needs: b}",
         "'#a##', '#b##', '#B##', '#.##', '#A##', '#C##'");
    ended_with(0, RINGPROOF("playthrough", "m.yaml"));
    MAZE("A: {spends: true}, B: {needs: a}, C: {needs: b}",
         "'#a###', '#.Bb#', '#B###', '#.###', '#A###', '#C###'");
    assert_contains(ended_with(1, RINGPROOF("playthrough", "m.yaml")),
                    "stranded:\n  b @ ring 1 row 2 column 4\n");
}

static void a_riders_maze_is_held_still(void **state) {
    (void)state;
    static const char rings[] = "ringproof: 1\nwalker: rides\nlegend: {A: {spends: true}}\nrings:\n"
                                "- {positions: 1, map: ['A#A#', '.#b#', 'B###']}\n- {positions: 2, "
                                "map: ['.###', '.#a#']}\n";
    scratch_write("m.yaml", rings);
    assert_contains(ended_with(2, RINGPROOF("playthrough", "m.yaml")), "this walker rides");
    Exit run = RINGPROOF("playthrough", "m.yaml", "--state", "0,1");
    assert_contains(run.err, "m.yaml:2:1: the walker rides, but item logic holds the rings still");
    assert_null(strstr(run.err, "no item or goal"));
}

static void a_shuffle_says_that_the_game_fails(void **state) {
    (void)state;
    scratch_write("m.yaml", "ringproof: 1\npar: 1\nsolutions: [[0]]\n"
                            "rings: [{positions: 1, map: [a, b, A]}]\n");
    assert_contains(RINGPROOF("shuffle", "m.yaml").err,
                    "as a game, this layout fails: a win takes 0 moves where par is 1");
}

/* This would need some 2^40 situations if every set of items were tried. */
static void items_that_cannot_be_stranded_cost_little(void **state) {
    (void)state;
    Text text = {0};
    text_add(&text, "@ Hub\n@ Hub -> Pit\n@ Pit -> Hub [spends Key]\nKey @ Pit\n");
    for (int i = 0; i < 40; i++)
        text_format(&text, "@ Hub <-> R%d: I%d\n@ R%d -> Hub\nI%d @ Hub\nGem @ R%d\n", i, i, i, i,
                    i);
    ended_with(0, RUN("playthrough", text_string(&text), "--goal", "40x Gem"));
    text_free(&text);
}

/* Wherever the limit falls, the search says so. */
static void an_unfinished_search_gives_no_verdict(void **state) {
    (void)state;
    ringproof_world *world =
        ringproof_world_open(scratch_write("w.witsaff", LAST_KEY_AT_RISK),
                             &(ringproof_world_options){.goal = "Crown"}, &error);
    Layout layout;
    Player player;
    Outcome outcome;
    assert_true(layout_init(&pool, &world->logic, &layout));
    for (uint64_t limit = 1;; limit++) {
        assert_true(player_init(&pool, &world->logic, layout.items, &player));
        player.limit = limit;
        error = (Error){0};
        if (trap_find(&player, true, &outcome))
            break;
        assert_int_equal(error.kind, RINGPROOF_OVER_LIMIT);
    }
    assert_true(outcome.has_trap && player.limit > 10);
    ringproof_world_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_can_be_spent_so_that_the_last_is_stranded),
        cmocka_unit_test(a_drop_strands_what_lies_above),
        cmocka_unit_test(the_library_gives_it_as_data),
        cmocka_unit_test(a_lost_world_says_where_the_keys_run_out),
        cmocka_unit_test(shuffles_count_traps_as_failures),
        cmocka_unit_test(odds_refuse_at_the_first_lock),
        cmocka_unit_test(gates_of_a_maze_spend),
        cmocka_unit_test(a_riders_maze_is_held_still),
        cmocka_unit_test(a_shuffle_says_that_the_game_fails),
        cmocka_unit_test(items_that_cannot_be_stranded_cost_little),
        cmocka_unit_test(an_unfinished_search_gives_no_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
