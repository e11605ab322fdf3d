/* Puzzle files that load, and what they mean. */
#include "puzzles/file/load.h"
#include "support/numbers.h"
#include "support/random.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"

#include <string.h>

static Puzzle parse(const char *text) {
    Puzzle puzzle;
    if (!puzzle_parse(&pool, "levels/maze.yaml", text, strlen(text), &puzzle))
        fail_msg("%s", error.message);
    return puzzle;
}

static void assert_point(Point point, double x, double y) {
    assert_true(point.x == x && point.y == y);
}

static void assert_span(const Patterns *patterns, size_t index, int ring, int first, int length) {
    assert_true(index < patterns->count);
    assert_int_equal(patterns->items[index].spans[ring].first, first);
    assert_int_equal(patterns->items[index].spans[ring].length, length);
}

static void assert_color(const Rule *rule, size_t index, Color color) {
    assert_true(index < rule->colors.count);
    assert_memory_equal(&rule->colors.items[index], &color, sizeof color);
}

static const char EVERY_KEY[] = "ringproof: 1\n"
                                "name: Moss and stone\n"
                                "image: board.png\n"
                                "center: [401.5, 325.25]\n"
                                "floor: [{color: '#EEe2c6', tolerance: 80},\n"
                                "        {color: '#1a3', tolerance: 0}]\n"
                                "clearance: 6.5\n"
                                "cuts: split\n"
                                "start: [512, -16]\n"
                                "goal: outside\n"
                                "direction: counterclockwise\n"
                                "rings:\n"
                                "  - {positions: 8, radii: [70, 170.1], angle: -22.5}\n"
                                "  - positions: 16\n"
                                "    name: moss\n"
                                "    image: art/moss.png\n"
                                "    pivot: [3, 4]\n"
                                "    radii: [160, 270]\n"
                                "    direction: clockwise\n"
                                "    wall: opaque\n"
                                "solutions:\n"
                                "  - &first [3, 11]\n"
                                "  - [5..5, 15..1]\n"
                                "allowed: [[2 .. 4, any], *first]\n"
                                "symmetry: whole\n";

static const char MAPS[] = "ringproof: 1\n"
                           "rings:\n"
                           "  - positions: 4\n"
                           "    map: |\n"
                           "      .###\n"
                           "      ##.#\n"
                           "  - {positions: 1, map: '#.#'}\n";

static void reads_the_board(void **state) {
    (void)state;
    Puzzle puzzle = parse(EVERY_KEY);
    assert_string_equal(puzzle.name, "Moss and stone");
    assert_string_equal(puzzle.board.path, "levels/board.png");
    assert_int_equal(puzzle.board.source.line, 3);
    assert_int_equal(puzzle.board.source.column, 8);
    assert_true(puzzle.has_center && !puzzle.has_maps && puzzle.clearance == 6.5);
    assert_point(puzzle.center, 401.5, 325.25);
    assert_true(puzzle.rule->matches_floor);
    assert_color(puzzle.rule, 0, (Color){{0xee, 0xe2, 0xc6}, 80});
    assert_color(puzzle.rule, 1, (Color){{0x11, 0xaa, 0x33}, 0});
    assert_int_equal(puzzle.cuts, CUTS_SPLIT);
    assert_int_equal(puzzle.start.kind, PLACE_POINT);
    assert_point(puzzle.start.point, 512, -16);
    assert_int_equal(puzzle.goal.kind, PLACE_OUTSIDE);
    assert_int_equal(puzzle.warnings.count, 0);
}

static void reads_the_rings(void **state) {
    (void)state;
    Puzzle puzzle = parse(EVERY_KEY);
    assert_int_equal(puzzle.ring_count, 2);
    const Ring *cut = &puzzle.rings[0];
    assert_string_equal(cut->label, "ring 1");
    assert_true(cut->has_radii && cut->inner == 70 && cut->outer == 170.1 && cut->angle == -22.5);
    assert_true(cut->positions == 8 && cut->direction == -1);
    assert_true(!cut->name && !cut->sprite.path && !cut->has_pivot);
    assert_ptr_equal(cut->rule, puzzle.rule);

    const Ring *sprite = &puzzle.rings[1];
    assert_string_equal(sprite->label, "ring 2 (moss)");
    assert_string_equal(sprite->name, "moss");
    assert_string_equal(sprite->sprite.path, "levels/art/moss.png");
    assert_true(sprite->positions == 16 && sprite->direction == 1 && sprite->has_pivot);
    assert_point(sprite->pivot, 3, 4);
    assert_true(!sprite->rule->matches_floor && sprite->rule->colors.count == 0);
}

