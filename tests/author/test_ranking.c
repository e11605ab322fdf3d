/* `ringproof rate` on folders and on several files, through the real program. */
#include "support/platform/folder.h"
#include "tests/helpers/outputs.h"

#include <jansson.h>

#define PUZZLE(rings) "ringproof: 1\nrings: [" rings "]\n"

/* Their names sort against their ranks. */
static int write_puzzles(void **state) {
    (void)state;
    assert_true(folder_make(&pool, scratch_path("good/deep")));
    assert_true(folder_make(&pool, scratch_path("empty")));
    scratch_write("good/short.yaml", PUZZLE("{positions: 2, map: ['.#######', '.#######']}"));
    scratch_write("good/long.yaml",
                  PUZZLE("{positions: 2, map: ['.#######', '....####', '###.####']}"));
    scratch_write("good/deep/decoys.yaml",
                  PUZZLE("{positions: 2, map: '.###############'}, {positions: 4, map: "
                         "['.###.###.#######', '.###..##..######', '.####.###.######']}, "
                         "{positions: 1, map: '.###############'}"));
    scratch_write("good/notes.yaml", "to do: more levels\n");
    scratch_write("closed.yaml", PUZZLE("{positions: 3, map: ['.#', '##']}"));
    scratch_write("broken.yaml", "ringproof: 1\nrings: 3\n");
    return 0;
}

static void assert_in_order(const char *text, const char *const *parts) {
    for (; *parts; parts++) {
        assert_contains(text, *parts);
        text = strstr(text, *parts);
    }
}

static void a_folder_is_ranked_by_difficulty_and_then_by_walk(void **state) {
    (void)state;
    const char *table = ended_with(0, RINGPROOF("rate", "good"));
    assert_in_order(table,
                    ARGUMENTS("1        1.00", "good/short.yaml", "2        1.00", "good/long.yaml",
                              "3        1.58", "good/deep/decoys.yaml", "3 puzzles ranked"));
    assert_lacks(table, "notes");
}

static void those_without_a_rating_come_last_and_set_the_status(void **state) {
    (void)state;
    assert_in_order(ended_with(1, RINGPROOF("rate", "closed.yaml", "good/long.yaml")),
                    ARGUMENTS("long.yaml", "cannot be won", "closed.yaml", "1 cannot be won"));
    Exit run = RINGPROOF("rate", "broken.yaml", "absent.yaml", "closed.yaml", "good");
    assert_contains(ended_with(2, run), "broken.yaml:2:8: ");
    assert_in_order(run.out, ARGUMENTS("decoys.yaml", "closed.yaml", "absent.yaml", "broken.yaml",
                                       "2 could not be rated"));
    assert_contains(ended_with(2, RINGPROOF("rate", "empty")), "empty: no puzzle found");
}

static void an_entry_in_json_is_the_report_on_that_file(void **state) {
    (void)state;
    json_t *one = json_loads(RINGPROOF("rate", "good/long.yaml", "--format=json").out, 0, NULL);
    json_t *all = json_loads(
        RINGPROOF("rate", "broken.yaml", "closed.yaml", "good", "--format=json").out, 0, NULL);
    json_t *puzzles = json_object_get(all, "puzzles");
    assert_int_equal(json_array_size(puzzles), 5);
    assert_near(json_real_value(json_object_get(one, "walk")), 0.42, 0.1);
    json_object_del(one, "ringproof");
    json_object_set_new(one, "rank", json_integer(2));
    assert_true(json_equal(one, json_array_get(puzzles, 1)));
    assert_true(json_is_null(json_object_get(json_array_get(puzzles, 3), "rank")));
    assert_true(json_is_null(json_object_get(json_array_get(puzzles, 3), "walk")));
    assert_true(json_is_string(json_object_get(json_array_get(puzzles, 4), "error")));
    json_decref(one);
    json_decref(all);
}

static void one_file_gets_its_own_report(void **state) {
    (void)state;
    assert_in_order(ended_with(0, RINGPROOF("rate", "good/short.yaml")),
                    ARGUMENTS("good/short.yaml: difficulty 1.0 of 5", "Route", "Walk      0.1"));
    assert_contains(ended_with(1, RINGPROOF("rate", "closed.yaml")), "no state is solved");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_is_ranked_by_difficulty_and_then_by_walk),
        cmocka_unit_test(those_without_a_rating_come_last_and_set_the_status),
        cmocka_unit_test(an_entry_in_json_is_the_report_on_that_file),
        cmocka_unit_test(one_file_gets_its_own_report),
    };
    return cmocka_run_group_tests(tests, write_puzzles, free_pool);
}
