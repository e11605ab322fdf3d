#include "rasterizer/raster.h"

#include "rasterizer/fill/fill.h"

typedef struct {
    Fill *fill;
    RingOrder order;
    int layers[MAX_RINGS]; /* by place in the order */

    /* The fill's first stage has this many rings set, and each later stage one more. */
    int first_stage_rings;
    int rings_set;
    FillState reached; /* by the last stage */
} Worker;

static void set_ring(Worker *worker, int place, int position) {
    if (worker->fill->views[worker->layers[place]].position != position)
        fill_set_layer(worker->fill, worker->layers[place], position);
}

static Verdict decide_from_scratch(void *untyped, const Position *state) {
    Worker *worker = untyped;
    fill_rewind(worker->fill, 0);
    for (int place = 0; place < worker->order.count; place++)
        set_ring(worker, place, state[worker->order.rings[place]]);
    return (Verdict){fill_carry_on(worker->fill) == FILL_AT_GOAL, worker->order.count};
}

/* Keeps the stages that the last state has in common with this one. */
static void rewind_to(Worker *worker, const Position *state) {
    int same = 0;
    while (same < worker->rings_set &&
           worker->fill->views[worker->layers[same]].position == state[worker->order.rings[same]])
        same++;
    if (same == worker->rings_set)
        return;
    fill_rewind(worker->fill, same + 1 - worker->first_stage_rings);
    for (; worker->rings_set > same; worker->rings_set--)
        set_ring(worker, worker->rings_set - 1, UNSET);
    worker->reached = FILL_WAITING;
}

static Verdict decide_sharing(void *untyped, const Position *state) {
    Worker *worker = untyped;
    rewind_to(worker, state);
    while (worker->reached == FILL_WAITING) {
        int rings = worker->first_stage_rings + worker->fill->stage_count;
        for (; worker->rings_set < rings; worker->rings_set++)
            set_ring(worker, worker->rings_set, state[worker->order.rings[worker->rings_set]]);
        worker->reached = fill_carry_on(worker->fill);
    }
    return (Verdict){worker->reached == FILL_AT_GOAL, worker->rings_set};
}

static double start_ring(const Layers *layers) {
    const Layer *layer = &layers->list.items[layers->start.layer];
    if (layer->ring != BOARD)
        return layer->ring;
    return layers->start.layer == 0 ? -0.5 : layer[-1].ring + 0.5;
}

static Worker *worker_new(Pool *pool, const Canvas *canvas, const RingOrder *order, bool sharing) {
    const Layers *layers = canvas->layers;
    Worker *worker = pool_alloc_aligned(pool, 1, sizeof *worker);
    if (!worker || !(worker->fill = fill_new(pool, canvas, sharing ? order->count + 1 : 1)))
        return NULL;
    worker->order = *order;
    worker->first_stage_rings = canvas->plates[layers->start.layer].positions > 1;
    worker->reached = FILL_WAITING;
    for (int place = 0; place < order->count; place++)
        while (layers->list.items[worker->layers[place]].ring != order->rings[place])
            worker->layers[place]++;
    return worker;
}

bool raster_decider(Pool *pool, const Puzzle *puzzle, const Layers *layers, RasterOptions options,
                    Decider *decider) {
    *decider = (Decider){ring_order(puzzle, start_ring(layers)),
                         options.share_fills ? decide_sharing : decide_from_scratch,
                         NEW(pool, void *, options.threads)};
    Canvas *canvas = NEW(pool, Canvas, 1);
    if (!decider->workers || !canvas ||
        !canvas_init(pool, puzzle, layers, options.cache_bytes, canvas))
        return false;
    for (int thread = 0; thread < options.threads; thread++)
        if (!(decider->workers[thread] =
                  worker_new(pool, canvas, &decider->order, options.share_fills)))
            return false;
    return true;
}
