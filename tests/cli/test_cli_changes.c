/* `verify --baseline` and `diff`, as a team's pipeline runs them. */
#include "support/image/read.h"
#include "support/numbers.h"
#include "support/platform/folder.h"
#include "support/text.h"
#include "tests/helpers/doors.h"
#include "tests/helpers/outputs.h"

#include <jansson.h>

#define LEVEL(map) "ringproof: 2\n" DOORS(map) "solutions: [[0, 0]]\n"
#define SHIPPED LEVEL(".#.#.###")
#define EDITED LEVEL(".#.###.#")

static void write_levels(const char *folder, const char *first, const char *second) {
    assert_true(folder_make(&pool, scratch_path(folder)));
    scratch_write(pool_format(&pool, "%s/a.yaml", folder), first);
    scratch_write(pool_format(&pool, "%s/b.yaml", folder), second);
}

static int ship(void **state) {
    (void)state;
    write_levels("game/levels", SHIPPED, SHIPPED);
    ended_with(1, RINGPROOF("verify", "game/levels", "--format=json", "-o", "base.json"));
    return 0;
}

static void only_what_is_new_fails_and_is_listed(void **state) {
    (void)state;
    assert_contains(ended_with(0, RINGPROOF("verify", "game", "--baseline", "base.json")),
                    "PASS game/levels/a.yaml: nothing new since the baseline; known: 2 unwanted");
    write_levels("game/levels", SHIPPED, EDITED);
    const char *text = ended_with(1, RINGPROOF("verify", "game", "--baseline", "base.json"));
    assert_contains(text, "FAIL game/levels/b.yaml: new since the baseline: 1 unwanted solution; "
                          "known: 1 unwanted solution\n");
    assert_contains(text, "only the new\n    [2, 0]");
    assert_contains(text, "No longer unwanted: [4, 0].");
    assert_contains(text, "--state 2,0 -o");
    assert_lacks(text, "[6, 0]");
    assert_contains(text, "2 puzzles: 1 passed, 1 failed");
}

static void every_report_has_the_same_verdict(void **state) {
    (void)state;
    write_levels("game/levels", SHIPPED, EDITED);
    const char *notes =
        ended_with(1, RINGPROOF("verify", "game", "--baseline=base.json", "--format=github",
                                "--report=junit=r.xml", "--report=json=r.json", "--pictures=seen"));
    assert_contains(notes, "1 unwanted solution since the baseline: [2, 0].");
    assert_lacks(notes, "a.yaml");
    assert_contains(text_in("r.xml"), "tests=\"2\" failures=\"1\"");
    assert_true(file_is_readable(scratch_path("seen/b.routes.png")));
    assert_false(file_is_readable(scratch_path("seen/a.routes.png")));

    const char *json = text_in("r.json");
    assert_contains(json, "\"unwanted\": \"2\",\n");
    assert_contains(json, "\"unwanted\": \"1\", \"unwanted_states\": [[2, 0]]");
    assert_contains(json, "\"unwanted\": \"1\", \"unwanted_states\": [[4, 0]]");
    /* It lists the known faults too, so it can be the next baseline. */
    ended_with(0, RINGPROOF("verify", "game", "--baseline=r.json"));
}

static void a_puzzle_is_found_wherever_the_baseline_was_made(void **state) {
    (void)state;
    write_levels("sequel", SHIPPED, SHIPPED);
    write_levels("bonus/levels", SHIPPED, SHIPPED);
    const char *base = text_in("base.json");
    const char *const places[] = {"/builds/17/game/levels/", "C:\\\\work\\\\game\\\\levels\\\\",
                                  "./game/levels/"};
    for (size_t i = 0; i < LENGTH(places); i++) {
        Text moved = {0};
        text_add_replacing(&moved, base,
                           (const Replacement[]){{"game/levels/", places[i]}, {"\n", "\n"}, {0}});
        scratch_write("moved.json", text_keep(&moved, &pool));
        ended_with(0, RINGPROOF("verify", "game/levels", "--baseline=moved.json"));
        ended_with(0, RINGPROOF("verify", "game/levels/.", "--baseline=moved.json"));
        /* A level of the same name is another level, while the first is still there. */
        const char *const others[] = {"bonus/levels/a.yaml", "sequel/a.yaml",
                                      pool_string(&pool, scratch_path("sequel/a.yaml"))};
        for (size_t other = 0; other < LENGTH(others); other++)
            assert_contains(
                ended_with(1, RINGPROOF("verify", others[other], "--baseline=moved.json")),
                "moved.json does not have this puzzle");
    }
    ended_with(1, RINGPROOF("verify", "game/levels/a.yaml", "--format=json", "-o", "one.json"));
    ended_with(0, RINGPROOF("verify", "sequel/b.yaml", "--baseline=one.json"));
    ended_with(1, RINGPROOF("verify", "sequel", "--baseline=one.json"));
}

static void a_baseline_may_be_saved_in_any_way(void **state) {
    (void)state;
    json_t *report = json_loads(text_in("base.json"), 0, NULL);
    const size_t layouts[] = {JSON_SORT_KEYS | JSON_COMPACT, JSON_INDENT(4)};
    for (size_t i = 0; i < LENGTH(layouts); i++) {
        char *text = json_dumps(report, layouts[i]);
        scratch_write("saved.json", pool_format(&pool, "\xef\xbb\xbf%s\r\n", text));
        ended_with(0, RINGPROOF("verify", "game", "--baseline=saved.json"));

        /* As `>` writes it in Windows PowerShell. */
        char *wide = NEW(&pool, char, 2 * strlen(text) + 2);
        wide[0] = '\xff';
        wide[1] = '\xfe';
        for (size_t at = 0; text[at]; at++)
            wide[2 * at + 2] = text[at];
        assert_true(file_write(scratch_path("saved.json"), wide, 2 * strlen(text) + 2, &error));
        ended_with(0, RINGPROOF("verify", "game", "--baseline=saved.json"));
        free(text);
    }
    json_decref(report);
}

