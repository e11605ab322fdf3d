/* A generated maze: its maps, its one solution, and the work that it gives the model player. Its
 * maps are all of one size but for the rim, so that any two rings line up slot by slot. */
#pragma once

#include "author/rate/player.h"
#include "support/random.h"

enum { MAX_DESIGN_RINGS = 16, MAX_SLOTS_A_RING = 360 };

/* Even rows are circular walls and odd rows are lanes. Even columns are slots, where a lane has a
 * cell and a wall may have a door; odd columns are radial walls, or ways between two cells. */
typedef struct {
    Puzzle puzzle; /* its last ring is the fixed rim; `solutions` is left empty */
    Position solution[MAX_RINGS], initial[MAX_RINGS];
    Effort effort;
    uint32_t avoidable_gates; /* a bit for each that a rider can get round */
} Design;
