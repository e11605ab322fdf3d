/* The annulus that a ring occupies. */
#pragma once

#include "puzzles/art/sheet.h"

/* The ring's `radii`, or else what its sprite's opaque pixels span. */
bool band_find(Pool *pool, Puzzle *puzzle, const Ring *ring, const Sheet *sheet, Annulus *band);
bool bands_check_order(Error *error, const Puzzle *puzzle, const Annulus *bands);
