/* Decides how each band ends: at a cut, a crack, the board or under another sprite. */
#pragma once

#include "puzzles/art/edges.h"
#include "puzzles/art/sheet.h"

typedef LIST(Slice) Slices;

/* The rings, with the board in the gaps, from the centre outwards. The last slice is board. */
bool slices_plan(Pool *pool, Puzzle *puzzle, const Sheets *sheets, Notes *readings, Slices *slices);
