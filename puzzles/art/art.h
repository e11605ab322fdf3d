/* Turns a puzzle's pictures into layers. */
#pragma once

#include "puzzles/art/layers.h"
#include "puzzles/art/sheet.h"

/* How cuts were judged goes to `readings`, and warnings to the puzzle. */
bool art_layers(Pool *pool, Puzzle *puzzle, const Sheets *sheets, int threads, Notes *readings,
                Layers *layers);
