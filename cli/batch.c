/* Small puzzles are checked side by side, sharing the threads. Large ones take turns and get them
 * all, so that none is left to finish on one core, and only one has large tables at a time. */
#include "cli/batch.h"

#include "cli/flags.h"
#include "cli/progress.h"
#include "support/numbers.h"

#include <omp.h>

enum { MOST_STATES_OF_SMALL = 1 << 14 };

typedef struct {
    const Paths *files;
    Delegate *delegate;
    ringproof_outcome *outcomes;
    Error *errors;
    ringproof_options large, small;
    int workers;
    _Atomic size_t done;

    omp_lock_t turn; /* to check a large puzzle, or to touch `progress` */
    Progress progress;
} Batch;

static bool is_small(const ringproof_puzzle *puzzle) {
    size_t states = 1;
    for (int i = 0; i < ringproof_ring_count(puzzle) && states <= MOST_STATES_OF_SMALL; i++)
        states *= (size_t)ringproof_positions(puzzle, i);
    return states <= MOST_STATES_OF_SMALL;
}

static ringproof_result *verify_in_turn(Batch *batch, const char *file,
                                        const ringproof_puzzle *puzzle, Error *error) {
    omp_set_lock(&batch->turn);
    batch->progress.puzzle = batch->done;
    ringproof_result *result = batch->delegate ? batch->delegate(file, puzzle, &batch->large, error)
                                               : ringproof_verify(puzzle, &batch->large, error);
    omp_unset_lock(&batch->turn);
    return result;
}

static void count_done(Batch *batch) {
    size_t done = ++batch->done;
    if (batch->workers == 1 || !batch->large.progress || !omp_test_lock(&batch->turn))
        return;
    batch->progress.puzzle = done - 1;
    batch->large.progress(&batch->progress, "puzzles", (double)done / (double)batch->files->count);
    omp_unset_lock(&batch->turn);
}

static void check(Batch *batch, size_t index) {
    const char *file = batch->files->items[index];
    Error *error = &batch->errors[index];
    omp_set_num_threads(batch->small.threads); /* for opening, which takes no options */
    ringproof_puzzle *puzzle = ringproof_open(file, error);
    ringproof_result *result = NULL;
    if (puzzle && batch->workers > 1 && is_small(puzzle))
        result = ringproof_verify(puzzle, &batch->small, error);
    else if (puzzle)
        result = verify_in_turn(batch, file, puzzle, error);
    ringproof_close(puzzle);
    *error = with_flags(error);
    batch->outcomes[index] =
        (ringproof_outcome){.file = file, .result = result, .error = result ? NULL : error};
    count_done(batch);
}

static void check_all(Batch *batch) {
    size_t count = batch->files->count;
    /* Inside a parallel region, even of one thread, OpenMP would not keep its threads for reuse. */
    if (batch->workers == 1) {
        for (size_t i = 0; i < count; i++)
            check(batch, i);
        return;
    }
    omp_set_max_active_levels(2);
#pragma omp parallel for num_threads(batch->workers) schedule(dynamic)
    for (size_t i = 0; i < count; i++)
        check(batch, i);
}

ringproof_outcome *batch_check(Pool *pool, const Paths *files, ringproof_options verifying,
                               Delegate *delegate) {
    int threads = verifying.threads > 0 ? verifying.threads : omp_get_max_threads();
    Batch batch = {.files = files,
                   .delegate = delegate,
                   .outcomes = NEW(pool, ringproof_outcome, files->count),
                   .errors = NEW(pool, Error, files->count),
                   .large = verifying,
                   .small = verifying,
                   /* A delegate's other processes take one order at a time. */
                   .workers = delegate ? 1 : (int)CLAMP(files->count, 1, (size_t)threads)};
    if (!batch.outcomes || !batch.errors)
        return NULL;
    batch.small.threads = threads / batch.workers;
    if (!delegate)
        batch.large.threads = threads;

    progress_attach(&batch.progress, files->count, &batch.large);
    omp_init_lock(&batch.turn);
    check_all(&batch);
    omp_destroy_lock(&batch.turn);
    progress_clear(&batch.progress);
    return batch.outcomes;
}
