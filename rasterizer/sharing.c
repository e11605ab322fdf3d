#include "rasterizer/worker.h"

#include "support/random.h"

#include <assert.h>

typedef struct {
    Fill *fill;
    RingOrder order;
    int layers[MAX_RINGS]; /* by place in the order */

    const SpotTiles *approaches; /* by position of the last ring of the order; or NULL */

    /* The fill's first stage has this many rings set, and each later stage one more. */
    int first_stage_rings;
    int rings_set;
    FillState reached; /* by the last stage */
} Worker;

static void set_ring(Worker *worker, int place, int position) {
    if (worker->fill->views[worker->layers[place]].position == position)
        return;
    fill_set_layer(worker->fill, worker->layers[place], position);
    if (worker->approaches && place == worker->order.count - 1)
        fill_set_approach(worker->fill,
                          position == UNSET ? (SpotTiles){0} : worker->approaches[position]);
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

static Verdict decide(void *untyped, const Position *state) {
    Worker *worker = untyped;
    rewind_to(worker, state);
    while (worker->reached == FILL_WAITING) {
        int rings = worker->first_stage_rings + worker->fill->stage_count;
        assert(rings <= worker->order.count);
        for (; worker->rings_set < rings; worker->rings_set++)
            set_ring(worker, worker->rings_set, state[worker->order.rings[worker->rings_set]]);
        worker->reached = fill_carry_on(worker->fill);
    }
    return (Verdict){worker->reached == FILL_AT_GOAL, worker->rings_set};
}

static Worker *worker_new(Pool *pool, const Canvas *canvas, const RingOrder *order) {
    const Layers *layers = canvas->layers;
    Worker *worker = pool_alloc_aligned(pool, 1, sizeof *worker);
    if (!worker || !(worker->fill = fill_new(pool, canvas, order->count + 1, false)))
        return NULL;
    worker->order = *order;
    worker->first_stage_rings = canvas->tiled_layers[layers->start.layer].positions > 1;
    worker->reached = FILL_WAITING;
    for (int place = 0; place < order->count; place++)
        while (layers->list.items[worker->layers[place]].ring != order->rings[place])
            worker->layers[place]++;
    return worker;
}

/* The last ring is set once for each state, and a fill that gets through it would cover the same
 * floor each time. So that floor is filled once for each position, from the goal. */
static bool share_approaches(Pool *pool, const Canvas *canvas, const Decider *decider,
                             int threads) {
    enum { LEAST_USES = 64 }; /* of an approach, for it to pay */
    const Worker *first = decider->workers[0];
    int last = decider->order.count - 1;
    double uses = 1;
    for (int place = 0; place < last; place++)
        uses *= canvas->tiled_layers[first->layers[place]].positions;
    /* The fill from the goal has no other ring set, so the goal must not lie on one. */
    int goal = canvas->layers->goal.layer;
    if (uses < LEAST_USES ||
        (goal != first->layers[last] && canvas->tiled_layers[goal].positions > 1))
        return true;

    int positions = canvas->tiled_layers[first->layers[last]].positions;
    SCOPED Pool scratch = pool_scratch(pool);
    SpotTiles *approaches = NEW(pool, SpotTiles, positions);
    Fill *back = approaches ? fill_new(&scratch, canvas, 1, true) : NULL;
    bool ok = back != NULL;
    for (int position = 0; ok && position < positions; position++) {
        fill_rewind(back, 0);
        fill_set_layer(back, first->layers[last], position);
        fill_carry_on(back);
        ok = fill_copy_front(pool, back, &approaches[position]);
    }
    for (int thread = 0; thread < threads; thread++)
        ((Worker *)decider->workers[thread])->approaches = approaches;
    return ok;
}

bool sharing_workers(Pool *pool, const Canvas *canvas, int threads, Decider *decider) {
    decider->decide = decide;
    for (int thread = 0; thread < threads; thread++)
        if (!(decider->workers[thread] = worker_new(pool, canvas, &decider->order)))
            return false;
    return share_approaches(pool, canvas, decider, threads);
}

/* A stage is filled once for each setting of the rings that are set in it. */
bool sharing_cost(Pool *pool, const Canvas *canvas, const RingOrder *order, double states,
                  double *cost) {
    enum { TRIALS = 32, SEED = 1 };
    SCOPED Pool scratch = pool_scratch(pool);
    Worker *worker = worker_new(&scratch, canvas, order);
    Random random = {SEED};
    Position state[MAX_RINGS] = {0};
    double settings[MAX_RINGS + 1] = {1};
    *cost = 0;
    for (int trial = 0; worker && trial < TRIALS; trial++) {
        for (int place = 0; place < order->count; place++) {
            int positions = canvas->tiled_layers[worker->layers[place]].positions;
            state[order->rings[place]] = random_below(&random, positions);
            settings[place + 1] = MIN(settings[place] * positions, states);
        }
        decide(worker, state);
        const Stage *stages = worker->fill->stages;
        for (int i = 0; i < worker->fill->stage_count; i++)
            *cost += settings[worker->first_stage_rings + i] *
                     (stages[i + 1].entries - stages[i].entries) / TRIALS;
    }
    return worker != NULL;
}
