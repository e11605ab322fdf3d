/* What programs and files that were made with release 0.1.0 rely on. That release wrote the files
 * in released/, which must never be edited. */
#include "support/numbers.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#define RELEASED SAMPLES_DIR "/../tests/library/released/"

static void its_puzzles_have_the_same_solutions(void **state) {
    (void)state;
    const struct {
        const char *path;
        uint64_t solved;
        uint16_t first[3];
        bool passes;
    } files[] = {{RELEASED "generated.yaml", 1, {2, 6, 0}, true},
                 {RELEASED "shuffled.yaml", 1, {2, 6, 0}, true},
                 {RELEASED "guessed.yaml", 10, {0, 0, 0}, false}};
    for (size_t i = 0; i < LENGTH(files); i++) {
        ringproof_puzzle *puzzle = ringproof_open(files[i].path, &error);
        assert_non_null(puzzle);
        ringproof_result *result = verdict_on(puzzle, (ringproof_options){.limit = 1});
        ringproof_state first;
        assert_int_equal(verdict_count(result, RINGPROOF_SOLVED), files[i].solved);
        assert_int_equal(ringproof_passed(result), files[i].passes);
        assert_true(ringproof_listed(result, RINGPROOF_SOLVED, 0, &first));
        assert_memory_equal(first.positions, files[i].first, sizeof files[i].first);
        ringproof_result_free(result);
        ringproof_close(puzzle);
    }
}

static void its_shuffled_world_plays_the_same(void **state) {
    (void)state;
    ringproof_world *world = ringproof_world_open(
        RELEASED "shuffled.witsaff", &(ringproof_world_options){.goal = "Beacon"}, &error);
    assert_non_null(world);
    const ringproof_playthrough_data *played = ringproof_find_playthrough(world, false, &error);
    assert_true(played && played->winnable);
    assert_int_equal(played->sphere_count, 4);
    size_t finds = 0;
    for (size_t i = 0; i < played->sphere_count; i++)
        finds += played->spheres[i].find_count;
    assert_int_equal(finds, 8);
    ringproof_release(played);
    ringproof_world_close(world);
}

/* A compiled program allocates these itself, so they can never grow. */
static void its_structs_keep_their_sizes(void **state) {
    (void)state;
    if (sizeof(void *) != 8)
        skip();
    assert_int_equal(sizeof(ringproof_error), 2060);
    assert_int_equal(sizeof(ringproof_picture), 32);
    assert_int_equal(sizeof(ringproof_team), 24);
    assert_int_equal(sizeof(ringproof_options), 64);
    assert_int_equal(sizeof(ringproof_state), 24);
    assert_int_equal(sizeof(ringproof_outcome), 24);
    assert_int_equal(sizeof(ringproof_report_options), 32);
    assert_int_equal(sizeof(ringproof_render_options), 16);
    assert_int_equal(sizeof(ringproof_routes_options), 24);
    assert_int_equal(sizeof(ringproof_init_options), 24);
    assert_int_equal(sizeof(ringproof_fix_options), 24);
    assert_int_equal(sizeof(ringproof_generate_options), 56);
    assert_int_equal(sizeof(ringproof_world_options), 64);
    assert_int_equal(sizeof(ringproof_playthrough_options), 8);
    assert_int_equal(sizeof(ringproof_shuffle_options), 56);
    assert_int_equal(sizeof(ringproof_shuffle_outcome), 1040);
    assert_int_equal(sizeof(ringproof_odds_options), 80);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_puzzles_have_the_same_solutions),
        cmocka_unit_test(its_shuffled_world_plays_the_same),
        cmocka_unit_test(its_structs_keep_their_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
