/* The walk of a rating: on ways whose length is known, and between a maze's maps and its art. */
#include "support/numbers.h"
#include "support/random.h"
#include "tests/helpers/outputs.h"
#include "tests/helpers/verdict.h"

#include <math.h>

enum { COLUMNS = 48, LANES = 3, ROWS = 2 * LANES + 1 };

static double walk_of(ringproof_puzzle *puzzle, double *difficulty) {
    assert_non_null(puzzle);
    const ringproof_rating *rating = ringproof_find_rating(puzzle, &error);
    if (!rating)
        fail_msg("%s", error.message);
    double walk = rating->walk;
    *difficulty = rating->difficulty;
    ringproof_release(rating);
    ringproof_close(puzzle);
    return walk;
}

/* One ring with one corridor, which runs so many columns round each lane. */
static double walk_along(const int *runs, const char *more) {
    char cells[ROWS][COLUMNS];
    memset(cells, '#', sizeof cells);
    int column = 0;
    for (int row = 0; row < ROWS; row++) {
        cells[row][wrap(column, COLUMNS)] = '.';
        for (int run = row % 2 ? runs[row / 2] : 0, step = run < 0 ? -1 : 1; run != 0; run -= step)
            cells[row][wrap(column += step, COLUMNS)] = '.';
    }
    const char *map = "";
    for (int row = 0; row < ROWS; row++)
        map = pool_format(&pool, "%s'%.*s', ", map, COLUMNS, cells[row]);
    double difficulty,
        walk =
            walk_of(puzzle_from("rings: [{positions: 4, map: [%s]}]\n%s", map, more), &difficulty);
    assert_near(difficulty, 1, 0);
    return walk;
}

static void a_ring_is_an_eighth_and_once_round_is_one(void **state) {
    (void)state;
    assert_near(walk_along((int[]){0, 0, 0}, ""), 0.125, 0.01);
    assert_near(walk_along((int[]){16, 16, 16}, ""), 1.125, 0.08);
    assert_near(walk_along((int[]){16, 16, 16}, "walker: rides"), 1.125, 0.08);
}

static void winding_counts_though_the_doors_line_up(void **state) {
    (void)state;
    assert_near(walk_along((int[]){12, -24, 12}, ""), 1.125, 0.12);
}

static void a_longer_way_has_a_longer_walk(void **state) {
    (void)state;
    for (int seed = 0; seed < rounds(30); seed++) {
        Random random = {seed};
        int runs[LANES], mirrored[LANES], columns = 0;
        for (int lane = 0; lane < LANES; lane++) {
            mirrored[lane] = -(runs[lane] = random_below(&random, 61) - 30);
            columns += abs(runs[lane]);
        }
        double walk = walk_along(runs, "");
        assert_near(walk, (double)columns / COLUMNS + 0.125, 0.15);
        assert_near(walk_along(mirrored, ""), walk, 0.02);
        int *run = &runs[random_below(&random, LANES)];
        *run += *run < 0 ? -3 : 3;
        assert_true(walk_along(runs, "") > walk + 0.02);
    }
}

#define SIDE_BRANCH(key, gate)                                                                     \
    "rings: [{positions: 1, map: ['.###############', '........" key "#######', '" gate            \
    "###############', '.###############']}]"

static void fetching_a_key_counts(void **state) {
    (void)state;
    double difficulty, plain = walk_of(puzzle_from(SIDE_BRANCH(".", ".")), &difficulty);
    assert_near(walk_of(puzzle_from(SIDE_BRANCH("a", "A")), &difficulty) - plain, 0.95, 0.1);
}

static void maps_too_fine_to_draw_go_from_door_to_door(void **state) {
    (void)state;
    enum { FINE = 12000 };
    char *rows[3];
    for (int row = 0; row < 3; row++) {
        assert_non_null(rows[row] = NEW(&pool, char, FINE + 1));
        memset(rows[row], '#', FINE);
    }
    memset(rows[1], '.', FINE / 4 + 1);
    rows[0][0] = rows[2][FINE / 4] = '.';
    for (int rides = 0; rides <= 1; rides++) {
        double difficulty;
        ringproof_puzzle *puzzle =
            puzzle_from("rings: [{positions: 2, map: ['%s', '%s', '%s']}]\n%s", rows[0], rows[1],
                        rows[2], rides ? "walker: rides" : "");
        assert_near(walk_of(puzzle, &difficulty), hypot(0.25, 0.125), 0.001);
    }
}

static void maps_and_their_art_agree(void **state) {
    (void)state;
    for (int seed = 0; seed < rounds(4); seed++) {
        ringproof_generate_options options = {
            (const uint16_t[]){4, 8, 16}, 3, 2, seed, scratch_path("art"), .keys = seed % 2};
        ringproof_game_options game = {sizeof game, .hub = seed % 4 < 2 ? 0 : 55};
        double difficulty;
        char *text = ringproof_generate_game(&options, &game, &difficulty, &error);
        assert_non_null(text);
        double maps =
            walk_of(ringproof_open(scratch_write("maps.yaml", text), &error), &difficulty);
        double art = walk_of(ringproof_open(scratch_path("art/art.yaml"), &error), &difficulty);
        assert_near(art / maps, 1, 0.08);
        ringproof_free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_is_an_eighth_and_once_round_is_one),
        cmocka_unit_test(winding_counts_though_the_doors_line_up),
        cmocka_unit_test(a_longer_way_has_a_longer_walk),
        cmocka_unit_test(fetching_a_key_counts),
        cmocka_unit_test(maps_too_fine_to_draw_go_from_door_to_door),
        cmocka_unit_test(maps_and_their_art_agree),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
