/* The two inner loops of the raster, once in plain C and once for AVX2. Both give the same bits. */
#pragma once

#include "rasterizer/fill/turn.h"

struct Fill;

typedef struct {
    /* Works off the fill's queued tiles, and says whether it came to the goal. */
    bool (*spread)(struct Fill *fill, uint32_t queued);
    /* Picks a tile's pixels out of the part of a mask that lies under it. */
    void (*sample)(const Window *window, const Turn *turn, Tile *tile);
} Kernels;

extern const Kernels PORTABLE_KERNELS;
/* The best that this processor can run. */
const Kernels *kernels_fastest(void);
