/* A picture's gates, as discs of wall. Each turns with the layer that it lies on, and is kept apart
 * from that layer's walls. */
#pragma once

#include "puzzles/art/regions.h"
#include "puzzles/art/sheet.h"

/* Adds an empty gate that turns with layer `host`. */
GateLayer *layers_add_gate(Pool *pool, Layers *layers, int host);
/* `center` is the middle of the maze in the coordinates of the puzzle's points. */
bool gates_place(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int threads,
                 Layers *layers);

/* Finds the pieces of floor that a gate covers. */
bool gate_floor(Pool *pool, const Layers *layers, const GateLayer *gate, Regions *pieces);
