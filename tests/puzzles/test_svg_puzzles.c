/* Puzzles whose art is SVG: in every role, in units of any size, and repaired. */
#include "support/numbers.h"
#include "support/platform/path.h"
#include "tests/helpers/outputs.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/verdict.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>

/* The maze is 100 across. The inner ring has walls at radius 20 with doors at the top and the
 * right; the outer at radius 40, with a door at the top. Cross walls lead from each door. */
#define INNER_WALL "M2 -19.9A20 20 0 0 1 19.9 -2M19.9 2A20 20 0 1 1 -2 -19.9"
#define OUTER_WALL "M3 -39.89A40 40 0 1 1 -3 -39.89"
#define INNER_SIDES "M2 -19.9V-30M-2 -19.9V-30M19.9 2H30M19.9 -2H30"
#define RIM "M2 -29.93A30 30 0 0 1 29.93 -2M29.93 2A30 30 0 1 1 -2 -29.93"
#define INNER INNER_WALL INNER_SIDES RIM
#define OUTER OUTER_WALL "M3 -39.89V-30.85A31 31 0 1 1 -3 -30.85V-39.89"
#define SOLVED "0,0 3,0"

#define FORMAT(...) pool_format(&pool, __VA_ARGS__)

static const char *hairlines(const char *path, int x) {
    return FORMAT("<path transform='translate(%d 0)' d='%s' fill='none' stroke='#000' "
                  "stroke-width='0.01'/>",
                  x, path);
}

/* The box starts off the origin, so that a point that ignores that is caught. */
static void write_svg(const char *name, double unit, int wide, const char *shapes) {
    scratch_write(name, FORMAT("<svg xmlns='http://www.w3.org/2000/svg' viewBox='%g %g %g %g'>\n"
                               "<!-- mine --><g transform='scale(%g)'>%s</g></svg>",
                               -50 * unit, -50 * unit, wide * unit, 100 * unit, unit, shapes));
}

static const char *board_keys(double unit, double clearance) {
    write_svg("board.svg", unit, 100, hairlines(INNER OUTER, 0));
    return FORMAT(
        "image: board.svg\ncuts: split\nclearance: %g\ncenter: [%g, %g]\nstart: [%g, %g]\n"
        "solutions: [[0, 0]]\nrings:\n- {positions: 4, radii: [%g, %g]}\n"
        "- {positions: 1, radii: [%g, %g]}\n",
        clearance * unit, 50 * unit, 50 * unit, 4 * unit, 4 * unit, 15 * unit, 30.5 * unit,
        30.5 * unit, 45 * unit);
}

static const double UNITS[] = {0.02, 1, 210};

/* The narrowest doors are 4 wide, and a pixel is 100 / 1024. */
static void clearance_holds_in_any_units(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(UNITS); i++) {
        assert_string_equal(solved_states(puzzle_from("%s", board_keys(UNITS[i], 3.7))), SOLVED);
        assert_string_equal(solved_states(puzzle_from("%s", board_keys(UNITS[i], 4.2))), "");
    }
}

static void assert_member_near(const json_t *object, const char *key, double wanted,
                               double margin) {
    double value = json_number_value(json_object_get(object, key));
    if (fabs(value - wanted) > margin)
        fail_msg("%s is %g, not %g", key, value, wanted);
}

static void reports_count_in_units(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(UNITS); i++) {
        double unit = UNITS[i];
        scratch_write("maze.yaml", FORMAT("ringproof: 1\n%s", board_keys(unit, 3)));
        json_t *report = json_loads(
            ended_with(1, RINGPROOF("verify", "maze.yaml", "--format", "json")), 0, NULL);
        json_t *gap = NULL, *doors = NULL;
        assert_int_equal(json_unpack(report, "{s[{s[{so so}]}]}", "puzzles", "routes", "gap", &gap,
                                     "doors", &doors),
                         0);
        assert_member_near(gap, "pixels", 4 * unit, 0.3 * unit);
        size_t index, offending = 0;
        json_t *door;
        json_array_foreach(doors, index, door) {
            if (!json_is_true(json_object_get(door, "offending")))
                continue;
            assert_member_near(json_object_get(door, "source"), "x", 72.5 * unit, 9 * unit);
            assert_member_near(json_object_get(door, "source"), "y", 50 * unit, unit);
            offending++;
        }
        assert_true(offending > 0);
        json_decref(report);
    }
    scratch_write("maze.yaml", FORMAT("ringproof: 1\n%s", board_keys(1, 4.5)));
    assert_contains(ended_with(1, RINGPROOF("verify", "maze.yaml", "--near", "1")),
                    "2 states closed by less than 1 units");
}

static void errors_count_in_units(void **state) {
    (void)state;
    board_keys(1, 0);
#define BOARD_WITH(keys, radii)                                                                    \
    refusal_of("image: board.svg\n" keys "\nrings: [{positions: 4, radii: " radii "}]").message
    assert_contains(BOARD_WITH("", "[15, 60.5]"),
                    "radius 60.5, but the picture ends 50 units from");
    assert_contains(BOARD_WITH("start: [120, 7.5]", "[15, 45]"),
                    "[120, 7.5] lies outside the picture, which is 100 x 100 units");
    assert_contains(BOARD_WITH("clearance: 300", "[15, 45]"),
                    "has 300, and with this art the limit is 200");
}

