/* Free rings, and `intend: routes`. */
#include "puzzles/puzzle.h"
#include "tests/helpers/random_maze.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <math.h>

enum { FINE = 3600 };

/* The rings whose bits are set are free, or else have 3,600 positions. So `solution` is in those.
 */
static ringproof_puzzle *open_maze(const Maze *maze, unsigned free, bool is_free,
                                   const Position *solution) {
    Text text = {0};
    for (int i = 0; solution && i < maze->ring_count; i++)
        text_format(&text, "%s%g%s", i == 0 ? "solutions: [[" : ", ",
                    solution[i] / (is_free && (free >> i & 1) ? 10.0 : 1),
                    i + 1 == maze->ring_count ? "]]\n" : "");
    text_add(&text, "intend: routes\nrings:\n");
    for (int i = 0; i < maze->ring_count; i++) {
        MazeRing ring = maze->rings[i];
        ring.positions = free >> i & 1 ? FINE : ring.positions;
        text_add(&text, "  - {");
        text_add_replacing(&text, maze_ring_keys(&ring),
                           (const Replacement[]){{"3600", is_free ? "free" : "3600"}, {0}});
        text_add(&text, ", map: \"");
        for (int cell = 0; cell < ring.rows * ring.columns; cell++)
            text_format(&text, "%s%s",
                        ring.wall[cell / ring.columns][cell % ring.columns] ? "#" : ".",
                        (cell + 1) % ring.columns ? "" : "\\n");
        text_add(&text, "\"}\n");
    }
    ringproof_puzzle *puzzle = puzzle_from("%s", text_string(&text));
    text_free(&text);
    return puzzle;
}

static bool lies_in_a_route(const ringproof_result *result, const ringproof_puzzle *fine,
                            const uint16_t *state) {
    const ringproof_range *ranges;
    for (size_t route = 0; (ranges = ringproof_route_ranges(result, route)); route++) {
        bool inside = true;
        for (int ring = 0; ring < ringproof_ring_count(fine); ring++) {
            double degrees = 360.0 * state[ring] / ringproof_positions(fine, ring),
                   width = ranges[ring].to - ranges[ring].from;
            inside &= fmod(degrees - ranges[ring].from + 360.001, 360) <=
                      width + (width < 0 ? 360 : 0) + 0.002;
        }
        if (inside)
            return true;
    }
    return false;
}

/* Every edge of these mazes falls on a multiple of 15 degrees, so 3,600 positions miss nothing. */
static void free_rings_agree_with_3600_positions(void **unused) {
    (void)unused;
    int passed = 0, with_unwanted = 0, with_missing = 0;
    for (int seed = 0; seed < rounds(16); seed++) {
        Random random = {seed};
        Maze maze = random_maze(
            &random, (MazeRecipe){seed % 2 ? MAZE_COARSE : MAZE_RIMMED, 3, 200, false, false});
        /* Two rings of 3,600 take a long time to count. */
        unsigned free = seed % 16 == 0 ? 3 : 1U << random_below(&random, maze.ring_count);
        Position solution[MAZE_RINGS] = {0};
        do
            maze_state(&maze, random_below(&random, maze_state_count(&maze)), solution);
        while (maze_is_solved(&maze, solution) == (seed % 8 == 7));
        for (int ring = 0; ring < maze.ring_count; ring++)
            solution[ring] *= free >> ring & 1 ? FINE / maze.rings[ring].positions : 1;

        ringproof_puzzle *puzzle = open_maze(&maze, free, true, solution),
                         *fine = open_maze(&maze, free, false, solution);
        ringproof_result *result =
            verdict_on(puzzle, (ringproof_options){.limit = RINGPROOF_LIST_ALL});
        ringproof_result *of_fine =
            verdict_on(fine, (ringproof_options){.engine = RINGPROOF_GRAPH, .limit = 50});
        for (ringproof_list list = RINGPROOF_SOLVED; list <= RINGPROOF_MISSING; list++)
            if ((verdict_count(result, list) > 0) != (verdict_count(of_fine, list) > 0))
                fail_msg("seed %d, list %d, in\n%s", seed, list,
                         ringproof_text(puzzle, &(size_t){0}));
        assert_int_equal(ringproof_passed(result), ringproof_passed(of_fine));
        ringproof_state state, verdict;
        for (size_t i = 0; ringproof_listed(of_fine, RINGPROOF_UNWANTED, i, &state); i++)
            assert_true(lies_in_a_route(result, fine, state.positions));
        Error error;
        if (ringproof_listed(result, RINGPROOF_UNWANTED, 0, &state)) {
            assert_true(ringproof_decide(puzzle, state.positions, &verdict, &error));
            assert_true(verdict.found_by && !verdict.borderline && !verdict.intended);
        }
        passed += ringproof_passed(result);
        with_unwanted += verdict_count(result, RINGPROOF_UNWANTED) > 0;
        with_missing += verdict_count(result, RINGPROOF_MISSING) > 0;
        ringproof_result_free(result);
        ringproof_result_free(of_fine);
        ringproof_close(puzzle);
        ringproof_close(fine);
    }
    assert_true(passed >= 1 && with_unwanted >= 5 && with_missing >= 2);
}

