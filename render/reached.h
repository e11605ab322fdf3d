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

/* Where gates spend, `opened` has those of spender_decide, and `reached` is too large: it is what
 * kept keys would reach. See key_walk_spend. */
bool state_fill(Pool *pool, const Scene *scene, const Position *state, FilledArea *filled);

typedef struct Fill Fill;

/* An empty fill of the scene's layers, or NULL. */
Fill *scene_fill(Pool *pool, const Scene *scene);
/* Adds the pixels of the picture that a spot is turned to. */
bool spot_locate(Pool *pool, const Fill *fill, const Position *state, const Spot *spot,
                 Cells *cells);
/* What is reached from a spot with just these gates open, whatever keys lie there. */
bool spot_fill(Pool *pool, Fill *fill, const Position *state, const Spot *from, const bool *opened,
               Mask *reached);
