#include "rasterizer/raster.h"

#include "rasterizer/loops/loops.h"
#include "rasterizer/spent_keys.h"
#include "rasterizer/worker.h"

static double start_ring(const Layers *layers) {
    const Layer *layer = &layers->list.items[layers->start.layer];
    if (layer->ring != BOARD)
        return layer->ring;
    return layers->start.layer == 0 ? -0.5 : layer[-1].ring + 0.5;
}

static bool add_workers(Pool *pool, const Canvas *canvas, RasterOptions options, Job *job,
                        Decider *decider) {
    if (options.sharing == SHARE_NOTHING)
        return scratch_workers(pool, canvas, job->threads, decider);
    Ends ends = {0};
    double by_fills = INFINITY, states = (double)options.states;
    if (options.sharing != SHARE_FILLS && !ends_find(pool, canvas->layers, &ends))
        return false;
    if (ends.found && options.sharing == SHARE_CHEAPEST &&
        !sharing_cost(pool, canvas, &decider->order, states, &by_fills))
        return false;
    return ends.found && loops_cost(canvas, states, options.cache_bytes) < by_fills
               ? loops_workers(pool, canvas, &ends, job, decider)
               : sharing_workers(pool, canvas, job->threads, decider);
}

bool raster_decider(Pool *pool, const Puzzle *puzzle, const Layers *layers, RasterOptions options,
                    Job *job, Decider *decider) {
    *decider = (Decider){.order = ring_order(puzzle, start_ring(layers)),
                         .workers = NEW(pool, void *, job->threads),
                         .short_list = 1};
    bool spends = puzzle->spending_gates > 0;
    options.cache_bytes /= spends ? 2 : 1;
    Canvas *canvas = NEW(pool, Canvas, 1);
    if (!decider->workers || !canvas ||
        !canvas_init(pool, puzzle, layers, options.cache_bytes, canvas))
        return false;
    if (options.portable)
        canvas->kernels = &PORTABLE_KERNELS;
    return add_workers(pool, canvas, options, job, decider) &&
           (!spends ||
            spenders_wrap(pool, puzzle, layers, options.cache_bytes, job->threads, decider));
}
