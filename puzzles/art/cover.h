/* Walls that a sprite hides in some states and not in others. They are kept out of the layers, as
 * underlays, so that a layer's mask holds in every state. */
#pragma once

#include "puzzles/art/sheet.h"

/* Whether `ring` is a sprite that is drawn over `lower`, a ring or BOARD. Without `z` a ring is at
 * 0, and the walls of two at the same height add up. */
bool cover_is_above(const Puzzle *puzzle, int ring, int lower);
/* The ring that is drawn after this one: by `z`, and then outwards. Starts from, and ends with,
 * BOARD. */
int cover_next_above(const Puzzle *puzzle, int ring);
/* Whether the floor of `ring` would hide a wall of `neighbor` at some angle, were it drawn above.
 * It ignores `z`, and costs next to nothing for rings that only meet. */
bool cover_is_possible(const Puzzle *puzzle, const Sheets *sheets, int ring, int neighbor);

/* Takes the walls that come and go out of a layer that is not thickened yet, and adds them to the
 * underlays. Walls that are always hidden are dropped. */
bool cover_split(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, Layer *layer,
                 Layers *layers);

/* The layer that carries a point of the board, as drawn. */
int cover_layer_at(const Puzzle *puzzle, const Sheets *sheets, const Layers *layers, Point point);
