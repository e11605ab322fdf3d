/* Reads a circle along which the board's picture is parted. */
#pragma once

#include "puzzles/art/sheet.h"

/* A cut takes in the wall within this many pixels, or ignores as many. */
#define CUT_DEPTH 2.0

typedef enum { BOARD_ON_NEITHER_SIDE = 0, BOARD_INSIDE = -1, BOARD_OUTSIDE = 1 } BoardSide;

typedef struct {
    Annulus crack; /* between the two bands; usually of no width */
    BoardSide board_side;
    Source source;
} Cut;

/* Says whether the cut is shared, by `cuts` or else by the picture. A judgement goes to
 * `readings`, and doubts to the puzzle's warnings. */
bool cut_read(Pool *pool, Puzzle *puzzle, const Sheet *board, Cut cut, Notes *readings,
              bool *shared);
