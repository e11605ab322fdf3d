/* The annulus that a ring occupies. Once settled, bands run from the centre outwards. */
#pragma once

#include "puzzles/art/sheet.h"

/* The ring's `radii`, or else its sprite's round body. Also measures a sprite's outline. */
bool band_find(Pool *pool, const Puzzle *puzzle, const Ring *ring, Sheet *sheet, Annulus *band);
/* Fits the bands to their neighbours, and checks their order. */
bool bands_settle(Error *error, const Puzzle *puzzle, Sheets *sheets);
