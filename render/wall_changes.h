/* Where two sets of walls differ: two readings of the same art, or two versions of it. */
#pragma once

#include "puzzles/art/layers.h"

#define CHANGE_COLOR ((Pixel){170, 0, 255, 255})

/* Adds the pixels of the board that some ring, or the board itself, has as wall in only one.
 * `changes` starts without words. A NULL `state` leaves the rings as they are drawn. */
bool wall_changes_add(Pool *pool, const Puzzle *puzzle, const Layers *layers, const Layers *other,
                      const Position *state, Mask *changes);
/* Paints them, and a line round them that shows even a single pixel. */
bool wall_changes_mark(Pool *pool, const Mask *changes, Picture *picture);
/* Only the line, which leaves the art within it to be seen. */
bool wall_changes_outline(Pool *pool, const Mask *changes, Picture *picture);
