/* Small puzzles are checked side by side, sharing the threads. Large ones take turns and get them
 * all, so that none is left to finish on one core, and only one has large tables at a time. */
#include "cli/batch.h"

#include "cli/flags.h"
#include "cli/progress.h"
#include "support/numbers.h"
#include "support/platform/threads.h"

enum { MOST_STATES_OF_SMALL = 1 << 14 };

typedef struct {
    const Entries *entries;
    size_t count; /* of those to check */
    Delegate *delegate;
    const ringproof_baseline *baseline;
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
    ringproof_result *result =
        batch->delegate ? batch->delegate(file, puzzle, &batch->large, batch->baseline, error)
                        : ringproof_verify_since(puzzle, &batch->large, batch->baseline, error);
    omp_unset_lock(&batch->turn);
    return result;
}

static void count_done(Batch *batch) {
    size_t done = ++batch->done;
    if (batch->workers == 1 || !batch->large.progress || !omp_test_lock(&batch->turn))
        return;
    batch->progress.puzzle = done - 1;
    batch->large.progress(&batch->progress, "puzzles", (double)done / (double)batch->count);
    omp_unset_lock(&batch->turn);
}

static void check(Batch *batch, Entry *entry) {
    if (entry->result)
        return;
    Error *error = &entry->error;
    omp_set_num_threads(batch->small.threads); /* for opening, which takes no options */
    bool is_open = entry->puzzle ? ringproof_reload(entry->puzzle, error)
                                 : (entry->puzzle = ringproof_open(entry->file, error)) != NULL;
    if (is_open && batch->workers > 1 && is_small(entry->puzzle))
        entry->result =
            ringproof_verify_since(entry->puzzle, &batch->small, batch->baseline, error);
    else if (is_open)
        entry->result = verify_in_turn(batch, entry->file, entry->puzzle, error);
    if (!entry->stays_open) {
        ringproof_close(entry->puzzle);
        entry->puzzle = NULL;
    }
    *error = with_flags(error);
    count_done(batch);
}

static void check_all(Batch *batch) {
    size_t count = batch->entries->count;
    /* Inside a parallel region, even of one thread, OpenMP would not keep its threads for reuse. */
    if (batch->workers == 1) {
        for (size_t i = 0; i < count; i++)
            check(batch, &batch->entries->items[i]);
        return;
    }
    omp_set_max_active_levels(2);
#pragma omp parallel for num_threads(batch->workers) schedule(dynamic)
    for (size_t i = 0; i < count; i++)
        check(batch, &batch->entries->items[i]);
}

void batch_check(const Entries *entries, ringproof_options verifying,
                 const ringproof_baseline *baseline, Delegate *delegate) {
    int threads = verifying.threads > 0 ? verifying.threads : omp_get_max_threads();
    Batch batch = {.entries = entries,
                   .delegate = delegate,
                   .baseline = baseline,
                   .large = verifying,
                   .small = verifying};
    for (size_t i = 0; i < entries->count; i++)
        batch.count += !entries->items[i].result;
    /* A delegate's other processes take one order at a time. */
    batch.workers = delegate ? 1 : (int)CLAMP(batch.count, 1, (size_t)threads);
    batch.small.threads = threads / batch.workers;
    if (!delegate)
        batch.large.threads = threads;

    progress_attach(&batch.progress, batch.count, &batch.large);
    omp_init_lock(&batch.turn);
    check_all(&batch);
    omp_destroy_lock(&batch.turn);
    progress_clear(&batch.progress);
}

bool entries_list(Pool *pool, const Paths *files, Entries *entries) {
    *entries = (Entries){NEW(pool, Entry, files->count), 0, files->count};
    for (; entries->items && entries->count < files->count; entries->count++)
        entries->items[entries->count].file = files->items[entries->count];
    return entries->items != NULL;
}

void entries_close(const Entries *entries) {
    for (size_t i = 0; i < entries->count; i++) {
        ringproof_close(entries->items[i].puzzle);
        ringproof_result_free(entries->items[i].result);
    }
}
