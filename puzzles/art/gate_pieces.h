/* Gates that spend, parted into their pieces of floor, for the raster. */
#pragma once

#include "puzzles/art/layers.h"

/* Floor under a gate that is all of one piece. */
typedef struct {
    const Gate *gate;
    Spot middle; /* without cells if the gate does not spend, or no walker fits */
} GatePiece;

/* A copy of the layers in which each piece of a gate that spends is a gate of its own, so that a
 * fill can tell from where it was opened. Returns what each of its gates is, or NULL. */
const GatePiece *gates_part(Pool *pool, const Puzzle *puzzle, const Layers *layers, Layers *parted);
