/* The inner loops of the raster, once in plain C and once for AVX2. Both give the same bits. */
#pragma once

#include "rasterizer/fill/turn.h"

struct Fill;

typedef struct {
    /* Works off the fill's queued tiles, and says whether it came to the goal. */
    bool (*spread)(struct Fill *fill, uint32_t queued);
    /* Works off the start's tiles of two fills in turn, and says whether they met. */
    bool (*spread_both)(struct Fill *const *fills);
    /* Picks a tile's pixels out of the part of a mask that lies under it. */
    void (*sample)(const Window *window, const Turn *turn, Tile *tile);
} Kernels;

extern const Kernels PORTABLE_KERNELS;
/* The best that this processor can run. */
const Kernels *kernels_fastest(void);
