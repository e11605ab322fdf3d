/* All that the walker reaches in one state, in the pixels of the scene's picture. It is the
 * raster's own fill, run to the end, so a picture shows what was decided. */
#pragma once

#include "render/flood.h"
#include "render/scene.h"

typedef struct {
    bool solved;
    Mask reached; /* by the walker's middle */
    Cells start, goal;
    Cells keys;   /* one for each */
    bool *opened; /* by gate: the walker gets its keys */
} FilledArea;

bool state_fill(Pool *pool, const Scene *scene, const Position *state, FilledArea *filled);
/* What is reached with just these gates open, whatever keys lie there. */
bool state_fill_with_gates(Pool *pool, const Scene *scene, const Position *state,
                           const bool *opened, Mask *reached);
/* Explores a mask from the seeds. Pixels of `shunned`, if it is given, are shunned. */
bool flood_of_mask(Pool *pool, const Mask *floor, const Mask *shunned, Cells seeds, Flood *flood);
