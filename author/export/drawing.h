/* The geometry as an SVG, in the puzzle's units. It has only plain paths, which every editor, laser
 * cutter and browser draws alike. */
#pragma once

#include "author/export/geometry.h"
#include "support/text.h"

void drawing_write(Text *out, const Puzzle *puzzle, const Geometry *geometry);
