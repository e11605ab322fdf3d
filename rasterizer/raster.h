/* The raster engine: decides states by drawing and filling them. It knows nothing of rooms or
 * doors, and so is independent of the graph engine. */
#pragma once

#include "puzzles/art/layers.h"
#include "puzzles/states/visit.h"

typedef struct {
    bool share_fills;   /* between states that agree on the rings nearest to the start */
    size_t cache_bytes; /* for drawn tiles; with too few it is slower, but as right */
    int threads;
    bool portable; /* use no vector instructions, even if the processor has them */
} RasterOptions;

bool raster_decider(Pool *pool, const Puzzle *puzzle, const Layers *layers, RasterOptions options,
                    Decider *decider);
