#include "rasterizer/raster.h"

#include "rasterizer/spent_keys.h"
#include "rasterizer/worker.h"

static double start_ring(const Layers *layers) {
    const Layer *layer = &layers->list.items[layers->start.layer];
    if (layer->ring != BOARD)
        return layer->ring;
    return layers->start.layer == 0 ? -0.5 : layer[-1].ring + 0.5;
}

bool raster_decider(Pool *pool, const Puzzle *puzzle, const Layers *layers, RasterOptions options,
                    Decider *decider) {
    *decider = (Decider){.order = ring_order(puzzle, start_ring(layers)),
                         .workers = NEW(pool, void *, options.threads),
                         .short_list = 1};
    bool spends = puzzle->spending_gates > 0;
    options.cache_bytes /= spends ? 2 : 1;
    Canvas *canvas = NEW(pool, Canvas, 1);
    if (!decider->workers || !canvas ||
        !canvas_init(pool, puzzle, layers, options.cache_bytes, canvas))
        return false;
    if (options.portable)
        canvas->kernels = &PORTABLE_KERNELS;
    return (options.share_fills ? sharing_workers : scratch_workers)(pool, canvas, options.threads,
                                                                     decider) &&
           (!spends ||
            spenders_wrap(pool, puzzle, layers, options.cache_bytes, options.threads, decider));
}
