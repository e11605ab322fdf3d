/* Chooses how large SVG art is drawn. From then on the puzzle's lengths are all in board pixels. */
#pragma once

#include "puzzles/puzzle.h"

/* If any picture is SVG, chooses `pixels_per_unit` and turns the puzzle's lengths and points into
 * board pixels. Call it once. */
bool units_settle(Pool *pool, Puzzle *puzzle);