static void reads_states_and_ranges(void **state) {
    (void)state;
    Puzzle puzzle = parse(EVERY_KEY);
    assert_span(&puzzle.solutions, 0, 1, 11, 1);
    assert_span(&puzzle.solutions, 1, 0, 5, 1);
    assert_span(&puzzle.solutions, 1, 1, 15, 3);
    assert_span(&puzzle.allowed, 0, 0, 2, 3);
    assert_span(&puzzle.allowed, 0, 1, 0, 16);
    assert_span(&puzzle.allowed, 1, 0, 3, 1);
    assert_int_equal(puzzle.solutions_source.line, 21);
    assert_int_equal(puzzle.solutions.items[1].source.line, 23);
    assert_true(puzzle.whole_symmetry);
}

static void absent_keys_have_their_defaults(void **state) {
    (void)state;
    Puzzle puzzle = parse("ringproof: 1\nrings: [{positions: 2, image: a.png}]");
    assert_string_equal(puzzle.name, "maze.yaml");
    assert_true(!puzzle.board.path && !puzzle.has_center && !puzzle.whole_symmetry);
    assert_true(puzzle.clearance == 0 && puzzle.cuts == CUTS_JUDGED);
    assert_true(puzzle.start.kind == PLACE_OUTSIDE && puzzle.goal.kind == PLACE_CENTER);
    assert_true(puzzle.start.source.line == 1 && puzzle.solutions_source.line == 1);
    assert_true(!puzzle.rule->matches_floor && puzzle.rule->colors.count == 1);
    assert_color(puzzle.rule, 0, (Color){{0, 0, 0}, 127});
    assert_true(puzzle.rings[0].direction == 1 && puzzle.rings[0].angle == 0);
    assert_int_equal(puzzle.solutions.count + puzzle.allowed.count, 0);
}

static void maps_may_be_saved_in_many_ways(void **state) {
    (void)state;
    static const char *const ways[] = {
        MAPS,
        "\xef\xbb\xbfringproof: 1\r\nrings:\r\n- positions: 4\r\n  map: |\r\n    .###\r\n"
        "    ##.#\r\n- positions: 1\r\n  map: |-\r\n    #.#",
        "---\nringproof: 1.0  \nrings:\n- positions: 4 \n  map: |+\n\n    .###  \n    ##.#\t\n\n"
        "  # the rim\n- {positions: '1', map: '#.#'}\n---\n",
        "{\n\t\"ringproof\":1,\"rings\":[{\"positions\":4.0,\"map\":\".###\\n##.#\\n\"},\n"
        "\t{\"positions\":1,\"map\":[\"#.#\"]}]}",
        "ringproof: 1\nrings:\n- positions: 4\n  map: &a\n    |\n    .###\n    ##.#\n"
        "- positions: 1\n  map: &b # not this |\n\n    # nor this |\n    |\n    #.#\n",
        "ringproof: 1\nrings: [{positions: 4, map: [.###, '##.#']}, {positions: 1, map: '#.#'}]",
    };
    for (size_t i = 0; i < LENGTH(ways); i++) {
        Puzzle puzzle = parse(ways[i]);
        assert_true(puzzle.has_maps && puzzle.ring_count == 2 && puzzle.rings[0].positions == 4);
        assert_true(puzzle.rings[0].map.rows == 2 && puzzle.rings[0].map.columns == 4);
        assert_memory_equal(puzzle.rings[0].map.cells, ".#####.#", 8);
        assert_true(puzzle.rings[1].map.rows == 1 && puzzle.rings[1].map.columns == 3);
        assert_non_null(puzzle.rings[1].rule);
    }
}

static void words_and_paths_may_be_written_in_many_ways(void **state) {
    (void)state;
    Puzzle puzzle = parse("ringproof: 1\ncentre: [1, 2]\nstart: Centre\ngoal: OUTSIDE\n"
                          "direction: Anticlockwise\nwall: {colour: '#fff', tolerance: 1}\n"
                          "rings: [{positions: 2, image: art\\rings\\a.png}]\nallowed: [[Any]]");
    assert_point(puzzle.center, 1, 2);
    assert_true(puzzle.start.kind == PLACE_CENTER && puzzle.goal.kind == PLACE_OUTSIDE);
    assert_int_equal(puzzle.rings[0].direction, -1);
    assert_color(puzzle.rule, 0, (Color){{255, 255, 255}, 1});
    assert_string_equal(puzzle.rings[0].sprite.path, "levels/art/rings/a.png");
    assert_span(&puzzle.allowed, 0, 0, 0, 2);
}

static void keys_may_have_any_letter_case(void **state) {
    (void)state;
    Puzzle puzzle = parse("RingProof: 1\nCENTRE: [1, 2]\nRings: [{Positions: 8, IMAGE: A.png}]");
    assert_point(puzzle.center, 1, 2);
    assert_int_equal(puzzle.rings[0].positions, 8);
    assert_string_equal(puzzle.rings[0].sprite.path, "levels/A.png");
}

