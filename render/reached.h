/* All that the walker reaches in one state, in the pixels of the scene's picture. */
#pragma once

#include "render/flood.h"
#include "render/scene.h"

typedef struct {
    bool solved;
    Mask reached; /* by the walker's middle */
    Cells start, goal;
    Cells keys;   /* one for each */
    bool *opened; /* by gate: the walker gets its keys */
} Spill;

bool spill_of_state(Pool *pool, const Scene *scene, const Position *state, Spill *spill);
/* What is reached with just these gates open, whatever keys lie there. */
bool spill_with_gates(Pool *pool, const Scene *scene, const Position *state, const bool *opened,
                      Mask *reached);
/* Explores a mask from the seeds. Pixels of `shunned`, if it is given, are shunned. */
bool terrain_of_mask(Pool *pool, const Mask *floor, const Mask *shunned, Cells seeds,
                     Terrain *terrain);
