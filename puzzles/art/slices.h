/* Decides how each band ends: at a cut, a crack, the board or under another sprite. The slices
 * leave no radius out. */
#pragma once

#include "puzzles/art/alternative.h"
#include "puzzles/art/edges.h"

typedef LIST(Slice) Slices;

/* The rings, with the board in the gaps, from the centre outwards. The last slice is board. */
bool slices_plan(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int threads,
                 Readings *readings, Slices *slices);