static void json_is_read_with_its_tabs_and_escapes(void **state) {
    (void)state;
    Puzzle puzzle = parse("{\r\n\t\"ringproof\":1,\r\n"
                          "\t\"name\": \"\\u00e9 \\ud83c\\udf19 \\\\ud83c\\\\udf19\",\r\n"
                          "\t\"rings\": [{\"positions\":8,\"image\":\"a\\\\b\\/c.png\"}]\r\n}");
    assert_string_equal(puzzle.name, "é 🌙 \\ud83c\\udf19");
    assert_string_equal(puzzle.rings[0].sprite.path, "levels/a/b/c.png");
}

static void numbers_are_read_exactly(void **state) {
    (void)state;
    static const struct {
        const char *text;
        double value;
    } numbers[] = {
        {"0.1", 0.1},   {"+.5", 0.5},    {"-7.", -7},     {"010", 10},
        {"1.5E2", 150}, {"25e-3", .025}, {"1e-99999", 0}, {"33.333333333333336", 100.0 / 3},
    };
    for (size_t i = 0; i < LENGTH(numbers); i++) {
        Puzzle puzzle = parse(pool_format(
            &pool, "ringproof: 1\nrings: [{positions: 2, map: ., angle: %s}]", numbers[i].text));
        assert_true(puzzle.rings[0].angle == numbers[i].value);
    }
}

static void warns_of_cuts_without_a_board(void **state) {
    (void)state;
    Puzzle puzzle = parse("ringproof: 1\ncuts: shared\nrings: [{positions: 2, image: a.png}]");
    assert_int_equal(puzzle.warnings.count, 1);
    assert_string_equal(
        puzzle.warnings.items[0].text,
        "levels/maze.yaml:2:1: `cuts` does nothing, since the puzzle has no `image` to cut");
}

static void loads_from_a_file(void **state) {
    (void)state;
    Puzzle puzzle;
    assert_true(puzzle_load(&pool, scratch_write("maze.yaml", EVERY_KEY), &puzzle));
    assert_string_equal(puzzle.board.path, scratch_path("board.png"));
    const char *absent = scratch_path("absent.yaml");
    assert_false(puzzle_load(&pool, absent, &puzzle));
    assert_string_equal(
        error.message,
        pool_format(&pool, "%s: cannot read this file: No such file or directory", absent));
}

static void memory_may_run_out_anywhere(void **state) {
    (void)state;
    const char *const texts[] = {EVERY_KEY, MAPS};
    for (size_t i = 0; i < LENGTH(texts); i++) {
        bool loaded = false;
        for (size_t limit = 1; !loaded; limit += 16) {
            Error failure = {0};
            Pool tight = {.error = &failure, .limit = limit};
            Puzzle puzzle;
            loaded = puzzle_parse(&tight, "maze.yaml", texts[i], strlen(texts[i]), &puzzle);
            assert_int_equal(failure.kind, loaded ? RINGPROOF_NO_ERROR : RINGPROOF_OVER_LIMIT);
            pool_free(&tight);
        }
    }
}

static void a_mangled_file_loads_or_is_refused_at_a_place(void **state) {
    (void)state;
    static const char litter[] = "#.:-,[]{}&*!|>'\"\\ \t\n\r019e\xff";
    Random random = {1};
    for (int round = 0; round < 5000; round++) {
        Pool own = {.error = &error};
        char *text = pool_format(&own, "%s", round % 2 ? EVERY_KEY : MAPS);
        int size = (int)strlen(text);
        for (int slips = 1 + random_below(&random, 3); slips > 0; slips--) {
            int at = random_below(&random, size);
            text[at] = litter[random_below(&random, sizeof litter)];
        }
        Puzzle puzzle;
        error = (Error){0};
        if (puzzle_parse(&own, "maze.yaml", text, size, &puzzle))
            assert_true(puzzle.ring_count > 0 && puzzle.rings[0].positions > 0);
        else
            assert_true(error.kind == RINGPROOF_BAD_INPUT && error.line > 0 && error.column > 0);
        pool_free(&own);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_board),
        cmocka_unit_test(reads_the_rings),
        cmocka_unit_test(reads_states_and_ranges),
        cmocka_unit_test(absent_keys_have_their_defaults),
        cmocka_unit_test(maps_may_be_saved_in_many_ways),
        cmocka_unit_test(words_and_paths_may_be_written_in_many_ways),
        cmocka_unit_test(keys_may_have_any_letter_case),
        cmocka_unit_test(json_is_read_with_its_tabs_and_escapes),
        cmocka_unit_test(numbers_are_read_exactly),
        cmocka_unit_test(warns_of_cuts_without_a_board),
        cmocka_unit_test(loads_from_a_file),
        cmocka_unit_test(memory_may_run_out_anywhere),
        cmocka_unit_test(a_mangled_file_loads_or_is_refused_at_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
