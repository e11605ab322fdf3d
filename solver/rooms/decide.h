/* Decides single states of a maze, through the reachability core. */
#pragma once

#include "puzzles/states/visit.h"
#include "solver/rooms/maze.h"

RingOrder maze_ring_order(const Puzzle *puzzle, const Maze *maze);
bool maze_decider(Pool *pool, const Puzzle *puzzle, const Maze *maze, int threads,
                  Decider *decider);
