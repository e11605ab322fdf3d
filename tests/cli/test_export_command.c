/* ringproof export: its files, its options and its exit status. */
#include "tests/helpers/outputs.h"
#include "tests/helpers/sketch.h"

#define MAZE "ringproof: 2\nallowed: [[any]]\nrings: [{positions: 5, map: '.#'}]\n"

static void json_is_the_default_and_is_no_puzzle(void **unused) {
    (void)unused;
    scratch_write("maze.yaml", MAZE);
    ended_with(0, RINGPROOF("export", "maze.yaml", "-o", "maze.json"));
    assert_contains(text_in("maze.json"), "{\"ringproof_export\": 1,");
    assert_string_equal(ended_with(0, RINGPROOF("export", "maze.yaml")), text_in("maze.json"));
    assert_false(ringproof_is_puzzle(scratch_path("maze.json")));
}

static void inputs_and_pictures_are_spared(void **unused) {
    (void)unused;
    scratch_write("a.svg.yaml", MAZE);
    Sketch sketch = sketch_new(8, 8, INK);
    sketch_save(&sketch, "art.png");
    static const char *const outputs[] = {"a.svg.yaml", "a.svg", "art.png"};
    for (int i = 0; i < 3; i++)
        assert_contains(ended_with(2, RINGPROOF("export", "a.svg.yaml", "-o", outputs[i])),
                        "would overwrite");
    assert_string_equal(text_in("a.svg.yaml"), MAZE);
    assert_contains(
        ended_with(2, RINGPROOF("export", "a.svg.yaml", "--format=json", "-o", "b.svg")),
        "named as a drawing");
}

static void the_limit_refuses_and_never_cuts(void **unused) {
    (void)unused;
    scratch_write("maze.yaml", MAZE);
    Exit run = RINGPROOF("export", "maze.yaml", "--limit", "4");
    assert_contains(ended_with(2, run), "raise --limit");
    assert_string_equal(run.out, "");
    assert_contains(ended_with(2, RINGPROOF("export", "maze.yaml", "--limit", "0")), "cannot be 0");
    assert_contains(ended_with(0, RINGPROOF("export", "maze.yaml", "--limit", "5")), "[4]");
}

static void what_is_not_sure_is_written_with_status_1(void **unused) {
    (void)unused;
    scratch_write("maze.yaml", MAZE);
    Exit run = RINGPROOF("export", "maze.yaml", "--format", "svg", "--limit", "4");
    assert_contains(ended_with(1, run), "</svg>");
    assert_contains(run.err, "too many to compare");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_is_the_default_and_is_no_puzzle),
        cmocka_unit_test(inputs_and_pictures_are_spared),
        cmocka_unit_test(the_limit_refuses_and_never_cuts),
        cmocka_unit_test(what_is_not_sure_is_written_with_status_1),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
