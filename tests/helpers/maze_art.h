/* Art drawn from a maze, such that the contract makes its states those of the maze. */
#pragma once

#include "tests/helpers/random_maze.h"

typedef enum {
    ART_SPLIT,      /* one picture, of a coarse maze */
    ART_LINES,      /* one picture with a line on each cut, of a lined maze */
    ART_SPRITES,    /* sprites with cracks between them, of a coarse maze */
    ART_OVERLAPPING /* sprites of bare walls whose rims overlap, of a rimmed maze */
} ArtStyle;

typedef struct {
    ArtStyle style;
    bool board;       /* sprites lie on one */
    bool judged;      /* the file leaves out `cuts` */
    double clearance; /* up to 5 */
} ArtRecipe;

MazeKind maze_kind_for(ArtStyle style);
/* Draws it and opens the puzzle. Sizes, pivots and the colour rule are left to chance. */
ringproof_puzzle *maze_as_art(Random *random, const Maze *maze, ArtRecipe recipe);
