/* Finds the start, the goal and the keys on the layers. One that lies in a wall is refused. */
#pragma once

#include "puzzles/art/sheet.h"

bool spots_place(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, Layers *layers);
