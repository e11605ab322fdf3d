/* Takes a ring's layer from its sprite, whose outline is ragged and whose holes may be wall. A
 * round sprite's fringe is ignored, unless it holds bare walls, a hairline rim or a margin of
 * floor. */
#pragma once

#include "puzzles/art/edges.h"
#include "puzzles/art/sheet.h"

/* How the sprite ends where it meets a neighbour or the board. */
Edge sprite_edge(const Puzzle *puzzle, const Sheets *sheets, int ring, double seam, int facing);
bool sprite_fill(Pool *scratch, Layer *layer, const Puzzle *puzzle, const Sheets *sheets,
                 const Slice *slice);
/* Adds the board in the bands of sprites that are not round, and so hide only part of it. */
void sprites_show_board(const Puzzle *puzzle, const Sheets *sheets, Layer *outermost);
