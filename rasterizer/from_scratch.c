#include "rasterizer/worker.h"

/* A way leads both ways, so the fill may start at either end. In one maze the start is usually
 * walled in and in another the goal, so each end is tried now and then, and the cheaper is used.
 * Keys are the exception, since they must be fetched in order. */
enum { TRY_BOTH_EVERY = 128, ENDS = 2 };

typedef struct {
    Fill *fills[ENDS];
    uint64_t tiles_in_trials[ENDS];
    uint64_t states;
    int ring_count; /* of the order */
} Worker;

static bool fill_state(Fill *fill, const Position *state) {
    fill_rewind(fill, 0);
    fill_set_state(fill, state);
    return fill_carry_on(fill) == FILL_AT_GOAL;
}

static Verdict decide(void *untyped, const Position *state) {
    Worker *worker = untyped;
    int cheaper = worker->tiles_in_trials[GOAL] < worker->tiles_in_trials[START] ? GOAL : START;
    bool solved = fill_state(worker->fills[cheaper], state);
    if (!worker->fills[START]->opens_gates && worker->states++ % TRY_BOTH_EVERY == 0) {
        fill_state(worker->fills[!cheaper], state);
        for (int end = 0; end < ENDS; end++)
            worker->tiles_in_trials[end] += worker->fills[end]->stages[1].entries;
    }
    return (Verdict){solved, worker->ring_count};
}

bool scratch_workers(Pool *pool, const Canvas *canvas, int threads, Decider *decider) {
    decider->decide = decide;
    for (int thread = 0; thread < threads; thread++) {
        Worker *worker = decider->workers[thread] = pool_alloc_aligned(pool, 1, sizeof *worker);
        if (!worker || !(worker->fills[START] = fill_new(pool, canvas, 1, false)) ||
            !(worker->fills[GOAL] = fill_new(pool, canvas, 1, true)))
            return false;
        worker->ring_count = decider->order.count;
    }
    return true;
}
