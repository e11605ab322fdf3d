#include "tests/helpers/edited_maze.h"

#include "support/text.h"

#include <stdio.h>

static void intend(Random *random, EditedMaze *edited) {
    const Maze *maze = &edited->mazes[0];
    Text keys = {0};
    for (int left = random_below(random, 4); left > 0; left--) {
        int number = random_below(random, edited->states);
        while (!edited->solved[0][number] && random_chance(random, 0.97))
            number = random_below(random, edited->states);
        Position state[MAZE_RINGS];
        maze_state(maze, number, state);
        for (int ring = 0; ring < maze->ring_count; ring++)
            text_format(&keys, "%s%d", ring == 0 ? "[" : ", ", state[ring]);
        text_add(&keys, "], ");
        edited->intended[number] = true;
    }
    snprintf(edited->keys, sizeof edited->keys, "solutions: [%s]\n", text_string(&keys));
    text_free(&keys);
}

EditedMaze edited_maze(Random *random) {
    MazeRecipe recipe = {.kind = MAZE_COARSE, .most_rings = 4, .most_states = EDITED_STATES};
    EditedMaze edited = {0};
    Maze *after = &edited.mazes[1];
    *after = edited.mazes[0] = random_maze(random, recipe);
    for (int flips = random_below(random, 5); flips > 0; flips--) {
        MazeRing *ring = &after->rings[random_below(random, after->ring_count)];
        int row = random_below(random, ring->rows);
        ring->wall[row][random_below(random, ring->columns)] ^= true;
    }
    edited.states = maze_state_count(after);
    for (int number = 0; number < edited.states; number++) {
        Position state[MAZE_RINGS];
        maze_state(after, number, state);
        for (int version = 0; version < 2; version++)
            edited.solved[version][number] = maze_is_solved(&edited.mazes[version], state);
    }
    intend(random, &edited);
    return edited;
}
