/* Reads a puzzle's pictures into sheets. It refuses art in which a colour rule finds no wall. */
#pragma once

#include "puzzles/art/sheet.h"

/* What was read from the same text before. */
typedef struct {
    const Puzzle *puzzle;
    const Sheets *sheets;
} EarlierSheets;

/* Reads and sorts the pictures, and finds each ring's band. What was judged goes to `notes`.
 * `earlier` may be NULL. Its pictures that have not changed are not read or measured again: the new
 * sheets share that memory, and leave it as it is. */
bool sheets_load(Pool *pool, Puzzle *puzzle, const EarlierSheets *earlier, int threads,
                 Notes *notes, Sheets *sheets);

/* Moves the memory that they share from the earlier sheets' pool to their own. */
void sheets_take_over(Pool *earlier, Pool *pool, const Puzzle *puzzle, const Sheets *sheets);

/* What its unscaled sprite turns about, in board pixels from the top left. */
Point ring_pivot(const Ring *ring, const Picture *sprite);

/* A plain black and white mask does not say where its sprite ends, so what is shown does. */
void sprite_lend_outline(Sheet *sprite);

/* Readies a sprite that has its pictures and its centre to be sorted, and finds its band. */
bool sprite_measure(Pool *pool, const Puzzle *puzzle, const Ring *ring, Sheet *sprite,
                    Annulus *band);
