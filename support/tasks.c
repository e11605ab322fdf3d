#include "support/tasks.h"

typedef struct {
    Pool pool;
    Error error;
    bool ok;
} Outcome;

bool tasks_run(Pool *pool, int threads, size_t count, TaskBody *body, const void *context) {
    bool ok = true;
    if (threads < 2 || count < 2) {
        for (size_t i = 0; ok && i < count; i++)
            ok = body(pool, context, i);
        return ok;
    }
    Outcome *outcomes = NEW(pool, Outcome, count);
    if (!outcomes)
        return false;
        /* The last go first, since outer rings take longest. */
#pragma omp parallel for num_threads(threads) schedule(dynamic)
    for (size_t i = count; i > 0; i--) {
        Outcome *outcome = &outcomes[i - 1];
        outcome->pool = pool_scratch(pool);
        outcome->pool.error = &outcome->error;
        outcome->ok = body(&outcome->pool, context, i - 1);
    }
    for (Outcome *outcome = outcomes; outcome < outcomes + count; outcome++) {
        pool_merge(&outcome->pool, pool);
        if (ok && !outcome->ok)
            *pool->error = outcome->error;
        ok &= outcome->ok;
    }
    pool_drop(pool, outcomes);
    return ok;
}
