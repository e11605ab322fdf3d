#include "rasterizer/fill/bits_portable.h"

#include "rasterizer/fill/spread.h"

static bool spread_portable(Fill *fill, uint32_t queued) {
    return spread(fill, queued);
}

static bool spread_both_portable(Fill *const *fills) {
    return spread_both(fills);
}

static void sample_portable(const Window *window, const Turn *turn, Tile *tile) {
    *tile = (Tile){0};
    for (int row = 0; row < TILE_SIDE; row++) {
        int32_t x = window->x + row * turn->sin;
        int32_t y = window->y + row * turn->cos;
        unsigned pixels = 0;
        for (int column = 0; column < TILE_SIDE; column++, x += turn->cos, y -= turn->sin)
            pixels |= (window->rows[y >> TURN_FRACTION_BITS] >> (x >> TURN_FRACTION_BITS) & 1)
                      << column;
        tile_add_row(tile, row, pixels);
    }
}

const Kernels PORTABLE_KERNELS = {spread_portable, spread_both_portable, sample_portable};
