/* Where the art is SVG, the puzzle file counts in its units, and everything else in pixels. */
#pragma once

#include "puzzles/art/sources.h"

/* If any picture is SVG, chooses `pixels_per_unit` and turns the puzzle's lengths and points into
 * board pixels. Calling it again changes nothing. */
bool units_settle(Pool *pool, Puzzle *puzzle, Supplied supplied);