static void sprites_masks_and_regions_may_be_svg(void **state) {
    (void)state;
    write_svg("inner.svg", 1, 100, hairlines(INNER, 0));
    write_svg("outer.svg", 1, 100, hairlines(OUTER, 0));
    write_svg("tiny.svg", 0.05, 100, hairlines(INNER, 0));
    write_svg("atlas.svg", 1, 200, FORMAT("%s%s", hairlines(OUTER, 0), hairlines(INNER, 100)));
    write_svg("disc.svg", 1, 100, "<circle r='25' fill='none' stroke='#ccc' stroke-width='10.2'/>");
    Sketch sketch = sketch_new(400, 400, GLASS);
    sketch_ring(&sketch, 121, 160, INK);
    sketch_spoke(&sketch, 120, 161, 0, 24, GLASS);
    sketch_save(&sketch, "outer.png");
    sketch = sketch_new(800, 800, PAPER);
    sketch_save(&sketch, "paper.png");

    static const char *const cases[][3] = {
        {"clearance: 3.5", "image: inner.svg", "image: outer.svg"},
        {"clearance: 3.5", "image: tiny.svg, scale: 20, pivot: [2.5, 2.5]", "image: outer.svg"},
        {"clearance: 3.5", "image: atlas.svg, region: [110, 10, 75, 75], pivot: [40, 40]",
         "image: atlas.svg, region: [0, 0, 100, 100]"},
        {"clearance: 3.5", "image: disc.svg, mask: inner.svg", "image: outer.svg"},
        {"clearance: 3.5", "image: inner.svg", "image: outer.png, scale: 0.25"},
        {"clearance: 28\nimage: paper.png", "image: inner.svg, scale: 8",
         "image: outer.png, scale: 2"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++)
        assert_string_equal(
            solved_states(puzzle_from("%s\nrings:\n- {positions: 4, %s}\n- {positions: 1, %s}",
                                      cases[i][0], cases[i][1], cases[i][2])),
            SOLVED);
}

static void a_repair_adds_strokes_and_keeps_the_rest(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(UNITS); i++) {
        scratch_write("maze.yaml", FORMAT("ringproof: 1\n%s", board_keys(UNITS[i], 3)));
        assert_contains(ended_with(0, RINGPROOF("fix", "maze.yaml", "-o", "fixed")),
                        "fixed/board.svg (patched)");
        assert_contains(text_in("fixed/board.svg"), "<!-- mine -->");
        assert_contains(text_in("fixed/board.svg"), INNER OUTER);
        assert_string_equal(text_in("fixed/maze.yaml"), text_in("maze.yaml"));
        ended_with(0, RINGPROOF("verify", "fixed/maze.yaml"));
    }
}

static void a_new_stroke_is_as_thick_as_the_walls(void **state) {
    (void)state;
    scratch_write("maze.yaml", FORMAT("ringproof: 1\n%s", board_keys(1, 1)));
    write_svg("board.svg", 1, 100,
              "<path d='" INNER OUTER "' fill='none' stroke='#000' stroke-width='0.7'/>");
    ended_with(0, RINGPROOF("fix", "maze.yaml", "-o", "fixed"));
    const char *text = text_in("fixed/board.svg"), *key = "stroke-width:";
    assert_contains(text, key);
    assert_true(fabs(strtod(strstr(text, key) + strlen(key), NULL) - 0.7) < 0.08);
    assert_false(path_is_taken(scratch_path("fixed/board.patch.png")));
}

static void a_repair_takes_linked_pictures_along(void **state) {
    (void)state;
    Sketch sketch = sketch_new(8, 8, INK);
    sketch_save(&sketch, "stud.png");
    write_svg("linking.svg", 0.5, 200,
              FORMAT("%s<image href='./stud.png' x='116' y='16' width='2' height='2'/>",
                     hairlines(INNER, 100)));
    write_svg("outer.svg", 1, 100, hairlines(OUTER, 0));
    scratch_write("maze.yaml",
                  "ringproof: 1\nclearance: 3\nsolutions: [[0, 0]]\nrings:\n"
                  "- {positions: 4, image: linking.svg, scale: 2, region: [50, 0, 50, 50]}\n"
                  "- {positions: 1, image: outer.svg}\n");
    assert_contains(ended_with(0, RINGPROOF("fix", "maze.yaml", "-o", "linked")),
                    "linked/stud.png (unchanged)");
    ended_with(0, RINGPROOF("verify", "linked/maze.yaml"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clearance_holds_in_any_units),
        cmocka_unit_test(reports_count_in_units),
        cmocka_unit_test(errors_count_in_units),
        cmocka_unit_test(sprites_masks_and_regions_may_be_svg),
        cmocka_unit_test(a_repair_adds_strokes_and_keeps_the_rest),
        cmocka_unit_test(a_new_stroke_is_as_thick_as_the_walls),
        cmocka_unit_test(a_repair_takes_linked_pictures_along),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
