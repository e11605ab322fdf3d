/* Warnings about the set-up, and what is said of a missing solution. */
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include "report/formats.h"
#include "support/numbers.h"

#include <math.h>

static const ringproof_engine ENGINES[] = {RINGPROOF_AUTO, RINGPROOF_RASTER, RINGPROOF_GRAPH};

/* Thin circular walls at radii 30, 70 and 110, with doors at 0°, 90° and 0°. */
static Sketch maze(Pixel floor_color) {
    Sketch sketch = sketch_new(280, 280, floor_color);
    sketch_gate(&sketch, 29, 31, 0, floor_color);
    sketch_gate(&sketch, 69, 71, 90, floor_color);
    sketch_gate(&sketch, 109, 111, 0, floor_color);
    return sketch;
}

static ringproof_puzzle *cut_at(Sketch sketch, int radius, const char *keys) {
    sketch_save(&sketch, "maze.png");
    return puzzle_from("image: maze.png\nrings:\n- {positions: 4, radii: [20, %d]}\n"
                       "- {positions: 4, radii: [%d, 120]}\n%s",
                       radius, radius, keys);
}

static void sound_set_ups_are_quiet(void **state) {
    (void)state;
    assert_string_equal(warnings_about(cut_at(maze(PAPER), 70, "")), "");
    assert_string_equal(warnings_about(cut_at(maze(PAPER), 90, "")), ""); /* down a corridor */
    static const char *const samples[] = {
        SAMPLES_DIR "/garden/garden.yaml", SAMPLES_DIR "/ink/ink.yaml",
        SAMPLES_DIR "/vault/vault.yaml", SAMPLES_DIR "/small-map.yaml"};
    for (size_t i = 0; i < LENGTH(samples); i++) {
        Error error;
        ringproof_puzzle *puzzle = ringproof_open(samples[i], &error);
        assert_non_null(puzzle);
        Result *result = verdict_on(puzzle, (ringproof_options){.engine = RINGPROOF_GRAPH});
        assert_null(ringproof_warning(result, 0));
        assert_int_equal(result->doubts.count, 0);
        ringproof_result_free(result);
        ringproof_close(puzzle);
    }
}

static void a_ring_without_walls_is_named(void **state) {
    (void)state;
    sketch_save((Sketch[]){maze(PAPER)}, "maze.png");
    assert_contains(
        warnings_about(puzzle_from("image: maze.png\nrings:\n- {positions: 4, radii: [40, 60]}\n"
                                   "- {positions: 4, radii: [60, 120]}")),
        ":4:3: ring 1 has no walls");
}

static void a_sealed_ring_is_named_by_every_engine(void **state) {
    (void)state;
    Sketch sketch = maze(PAPER);
    sketch_ring(&sketch, 48, 51, INK);
    ringproof_puzzle *puzzle = cut_at(sketch, 70, "");
    for (size_t i = 0; i < LENGTH(ENGINES); i++) {
        Result *result = verdict_on(puzzle, (ringproof_options){.engine = ENGINES[i]});
        assert_int_equal(result->warnings.count, 1);
        assert_contains(ringproof_warning(result, 0), ":4:3: ring 1 has no doors");
        assert_string_equal(result->farthest.words, "in ring 1, short of its inner edge");
        ringproof_result_free(result);
    }
    ringproof_close(puzzle);
}

static void maps_without_doors_or_walls(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"....", "ring 1 has no walls"},
        {"####\\n.###", "the top row of its map is all wall"},
        {".###\\n####", "the bottom row of its map is all wall"},
        {".###\\n##.#", "no floor joins the top row"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++)
        assert_contains(
            warnings_about(puzzle_from("rings: [{positions: 4, map: \"%s\"}]", cases[i][0])),
            cases[i][1]);
}

/* Closes the puzzle. The words must not depend on the engine, nor need any state to be listed. */
static void assert_explained(ringproof_puzzle *puzzle, const char *words) {
    for (size_t i = 0; i < LENGTH(ENGINES); i++) {
        Result *result = verdict_on(puzzle, (ringproof_options){.engine = ENGINES[i], .limit = 0});
        assert_non_null(result->why_missing);
        assert_contains(result->why_missing, words);
        ringproof_result_free(result);
    }
    ringproof_close(puzzle);
}

/* Solved when the inner ring is two steps ahead. */
#define TWO_MAPS                                                                                   \
    "rings:\n- {positions: 8, map: '.#######'%s}\n- {positions: 8, map: '##.#####'}\n"             \
    "solutions: [%s]"

static void a_missing_state_is_explained(void **state) {
    (void)state;
    assert_explained(puzzle_from(TWO_MAPS, "", "[2, 0], [3, 0]"),
                     "In [3, 0] the way stops at the outer edge of ring 1, where the door of ring "
                     "2 at 112.5° misses the nearest of ring 1 that leads to the goal, at 157.5°; "
                     "neither the other");
    assert_explained(puzzle_from(TWO_MAPS, "", "[1, 3]"),
                     "it would work with `direction: counterclockwise`, or in the reverse ring "
                     "order, as [3, 1].");
    assert_explained(puzzle_from(TWO_MAPS, ", angle: 45", "[5, 0]"),
                     "it would work with `direction: counterclockwise`.");
    assert_explained(puzzle_from(TWO_MAPS, ", angle: 45", "[0, 1]"),
                     "; it would work in the reverse ring order, as [1, 0].");
    assert_explained(puzzle_from(TWO_MAPS "\nstart: center\ngoal: outside", "", "[3, 0]"),
                     "at the inner edge of ring 2, where the door of ring 1 at 157.5°");
    assert_explained(puzzle_from(TWO_MAPS "\nsymmetry: whole", "", "[5, 2]"), "In [5, 2]");
}

