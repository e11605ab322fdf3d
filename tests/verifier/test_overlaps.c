/* Sprites of which three or more lie on one circle. The raster's pieces of wall must give the
 * verdicts of its fill exactly, and the graph's must keep the promise of 2 px. */
#include "puzzles/art/ends.h"
#include "puzzles/open.h"
#include "rasterizer/raster.h"
#include "support/random.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"
#include "verifier/result.h"

#include <stdio.h>

enum { SIDE = 180, RINGS = 3 };

static double between(Random *random, double low, double high) {
    return low + (high - low) * random_fraction(random);
}

static void save_sprite(Sketch *sprite, int ring) {
    char name[16];
    snprintf(name, sizeof name, "%d.png", ring);
    sketch_save(sprite, name);
}

/* A circle with doors, a spoke that crosses all the circles, and some stray lines. */
static void save_tangle(Random *random, int ring, double thinnest) {
    Sketch sprite = sketch_new(SIDE, SIDE, GLASS);
    double radius = 30 + 14 * ring;
    sketch_ring(&sprite, radius, radius + between(random, thinnest, 5), INK);
    for (int door = 0; door < 2; door++)
        sketch_spoke(&sprite, 0, SIDE, between(random, 0, 360), between(random, 8, 30), GLASS);
    for (int spoke = 0; spoke < 2; spoke++)
        sketch_spoke(&sprite, spoke == 0 ? 16 + ring : between(random, 20, 40), 70 + ring,
                     between(random, 0, 360), between(random, thinnest, 5), INK);
    save_sprite(&sprite, ring);
}

static const char *tangle_text(Random *random, double thinnest) {
    static const char *const ends[] = {"", "start: center\ngoal: outside\n", "goal: [5, -4]\n",
                                       "start: [-30, 77]\n"};
    static const int positions[] = {1, 4, 6, 7, 8, 12};
    static char text[512];
    int length = snprintf(text, sizeof text, "wall: opaque\n%srings:\n",
                          ends[random_below(random, LENGTH(ends))]);
    for (int ring = 0; ring < RINGS; ring++) {
        save_tangle(random, ring, thinnest);
        length += snprintf(text + length, sizeof text - length,
                           "- {positions: %d, image: %d.png, angle: %d, direction: %s}\n",
                           positions[random_below(random, LENGTH(positions))], ring,
                           random_below(random, 360),
                           random_below(random, 2) ? "clockwise" : "counterclockwise");
    }
    return text;
}

static StateSet drawn_solved(StateSpace *space, const ringproof_puzzle *handle, Sharing sharing) {
    Decider decider;
    Job job = {.threads = 2};
    RasterOptions options = {sharing, .cache_bytes = 1 << 26};
    assert_true(
        raster_decider(space->pool, &handle->puzzle, &handle->layers, options, &job, &decider));
    StateSet solved = visit_all(space, &decider, NULL, &job, "raster");
    assert_int_not_equal(solved, SET_FAILED);
    return solved;
}

static void pieces_of_wall_give_the_verdicts_of_the_fill(void **state) {
    (void)state;
    Random random = {1};
    uint64_t states = 0, solved = 0;
    for (int round = 0; round < rounds(24); round++) {
        Error error;
        SCOPED Pool pool = {.error = &error};
        ringproof_puzzle *puzzle = puzzle_from("%s", tangle_text(&random, 1));
        Ends ends;
        StateSpace space;
        assert_true(ends_find(&pool, &puzzle->layers, &ends) && ends.found);
        assert_true(space_init(&space, &pool, &puzzle->puzzle));
        StateSet filled = drawn_solved(&space, puzzle, SHARE_NOTHING);
        assert_int_equal(drawn_solved(&space, puzzle, SHARE_PIECES), filled);
        states += count_capped(space.states_from[0]);
        solved += count_capped(set_count(&space, filled));
        ringproof_close(puzzle);
    }
    assert_in_range(solved, states / 5, states * 4 / 5);
}

static ringproof_result *verdict_by(const ringproof_puzzle *puzzle, ringproof_engine engine) {
    return verdict_on(puzzle, (ringproof_options){engine, .limit = RINGPROOF_LIST_ALL});
}

static void assert_lies_within(const ringproof_result *some, const ringproof_result *all) {
    ringproof_state state, other;
    for (size_t i = 0, j = 0; ringproof_listed(some, RINGPROOF_SOLVED, i, &state); i++)
        do
            assert_true(ringproof_listed(all, RINGPROOF_SOLVED, j++, &other));
        while (memcmp(state.positions, other.positions, RINGS * sizeof(Position)) != 0);
}

static uint64_t count_found_by_graph(const ringproof_result *result) {
    uint64_t count = 0;
    ringproof_state listed;
    for (size_t i = 0; ringproof_listed(result, RINGPROOF_SOLVED, i, &listed); i++)
        count += (listed.found_by & RINGPROOF_GRAPH) != 0;
    return count;
}

