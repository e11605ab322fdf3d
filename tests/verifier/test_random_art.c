/* Every way of deciding a state agrees with brute force, on art drawn from random mazes. */
#include "tests/helpers/agreement.h"
#include "tests/helpers/maze_art.h"
#include "tests/helpers/testing.h"

/* Each bit of a maze's number switches one feature, so the series has every combination. */
enum { WITH_CLEARANCE = 1, WITH_POINTS = 2, WITH_BOARD_OR_JUDGED = 4, COMBINATIONS = 8 };

static void check_style(ArtStyle style) {
    Random random = {100 + style};
    Variety variety = {0};
    for (int i = 0; i < COMBINATIONS; i++) {
        Maze maze = random_maze(&random, (MazeRecipe){.kind = maze_kind_for(style),
                                                      .most_rings = 3,
                                                      .most_states = 72,
                                                      .points = i & WITH_POINTS,
                                                      .detours = i % 3 == 0});
        ArtRecipe art = {.style = style,
                         .board = i & WITH_BOARD_OR_JUDGED,
                         .judged = i & WITH_BOARD_OR_JUDGED,
                         .clearance = i & WITH_CLEARANCE ? 1 + random_below(&random, 9) / 2.0 : 0};
        ringproof_puzzle *puzzle = maze_as_art(&random, &maze, art);
        assert_all_agree(&maze, puzzle);
        ringproof_close(puzzle);
        variety_add(&variety, &maze);
    }
    assert_varied(variety);
}

static void a_flat_picture_with_split_cuts(void **state) {
    (void)state;
    check_style(ART_SPLIT);
}

static void line_art_with_shared_cuts(void **state) {
    (void)state;
    check_style(ART_LINES);
}

static void sprites_of_odd_sizes_with_cracks(void **state) {
    (void)state;
    check_style(ART_SPRITES);
}

static void sprites_whose_rims_overlap(void **state) {
    (void)state;
    check_style(ART_OVERLAPPING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_picture_with_split_cuts),
        cmocka_unit_test(line_art_with_shared_cuts),
        cmocka_unit_test(sprites_of_odd_sizes_with_cracks),
        cmocka_unit_test(sprites_whose_rims_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
