/* Turns a puzzle's pictures into layers. This is the only way from pixels to what the engines
 * see. */
#pragma once

#include "puzzles/art/alternative.h"

/* How cuts were judged, and how else they could be, go to `readings`. */
bool art_layers(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int threads,
                Readings *readings, Layers *layers);
