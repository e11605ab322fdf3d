/* The board where it meets a round sprite. Its last 3 px are ignored, since a line there is mostly
 * the sprite's outline. A line with a door in it is a rim, however thin. */
#pragma once

#include "puzzles/art/sheet.h"

/* Adds such rims to a layer of the board. */
bool board_rim_add(Pool *scratch, const Puzzle *puzzle, const Sheets *sheets, Layer *layer);
