/* Decides how each band ends: at a cut, a crack, the board or under another sprite. */
#pragma once

#include "puzzles/art/sheet.h"

/* Every kind of ending is one recipe: copy the art up to `copied`, then take the shadow of the
 * walls in `sampled` and cast it on `cast`. */
typedef struct {
    double seam; /* where the layer's band ends */
    double copied;
    Annulus sampled, cast; /* empty if nothing is extended */
} Edge;

typedef struct {
    int ring; /* or BOARD */
    Edge inner, outer;
    bool shares_outer_wall;
} Slice;

typedef LIST(Slice) Slices;

/* The rings, with the board in the gaps, from the centre outwards. The last slice is board. */
bool slices_plan(Pool *pool, Puzzle *puzzle, const Sheets *sheets, Notes *readings, Slices *slices);