static void doors_in_a_picture_are_the_gaps_in_its_walls(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = cut_at(maze(PAPER), 70, "solutions: [[0, 0],\n [3, 0]]");
    Result *result = verdict_on(puzzle, (ringproof_options){0});
    assert_int_equal(result->missing_source.line, 7);
    assert_int_equal(result->miss.stop.ring, 0);
    assert_true(result->miss.stop.has_doors);
    assert_near(result->miss.stop.doors[0], 90, 1);
    assert_near(fmod(result->miss.stop.doors[1] + 180, 360), 180, 1);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

static void both_reports_give_the_reason(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = puzzle_from(TWO_MAPS, "", "[3, 0]");
    Result *result = verdict_on(puzzle, (ringproof_options){0});
    Report report = {&(ringproof_outcome){.file = "maze.yaml", .result = result}, .count = 1};
    Text out = {0};
    report_as_text(&report, &out);
    report_as_json(&report, &out);
    assert_contains(text_string(&out), "  In [3, 0] the way stops at the outer edge of ring 1");
    assert_contains(text_string(&out), "--state 3,0 -o missing.png");
    assert_contains(text_string(&out),
                    "\"ring\": 0, \"edge\": \"outer\", \"doors\": [112.5, 157.5]");
    text_free(&out);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

static int lines_in(const char *text) {
    int count = 0;
    while ((text = strchr(text, '\n')) && text++)
        count++;
    return count;
}

/* Each ring is on a line of its own, from line 3 on. */
static const char *warnings_about_rings(int count, const char *map, const char *keys) {
    Text rings = {0};
    for (int i = 0; i < count; i++)
        text_format(&rings, "- {positions: 1, map: [%s]}\n", map);
    const char *warnings = warnings_about(puzzle_from("rings:\n%s%s", text_string(&rings), keys));
    text_free(&rings);
    return warnings;
}

static void a_few_like_warnings_stay_apart_and_many_become_one(void **state) {
    (void)state;
    const char *warnings = warnings_about_rings(5, "'..'", "");
    assert_int_equal(lines_in(warnings), 5);
    assert_lacks(warnings, "Other");

    warnings = warnings_about_rings(6, "'..'", "");
    assert_int_equal(lines_in(warnings), 1);
    assert_contains(warnings, ": ring 1 has no walls");
    assert_contains(warnings, "`#`. Other rings with no walls: ring 2 (line 4), ring 3 (line 5), "
                              "ring 4 (line 6), ring 5 (line 7) and 1 more\n");
    assert_contains(warnings_about_rings(40, "'..'", ""), "ring 5 (line 7) and 35 more\n");
}

static void each_kind_of_warning_is_grouped_by_itself(void **state) {
    (void)state;
    const char *warnings =
        warnings_about_rings(1, "'.#a#b#c#d#e#f#g#A#B#C#D#E#F#H#I#J#K#L#M#'",
                             "solutions: [[0]]\nmoves: [[0], [0], [0], [0], [0], [0]]\n"
                             "legend: {n: {}, o: {}, p: {}, q: {}, r: {}, s: {}}");
    assert_int_equal(lines_in(warnings), 5);
    assert_contains(warnings, "Other moves that turn nothing: move 2 (line 5), move 3");
    assert_contains(warnings, "Other letters that no map holds: `o` (line 6), `p`");
    assert_contains(warnings, "Other keys that are lacking: `i` for gate I of ring 1 (line 3), ");
    assert_contains(warnings, "gate E of ring 1 (line 3) and 7 more\n");
    assert_contains(warnings, "the key `e` (line 3) and 2 more\n");
    assert_contains(warnings_about_rings(7, "'##'", ""), "Other rings with no way through: ring 2");
}

static void grouping_leaves_other_notes_in_their_order(void **state) {
    (void)state;
    Error error;
    SCOPED Pool pool = {.error = &error};
    Notes notes = {0};
    for (int i = 0; i < 7; i++) {
        assert_true(notes_add(&pool, &notes, NOWHERE, "%d", i));
        assert_true(notes_add_like(&pool, &notes, (Topic){"things", (char[]){(char)('a' + i), 0}},
                                   NOWHERE, "thing %c", 'a' + i));
    }
    const char *const wanted[] = {
        "0", "thing a. Other things: b, c, d, e and 2 more", "1", "2", "3", "4", "5", "6"};
    assert_int_equal(notes.count, LENGTH(wanted));
    for (size_t i = 0; i < notes.count; i++)
        assert_string_equal(notes.items[i].text, wanted[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_set_ups_are_quiet),
        cmocka_unit_test(a_ring_without_walls_is_named),
        cmocka_unit_test(a_sealed_ring_is_named_by_every_engine),
        cmocka_unit_test(maps_without_doors_or_walls),
        cmocka_unit_test(a_missing_state_is_explained),
        cmocka_unit_test(doors_in_a_picture_are_the_gaps_in_its_walls),
        cmocka_unit_test(both_reports_give_the_reason),
        cmocka_unit_test(a_few_like_warnings_stay_apart_and_many_become_one),
        cmocka_unit_test(each_kind_of_warning_is_grouped_by_itself),
        cmocka_unit_test(grouping_leaves_other_notes_in_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
