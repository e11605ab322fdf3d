/* The annuli in which two neighbouring layers have to be looked at together. Outside them, no
 * layer's walls depend on another's. */
#pragma once

#include "puzzles/art/layers.h"

/* A circle samples pixels whose centres are up to 0.71 away, and two such pixels that touch by a
 * corner are joined through one up to this far away. */
#define CIRCLE_REACH 1.25

/* The layer whose walls an underlay holds, if one neighbour alone hides them; else -1. */
int underlay_host(const Layers *layers, const Underlay *underlay, int *cover);

/* One for each seam. Between two zones a layer's walls are alone, and inside one only the walls
 * of its two layers occur; underlays lie wholly inside. Fails with RINGPROOF_WRONG_ENGINE if there
 * are no such zones. */
Annulus *zones_find(Pool *pool, const Puzzle *puzzle, const Layers *layers);
