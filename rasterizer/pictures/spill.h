/* All that the walker reaches in one state, in the pixels of the scene's picture. */
#pragma once

#include "rasterizer/pictures/scene.h"
#include "rasterizer/pictures/terrain.h"

typedef struct {
    bool solved;
    Mask reached; /* by the walker's middle */
    Cells start, goal;
} Spill;

bool spill_of_state(Pool *pool, const Scene *scene, const Position *state, Spill *spill);
/* Explores what was reached, from the start. Pixels of `shunned`, if it is given, are shunned. */
bool spill_terrain(Pool *pool, const Spill *spill, const Mask *shunned, Terrain *terrain);
