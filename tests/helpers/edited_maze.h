/* A random maze before and after a small edit, with the truth about both by brute force. */
#pragma once

#include "tests/helpers/random_maze.h"

enum { EDITED_STATES = 300 };

typedef struct {
    Maze mazes[2];
    int states;
    bool solved[2][EDITED_STATES], intended[EDITED_STATES];
    char keys[256]; /* `solutions`: a few states, most of them solved before the edit */
} EditedMaze;

EditedMaze edited_maze(Random *random);