/* Closes the puzzle. */
static void assert_counts(ringproof_puzzle *puzzle, uint64_t solved, uint64_t unwanted,
                          uint64_t missing) {
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.limit = 10});
    assert_int_equal(verdict_count(result, RINGPROOF_SOLVED), solved);
    assert_int_equal(verdict_count(result, RINGPROOF_UNWANTED), unwanted);
    assert_int_equal(verdict_count(result, RINGPROOF_MISSING), missing);
    assert_int_equal(ringproof_passed(result), solved > 0 && unwanted == 0 && missing == 0);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

/* Doors of 45 degrees. The ring meets the hub within 45 of the hub's `angle`, and the rim within 45
 * of 0; so there is a way just if that angle is under 90. */
#define SQUEEZED                                                                                   \
    "rings:\n"                                                                                     \
    "  - {positions: 1, angle: %s, map: \".#######\"}\n"                                           \
    "  - {positions: %s, map: \".#######\"}\n"                                                     \
    "  - {positions: 1, map: \".#######\"}\n"

static void a_way_between_two_samples_is_found(void **unused) {
    (void)unused;
    assert_counts(puzzle_from(SQUEEZED, "89.95", "3600"), 0, 0, 0);
    assert_counts(puzzle_from(SQUEEZED, "89.9999", "free"), 1, 1, 0);
    assert_counts(puzzle_from(SQUEEZED, "90", "free"), 0, 0, 0);

    ringproof_puzzle *puzzle = puzzle_from(SQUEEZED, "89.95", "free");
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.limit = 1});
    ringproof_route route;
    assert_true(ringproof_route_at(result, 0, &route));
    assert_in_range(route.state[1], 4496, 4499);
    assert_near(ringproof_route_ranges(result, 0)[1].from, 44.95, 1e-9);
    assert_near(ringproof_route_ranges(result, 0)[1].to, 45, 1e-9);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

/* Two ways through: one is open between -45 and 45 degrees, and the other between 135 and 225. */
#define TWO_WAYS                                                                                   \
    "rings:\n  - {positions: %s, map: \".###.###\"}\n  - {positions: 1, map: \".#######\"}\n%s\n"

static void angles_are_listed_and_allowed_in_degrees(void **unused) {
    (void)unused;
    assert_counts(puzzle_from(TWO_WAYS, "free", "solutions: [[22.5, 0]]"), 2, 1, 0);
    assert_counts(puzzle_from(TWO_WAYS, "free", "solutions: [[-10..10, 0], [200, 0]]"), 2, 0, 0);
    assert_counts(puzzle_from(TWO_WAYS, "free", "solutions: [[0, 0]]\nallowed: [[135..225, 0]]"), 2,
                  0, 0);
    assert_counts(puzzle_from(TWO_WAYS, "free", "solutions: [[0, 0]]\nallowed: [[135..224.9, 0]]"),
                  2, 1, 0);
    /* At 45 the doors only touch. */
    assert_counts(puzzle_from(TWO_WAYS, "free", "solutions: [[180, 0], [45, 0]]"), 2, 1, 1);
    assert_counts(puzzle_from(TWO_WAYS, "free", "solutions: [[180, 0], [0..45, 0]]"), 2, 0, 1);
}

