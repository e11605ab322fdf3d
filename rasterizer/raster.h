/* The raster engine: decides states by drawing and filling them. It knows nothing of rooms or
 * doors, and so is independent of the graph engine. */
#pragma once

#include "puzzles/art/layers.h"
#include "puzzles/states/visit.h"

typedef enum {
    SHARE_NOTHING,  /* each state is drawn and filled from scratch */
    SHARE_CHEAPEST, /* of the two below */
    SHARE_FILLS,    /* between states that agree on the rings nearest to the start */
    SHARE_PIECES    /* of wall, between states that agree on one ring; else as SHARE_FILLS */
} Sharing;

typedef struct {
    Sharing sharing;
    uint64_t states;    /* how many will be asked for, to find the cheapest by */
    size_t cache_bytes; /* for drawn tiles; with too few it is slower, but as right */
    bool portable;      /* use no vector instructions, even if the processor has them */
} RasterOptions;

/* The decider has a worker for each of the job's threads. */
bool raster_decider(Pool *pool, const Puzzle *puzzle, const Layers *layers, RasterOptions options,
                    Job *job, Decider *decider);
