/* Where a way that does not reach the goal ends. The words of a Stop live in `pool`. */
#pragma once

#include "puzzles/open.h"
#include "solver/rooms/maze.h"
#include "verifier/result.h"

/* Without a state: a place that no state gets past, if there is one that is quick to prove. */
bool stop_find(Pool *pool, const ringproof_puzzle *handle, const Maze *maze, const Position *state,
               Stop *stop);
