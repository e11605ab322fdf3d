/* Holds the library's answers about a puzzle against the brute force of the maze behind it. */
#pragma once

#include "tests/helpers/maze.h"

/* Runs the engine on 1, 2 and 7 threads. */
void assert_engine_agrees(const Maze *maze, const ringproof_puzzle *puzzle, ringproof_engine engine,
                          bool exhaustive);
/* Every engine, however it is run, and the per-pixel reference. */
void assert_all_agree(const Maze *maze, const ringproof_puzzle *puzzle);

/* What a series of mazes has put to the test. */
typedef struct {
    int states, solved, detours;
} Variety;

void variety_add(Variety *variety, const Maze *maze);
/* Agreement means little unless both answers were common, and some routes had to turn back. */
void assert_varied(Variety variety);
