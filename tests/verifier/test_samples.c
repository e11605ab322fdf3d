/* The samples' solved states, as a separate brute-force search of their text layouts found them. */
#include "ringproof.h"
#include "support/numbers.h"
#include "tests/helpers/testing.h"

enum { MOST_RINGS = 4 };

typedef struct {
    uint16_t positions[MOST_RINGS];
    bool intended;
} Solution;

static void assert_solutions(const char *path, const Solution *expected, size_t count) {
    ringproof_error error = {0};
    ringproof_puzzle *puzzle = ringproof_open(path, &error);
    assert_string_equal(error.message, "");
    ringproof_options options = {.engine = RINGPROOF_BOTH, .limit = RINGPROOF_LIST_ALL};
    ringproof_result *result = ringproof_verify(puzzle, &options, &error);
    assert_string_equal(error.message, "");

    assert_int_equal(strtoul(ringproof_count(result, RINGPROOF_SOLVED), NULL, 10), count);
    bool all_intended = true;
    for (size_t index = 0; index < count; index++) {
        ringproof_state state;
        assert_true(ringproof_listed(result, RINGPROOF_SOLVED, index, &state));
        for (int ring = 0; ring < ringproof_ring_count(puzzle); ring++)
            assert_int_equal(state.positions[ring], expected[index].positions[ring]);
        assert_int_equal(state.intended, expected[index].intended);
        all_intended &= state.intended;
    }
    assert_string_equal(ringproof_count(result, RINGPROOF_BORDERLINE), "0");
    assert_string_equal(ringproof_count(result, RINGPROOF_MISSING), "0");
    assert_null(ringproof_warning(result, 0));
    assert_int_equal(ringproof_passed(result), all_intended);

    ringproof_result_free(result);
    ringproof_close(puzzle);
}

static void garden_has_thirteen_unwanted_solutions(void **unused) {
    (void)unused;
    static const Solution solutions[] = {
        {{1, 0, 11, 41}, false},  {{1, 0, 13, 41}, false},  {{1, 0, 17, 41}, false},
        {{1, 7, 4, 47}, false},   {{1, 7, 4, 53}, false},   {{1, 7, 12, 49}, false},
        {{1, 7, 14, 49}, false},  {{1, 7, 18, 49}, false},  {{1, 10, 4, 47}, false},
        {{1, 10, 4, 53}, false},  {{3, 11, 20, 47}, true},  {{6, 10, 12, 49}, false},
        {{6, 10, 14, 49}, false}, {{6, 10, 18, 49}, false},
    };
    assert_solutions(SAMPLES_DIR "/garden/garden.yaml", solutions, LENGTH(solutions));
}

static void vault_has_only_its_intended_solution(void **unused) {
    (void)unused;
    static const Solution solutions[] = {{{5, 2, 11}, true}};
    assert_solutions(SAMPLES_DIR "/vault/vault.yaml", solutions, LENGTH(solutions));
}

static void ink_has_two_unwanted_solutions(void **unused) {
    (void)unused;
    static const Solution solutions[] = {{{0, 0, 0}, true}, {{3, 6, 6}, false}, {{4, 4, 6}, false}};
    assert_solutions(SAMPLES_DIR "/ink/ink.yaml", solutions, LENGTH(solutions));
}

static void small_map_has_one_unwanted_solution(void **unused) {
    (void)unused;
    static const Solution solutions[] = {{{2, 7, 0}, true}, {{3, 9, 0}, false}};
    assert_solutions(SAMPLES_DIR "/small-map.yaml", solutions, LENGTH(solutions));
}

static void keys_has_only_its_intended_solution(void **unused) {
    (void)unused;
    static const Solution solutions[] = {{{3, 4, 0}, true}};
    assert_solutions(SAMPLES_DIR "/keys.yaml", solutions, LENGTH(solutions));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(garden_has_thirteen_unwanted_solutions),
        cmocka_unit_test(vault_has_only_its_intended_solution),
        cmocka_unit_test(ink_has_two_unwanted_solutions),
        cmocka_unit_test(small_map_has_one_unwanted_solution),
        cmocka_unit_test(keys_has_only_its_intended_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
