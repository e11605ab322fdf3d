/* Every way of deciding a state agrees with brute force, on random maps. */
#include "tests/helpers/agreement.h"
#include "tests/helpers/random_maze.h"
#include "tests/helpers/testing.h"

static void check_series(uint64_t seed, int mazes, MazeRecipe recipe,
                         void (*check)(const Maze *, const ringproof_puzzle *)) {
    Random random = {seed};
    Variety variety = {0};
    for (int i = 0; i < mazes; i++) {
        recipe.detours = i % 3 == 0;
        Maze maze = random_maze(&random, recipe);
        ringproof_puzzle *puzzle = maze_as_maps(&maze, "");
        check(&maze, puzzle);
        ringproof_close(puzzle);
        variety_add(&variety, &maze);
    }
    assert_varied(variety);
}

static void check_graph(const Maze *maze, const ringproof_puzzle *puzzle) {
    assert_engine_agrees(maze, puzzle, RINGPROOF_GRAPH, false);
}

static void check_both(const Maze *maze, const ringproof_puzzle *puzzle) {
    assert_engine_agrees(maze, puzzle, RINGPROOF_BOTH, false);
}

static void everything_agrees_on_coarse_maps(void **state) {
    (void)state;
    check_series(1, 18, (MazeRecipe){.kind = MAZE_COARSE, .most_rings = 4, .most_states = 100},
                 assert_all_agree);
}

static void the_graph_is_exact_however_little_arcs_overlap(void **state) {
    (void)state;
    check_series(2, 60, (MazeRecipe){.kind = MAZE_FINE, .most_rings = 4, .most_states = 300},
                 check_graph);
}

/* Deep enough for frontiers to merge, and for fills to be shared over several rings. */
static void the_engines_agree_on_deep_maps(void **state) {
    (void)state;
    check_series(3, 6, (MazeRecipe){.kind = MAZE_COARSE, .most_rings = 7, .most_states = 2000},
                 check_both);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_agrees_on_coarse_maps),
        cmocka_unit_test(the_graph_is_exact_however_little_arcs_overlap),
        cmocka_unit_test(the_engines_agree_on_deep_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
