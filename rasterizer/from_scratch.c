#include "rasterizer/worker.h"

typedef struct {
    Fill *forwards, *backwards; /* with gates only the first, since keys are fetched in order */
    int ring_count;             /* of the order */
} Worker;

static Fill *drawn_afresh(Fill *fill, const Position *state) {
    fill_rewind(fill, 0);
    fill_set_state(fill, state);
    return fill;
}

/* In one state the start is walled in and in another the goal, so both ends are filled at once. */
static Verdict decide(void *untyped, const Position *state) {
    Worker *worker = untyped;
    Fill *forwards = drawn_afresh(worker->forwards, state);
    return (Verdict){worker->backwards
                         ? fills_meet(forwards, drawn_afresh(worker->backwards, state))
                         : fill_carry_on(forwards) == FILL_AT_GOAL,
                     worker->ring_count};
}

bool scratch_workers(Pool *pool, const Canvas *canvas, int threads, Decider *decider) {
    decider->decide = decide;
    for (int thread = 0; thread < threads; thread++) {
        Worker *worker = decider->workers[thread] = pool_alloc_aligned(pool, 1, sizeof *worker);
        if (!worker || !(worker->forwards = fill_new(pool, canvas, 1, false)) ||
            (!worker->forwards->opens_gates &&
             !(worker->backwards = fill_new(pool, canvas, 1, true))))
            return false;
        worker->ring_count = decider->order.count;
    }
    return true;
}
