/* Decides single states of a maze, through the reachability core. A verdict says how many rings it
 * rests on, so that states which share those are not searched again. */
#pragma once

#include "puzzles/states/visit.h"
#include "solver/rooms/maze.h"

RingOrder maze_ring_order(const Puzzle *puzzle, const Maze *maze);
bool maze_decider(Pool *pool, const Puzzle *puzzle, const Maze *maze, int threads,
                  Decider *decider);
