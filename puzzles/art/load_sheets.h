/* Reads a puzzle's pictures into sheets. It refuses art in which a colour rule finds no wall. */
#pragma once

#include "puzzles/art/sheet.h"

/* Reads and sorts the pictures, and finds each ring's band. What was judged goes to `notes`. */
bool sheets_load(Pool *pool, Puzzle *puzzle, Notes *notes, Sheets *sheets);

/* A plain black and white mask does not say where its sprite ends, so what is shown does. */
void sprite_lend_outline(Sheet *sprite);

/* Readies a sprite that has its pictures and its centre to be sorted, and finds its band. */
bool sprite_measure(Pool *pool, const Puzzle *puzzle, const Ring *ring, Sheet *sprite,
                    Annulus *band);