static void a_stop_keeps_a_free_ring_from_a_way(void **unused) {
    (void)unused;
    assert_counts(puzzle_from(TWO_WAYS, "free, travel: 0..135", "solutions: [[10, 0]]"), 1, 0, 0);
    assert_counts(puzzle_from(TWO_WAYS, "free, travel: 0..135.01", "solutions: [[10, 0]]"), 2, 1,
                  0);
    assert_counts(puzzle_from(TWO_WAYS, "free, travel: 0..135", "solutions: [[350, 0]]"), 1, 1, 1);
}

static void a_route_stays_intended_a_notch_off(void **unused) {
    (void)unused;
    assert_counts(puzzle_from(TWO_WAYS, "24", "solutions: [[0, 0]]"), 10, 9, 0);
    assert_counts(puzzle_from(TWO_WAYS, "24", "solutions: [[0, 0]]\nintend: routes"), 10, 5, 0);
    assert_counts(puzzle_from(TWO_WAYS, "24", "solutions: [[0, 0], [14, 0]]\nintend: routes"), 10,
                  0, 0);
}

/* The key lies in a niche, which must face the rim's second door while the way faces its first. */
#define NICHE                                                                                      \
    "rings:\n  - {positions: free, map: [\".###a###\", \"A#######\"]}\n  - {positions: 1, map: "   \
    "\"%s\"}\n"

static void a_route_takes_the_doors_to_its_keys_too(void **unused) {
    (void)unused;
    assert_counts(puzzle_from(NICHE, ".#######"), 0, 0, 0);
    assert_counts(puzzle_from(NICHE, ".###.###"), 2, 2, 0);
    ringproof_puzzle *puzzle = puzzle_from(NICHE, ".###.###");
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.limit = 1});
    ringproof_waypoint key, gate;
    assert_true(ringproof_waypoint_at(result, 0, 0, &key) &&
                ringproof_waypoint_at(result, 0, 1, &gate));
    assert_string_equal(key.name, "a");
    assert_string_equal(gate.name, "gate A of ring 1");
    assert_true(!key.is_gate && gate.is_gate && key.doors < gate.doors);
    assert_false(ringproof_waypoint_at(result, 0, 2, &key));
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

/* Between some doors of this art, the widest way at any angle is about as wide as the walker. */
static void a_borderline_route_fails_a_rider(void **unused) {
    (void)unused;
    Error error;
    ringproof_generate_options wishes = {(uint16_t[]){8, 8, 8}, 3,        2, 0,
                                         scratch_path(""),      .keys = 2};
    ringproof_game_options game = {sizeof game, .rides = true, .par = 8, .hub = 22};
    ringproof_free(ringproof_generate_game(&wishes, &game, &(double){0}, &error));
    ringproof_puzzle *art = ringproof_open(scratch_path(RINGPROOF_ART_PUZZLE), &error);
    assert_non_null(art);
    Text text = {0};
    text_add_replacing(
        &text, strstr(ringproof_text(art, &(size_t){0}), "\nname:"),
        (const Replacement[]){
            {"8, image: ring-2", "free, image: ring-2"}, {"\npar: 8", ""}, {"\n", "\n"}, {0}});
    ringproof_puzzle *puzzle = puzzle_from("%s", text_string(&text));
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){0});
    assert_true(verdict_count(result, RINGPROOF_BORDERLINE) > 0);
    assert_false(ringproof_sequence_to(result, RINGPROOF_WIN)->borderline);
    assert_false(ringproof_passed(result));
    ringproof_result_free(result);
    ringproof_close(puzzle);
    ringproof_close(art);
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_rings_agree_with_3600_positions),
        cmocka_unit_test(a_way_between_two_samples_is_found),
        cmocka_unit_test(angles_are_listed_and_allowed_in_degrees),
        cmocka_unit_test(a_stop_keeps_a_free_ring_from_a_way),
        cmocka_unit_test(a_route_stays_intended_a_notch_off),
        cmocka_unit_test(a_borderline_route_fails_a_rider),
        cmocka_unit_test(a_route_takes_the_doors_to_its_keys_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