static void the_graph_lies_between_a_wider_and_a_narrower_walker(void **state) {
    (void)state;
    Random random = {2};
    uint64_t states = 0, solved = 0, borderline = 0;
    for (int round = 0; round < rounds(12); round++) {
        const char *text = tangle_text(&random, 2);
        ringproof_puzzle *narrow = puzzle_from("%s", text);
        ringproof_puzzle *puzzle = puzzle_from("clearance: 2\n%s", text);
        ringproof_puzzle *wide = puzzle_from("clearance: 4\n%s", text);
        ringproof_result *results[] = {
            verdict_by(wide, RINGPROOF_RASTER), verdict_by(puzzle, RINGPROOF_GRAPH),
            verdict_by(narrow, RINGPROOF_RASTER), verdict_by(puzzle, RINGPROOF_AUTO)};
        assert_lies_within(results[0], results[1]);
        assert_lies_within(results[1], results[2]);
        /* Alone the graph sweeps, and beside the raster it goes through every state. */
        assert_int_equal(results[3]->engines, RINGPROOF_BOTH);
        assert_int_equal(count_found_by_graph(results[3]),
                         verdict_count(results[1], RINGPROOF_SOLVED));
        states += count_capped(results[3]->cross_checked);
        solved += verdict_count(results[3], RINGPROOF_SOLVED);
        borderline += verdict_count(results[3], RINGPROOF_BORDERLINE);
        for (size_t i = 0; i < LENGTH(results); i++)
            ringproof_result_free(results[i]);
        ringproof_close(narrow);
        ringproof_close(puzzle);
        ringproof_close(wide);
    }
    assert_in_range(solved, states / 5, states * 4 / 5);
    assert_true(borderline < states / 50);
}

/* The only way is between the end of one sprite's circle and a spoke of another. */
static ringproof_puzzle *slit_of(Random *random, double width, double clearance) {
    double degrees = between(random, 0, 360), turned = between(random, 0, 90);
    for (int ring = 0; ring < RINGS; ring++) {
        Sketch sprite = sketch_new(SIDE, SIDE, GLASS);
        if (ring == 0) {
            sketch_ring(&sprite, 50, 55, INK);
            sketch_spoke(&sprite, 0, SIDE, degrees, 4 + 2 * width, GLASS);
        }
        sketch_spoke(&sprite, 20 + ring, 70 + ring,
                     fmod(degrees + (ring == 1 ? 360 - turned : 180), 360), 4, INK);
        save_sprite(&sprite, ring);
    }
    return puzzle_from("wall: opaque\nclearance: %g\nrings:\n- {positions: 1, image: 0.png}\n"
                       "- {positions: 1, image: 1.png, angle: %f}\n- {positions: 1, image: 2.png}",
                       clearance, turned);
}

/* The only way runs half round, between circles of two sprites. */
static ringproof_puzzle *corridor_of(Random *random, double width, double clearance) {
    double radius = between(random, 40, 41);
    for (int ring = 0; ring < RINGS; ring++) {
        Sketch sprite = sketch_new(SIDE, SIDE, GLASS);
        double inner = radius + ring * (4 + width);
        if (ring < 2) {
            sketch_ring(&sprite, inner, inner + 4, INK);
            sketch_spoke(&sprite, 0, SIDE, 180 * ring, 20, GLASS);
        }
        sketch_spoke(&sprite, 20 + ring, 70 + ring, 90, 4, INK);
        save_sprite(&sprite, ring);
    }
    return puzzle_from("wall: opaque\nclearance: %g\nrings:\n- {positions: 1, image: 0.png}\n"
                       "- {positions: 1, image: 1.png, angle: %f}\n- {positions: 1, image: 2.png}",
                       clearance, between(random, 0, 45));
}

static void a_gap_between_sprites_is_judged_to_within_two_pixels(void **state) {
    (void)state;
    Random random = {3};
    for (int round = 0; round < rounds(24); round++) {
        /* A corridor of up to 3 px between two bands is a crack, and is closed on purpose. */
        double clearance = round % 3 * 3 + (round % 2 ? 0 : 3);
        for (int more = -2; more <= 2; more += 4) {
            ringproof_puzzle *puzzle =
                (round % 2 ? slit_of : corridor_of)(&random, clearance + more, clearance);
            assert_string_equal(solved_states_by(RINGPROOF_GRAPH, puzzle), more > 0 ? "0,0,0" : "");
        }
    }
}

static void too_many_states_for_the_raster_are_left_to_the_graph(void **state) {
    (void)state;
    Random random = {4};
    for (int ring = 0; ring < RINGS; ring++)
        save_tangle(&random, ring, 3);
    ringproof_puzzle *puzzle = puzzle_from("wall: opaque\nrings:\n"
                                           "- {positions: 3600, image: 0.png}\n"
                                           "- {positions: 3600, image: 1.png}\n"
                                           "- {positions: 3600, image: 2.png}\n");
    Error error;
    assert_null(ringproof_verify(puzzle, &(ringproof_options){.engine = RINGPROOF_BOTH}, &error));
    assert_contains(error.message, "there are too many; use `RINGPROOF_AUTO`");
    ringproof_close(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_of_wall_give_the_verdicts_of_the_fill),
        cmocka_unit_test(the_graph_lies_between_a_wider_and_a_narrower_walker),
        cmocka_unit_test(a_gap_between_sprites_is_judged_to_within_two_pixels),
        cmocka_unit_test(too_many_states_for_the_raster_are_left_to_the_graph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