static void what_is_no_baseline_is_refused_at_its_line(void **state) {
    (void)state;
    const char *base = text_in("base.json");
    const char *const faults[][2] = {
        {"",
         "bad.json:1:1: this is not a report from `ringproof verify --format json`: it is empty"},
        {SHIPPED, "bad.json:1:1: this is not a report"},
        {"{\"ringproof\": 1}", "it has no `puzzles`"},
        {"{\"puzzles\": [\n{\"file\": \"a.yaml\", \"solved\": \"3\"}]}", "bad.json:2:1: "},
        {"{\"puzzles\": [{\"missing\": [[1, 2],\n[3]]}]}", "bad.json:2:1: "},
        {"{\"puzzles\": [{\"missing\": [[1,\n-2]]}]}", "bad.json:2:1: "},
        {pool_format(&pool, "%.*s", (int)strlen(base) / 2, base), "cut short"},
        {pool_format(&pool, "%s%s", base, base), "this is not a report"},
    };
    for (size_t i = 0; i < LENGTH(faults); i++) {
        scratch_write("bad.json", faults[i][0]);
        assert_contains(ended_with(2, RINGPROOF("verify", "game", "--baseline=bad.json")),
                        faults[i][1]);
    }
    assert_contains(ended_with(2, RINGPROOF("verify", "game", "--baseline=none.json")),
                    "none.json");

    ended_with(1, RINGPROOF("verify", "game", "--format=json", "--limit=1", "-o", "cut.json"));
    assert_contains(ended_with(2, RINGPROOF("verify", "game", "--baseline=cut.json")),
                    "--format json --limit all");
    assert_contains(ended_with(2, RINGPROOF("verify", "game", "--baseline=base.json",
                                            "--report=json=./base.json")),
                    "would overwrite the baseline");
    assert_string_equal(text_in("base.json"), base);
}

static void diff_names_doors_and_states_and_draws_them(void **state) {
    (void)state;
    write_levels("edit", SHIPPED, LEVEL("##.#.#.#"));
    const char *text =
        ended_with(1, RINGPROOF("diff", "edit/a.yaml", "edit/b.yaml", "-o", "d.png"));
    assert_contains(text, "2 doors opened, 2 doors closed, 1 state gained, 1 lost\n");
    assert_contains(text,
                    "  Opened    ring 1  inner edge   9:45  293°  row 1, column 7, 45.0° wide\n");
    assert_contains(text, "  Gained    [2, 0]  unwanted\n");
    assert_contains(text, "  Lost      [0, 0]  in `solutions`, and so missing now\n");
    assert_contains(text,
                    "  After     FAIL edit/b.yaml: 3 unwanted solutions, 1 missing solution\n");
    Picture picture;
    assert_true(picture_read(&pool, scratch_path("d.png"), NOWHERE, &picture));
    assert_true(picture.height > 3 * picture.width / 2);

    const char *json =
        ended_with(1, RINGPROOF("diff", "edit/a.yaml", "edit/b.yaml", "--format=json"));
    assert_contains(
        json, "\"lost\": {\"count\": \"1\", \"missing\": \"1\", \"states\": [{\"state\": [0, 0]");
    assert_contains(ended_with(0, RINGPROOF("diff", "edit/a.yaml", "game/levels/a.yaml")), "SAME");
    assert_contains(ended_with(2, RINGPROOF("diff", "edit/a.yaml")), "two puzzle files");
    assert_contains(
        ended_with(2, RINGPROOF("diff", "edit/a.yaml", "edit/b.yaml", "-o", "edit/a.yaml")),
        "would overwrite");
}

/* How many pixels of a left quarter of one of the first two panels are a circle's red. */
static int red_in(const Picture *sheet, int panel, bool lower) {
    int half = sheet->width / 4, left = 2 * panel * half, top = lower * half, red = 0;
    for (int y = top; y < top + half; y++)
        for (int x = left; x < left + half; x++) {
            Pixel pixel = *picture_at(sheet, x, y);
            red += pixel.r > 200 && pixel.g < 60 && pixel.b < 90;
        }
    return red;
}

static void diff_circles_the_doors_if_the_boards_differ_in_size(void **state) {
    (void)state;
    write_levels("grown", SHIPPED, LEVEL(".#.###.#\\n.#.###.#\\n.#.###.#"));
    ended_with(1, RINGPROOF("diff", "grown/a.yaml", "grown/b.yaml", "-o", "d.png"));
    Picture sheet;
    assert_true(picture_read(&pool, scratch_path("d.png"), NOWHERE, &sheet));
    /* The doors at 6:45 close, and those at 9:45 open. The goal's mark is red too, and small. */
    assert_true(red_in(&sheet, 0, true) > 1000 && red_in(&sheet, 0, false) < 300);
    assert_true(red_in(&sheet, 1, false) > 1000 && red_in(&sheet, 1, true) < 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(only_what_is_new_fails_and_is_listed, ship),
        cmocka_unit_test_setup(every_report_has_the_same_verdict, ship),
        cmocka_unit_test_setup(a_puzzle_is_found_wherever_the_baseline_was_made, ship),
        cmocka_unit_test_setup(a_baseline_may_be_saved_in_any_way, ship),
        cmocka_unit_test_setup(what_is_no_baseline_is_refused_at_its_line, ship),
        cmocka_unit_test_setup(diff_names_doors_and_states_and_draws_them, ship),
        cmocka_unit_test(diff_circles_the_doors_if_the_boards_differ_in_size),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
