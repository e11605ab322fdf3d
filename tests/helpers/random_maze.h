/* Random mazes with few enough states for brute force. Each has solved and unsolved states. */
#pragma once

#include "support/random.h"
#include "tests/helpers/maze.h"

typedef enum {
    MAZE_FINE,   /* any columns, positions and angles: arcs may overlap by a hair */
    MAZE_COARSE, /* every edge falls on a multiple of 15 degrees, in every state */
    MAZE_RIMMED, /* coarse; even rows are thin walls, whose doors have floor on both sides */
    MAZE_LINED   /* rimmed, and as drawn the two rims at a seam are one and the same */
} MazeKind;

typedef struct {
    MazeKind kind;
    int most_rings, most_states;
    bool points;  /* the start, the goal or both are cells */
    bool detours; /* some state needs one */
} MazeRecipe;

Maze random_maze(Random *random, MazeRecipe recipe);

static inline bool random_chance(Random *random, double probability) {
    return random_fraction(random) < probability;
}
