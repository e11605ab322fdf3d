/* A model of a player whose walker rides, and the moves that a maze costs them.
 *
 * The player sees where the walker can go now, and plans no further. They pick up each key that
 * they can get to. Then they stand in some room and make a move that shows it a neighbouring ring
 * in a new way, as near to the goal as they can. When nothing is new they take what they have seen
 * least. If a game has traps and they get nowhere, they restart it. */
#pragma once

#include "puzzles/open.h"
#include "solver/rooms/maze.h"

/* The mean moves of seeded players, in a game that can be won. If none gets to the goal, it is the
 * moves that were made in vain. */
bool rider_effort(Pool *pool, const Puzzle *puzzle, const Maze *maze, bool has_trap,
                  double *effort);
