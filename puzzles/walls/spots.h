/* Finds the start and the goal on the layers. */
#pragma once

#include "puzzles/walls/layers.h"

/* `center` is the middle of the maze in the coordinates of the puzzle's points. */
bool spots_place(Pool *pool, const Puzzle *puzzle, Point center, Layers *layers);
