#include "rasterizer/fill/bits_portable.h"

#include "rasterizer/fill/spread.h"

bool fill_spread_portable(Fill *fill, uint32_t stack_size) {
    return spread(fill, stack_size);
}
