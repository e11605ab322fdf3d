/* The library's hook for sharing out states, with the members taking turns in one process. */
#include "tests/helpers/fixture.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

enum { STATES = 60 * 60, WORDS = STATES / 64 + 1 };

/* Every state is solved. */
static ringproof_puzzle *open_maze(void) {
    return puzzle_from("rings: [{positions: 60, map: '...#'}, {positions: 60, map: '...#'}]");
}

static bool unite_unseen(void *user, uint64_t *words, size_t count, Error *failure) {
    (void)failure;
    uint64_t *seen = user;
    assert_int_equal(count, WORDS);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(seen[i] & words[i], 0);
        words[i] = seen[i] |= words[i];
    }
    return true;
}

static void each_state_falls_to_one_member(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = open_maze();
    for (int size = 1; size <= 5; size++) {
        uint64_t seen[WORDS] = {0};
        ringproof_team team = {size - 1, size, unite_unseen, seen};
        ringproof_options options = {.engine = RINGPROOF_RASTER, .team = &team};
        for (; team.member > 0; team.member--)
            assert_true(ringproof_assist(puzzle, &options, &error));
        ringproof_result *result = verdict_on(puzzle, options);
        assert_int_equal(verdict_count(result, RINGPROOF_SOLVED), STATES);
        ringproof_result_free(result);
    }
    ringproof_close(puzzle);
}

static void a_member_out_of_place_is_refused(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = open_maze();
    ringproof_team team = {1, 2, unite_unseen, NULL};
    assert_null(ringproof_verify(puzzle, &(ringproof_options){.team = &team}, &error));
    for (team.member = 0; team.member <= 2; team.member += 2)
        assert_false(ringproof_assist(puzzle, &(ringproof_options){.team = &team}, &error));
    assert_false(ringproof_assist(puzzle, &(ringproof_options){0}, &error));
    ringproof_close(puzzle);
}

static uint64_t fingerprint_with_gate(int degrees) {
    Sketch sprite = sketch_new(160, 160, GLASS);
    sketch_gate(&sprite, 24, 56, degrees, PAPER);
    sketch_save(&sprite, "ring.png");
    ringproof_puzzle *puzzle = puzzle_from("rings: [{positions: 4, image: ring.png}]");
    uint64_t fingerprint = ringproof_fingerprint(puzzle);
    ringproof_close(puzzle);
    return fingerprint;
}

static void the_fingerprint_follows_the_art(void **state) {
    (void)state;
    uint64_t first = fingerprint_with_gate(0);
    assert_int_not_equal(fingerprint_with_gate(90), first);
    assert_int_equal(fingerprint_with_gate(0), first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_state_falls_to_one_member),
        cmocka_unit_test(a_member_out_of_place_is_refused),
        cmocka_unit_test(the_fingerprint_follows_the_art),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
