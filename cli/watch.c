/* ringproof verify --watch. It polls by name, so it needs nothing special of the system, and sees a
 * file that appears or is replaced as well as one that is written to. */
#include "cli/console.h"
#include "cli/inputs.h"

#include "support/numbers.h"
#include "support/platform/file.h"
#include "support/platform/system.h"

#define SHORTEST_NAP_SECONDS 0.1

/* A large folder is polled less often, so that watching stays a small part of one core's time. */
enum { NAP_PER_LOOK = 10 };

typedef struct {
    uint64_t candidates; /* a change in these only calls for sorting them again */
    uint64_t texts, pictures;
} Stamps;

static bool same_stamps(Stamps a, Stamps b) {
    return a.texts == b.texts && a.pictures == b.pictures;
}

static uint64_t stamp_all(const Paths *paths) {
    uint64_t stamp = 0;
    for (size_t i = 0; i < paths->count; i++)
        stamp = file_stamp(stamp, paths->items[i]);
    return stamp;
}

/* Other files in a folder, such as our own reports, may change at will. */
static bool sort_and_stamp(Pool *pool, Inputs *inputs, Stamps *stamps) {
    stamps->candidates = stamp_all(&inputs->candidates);
    if (!inputs_sort(pool, inputs))
        return false;
    stamps->texts = stamp_all(&inputs->puzzles) ^ stamp_all(&inputs->skipped);
    return true;
}

/* Brings `stamps` up to date. */
static bool look(const Request *request, const Paths *pictures, Stamps *stamps) {
    SCOPED Pool scratch = pool_scratch(request->pool);
    Inputs now;
    bool ok =
        inputs_find(&scratch, request, &now) && (stamp_all(&now.candidates) == stamps->candidates ||
                                                 sort_and_stamp(&scratch, &now, stamps));
    stamps->pictures = stamp_all(pictures);
    return ok;
}

/* Returns once the files have changed and then kept still, since a save may take several steps. */
static bool await_change(const Request *request, const Paths *pictures, Stamps checked) {
    for (Stamps last = checked, now = checked;; last = now) {
        double began = system_seconds();
        if (!look(request, pictures, &now))
            return false;
        if (!same_stamps(now, checked) && same_stamps(now, last))
            return true;
        double nap = NAP_PER_LOOK * (system_seconds() - began);
        system_sleep(MAX(nap, SHORTEST_NAP_SECONDS));
    }
}

/* Each file is stamped before it is read, so a change during the check brings another. */
static bool gather(Pool *pool, const Request *request, Inputs *inputs, Stamps *stamps) {
    if (!inputs_find(pool, request, inputs) || !sort_and_stamp(pool, inputs, stamps) ||
        !inputs_add_pictures(pool, inputs))
        return false;
    stamps->pictures = stamp_all(&inputs->pictures);
    return inputs_are_spared(pool, request, inputs);
}

/* False, once it has said why, if watching cannot go on. */
static bool check_and_wait(Pool *pool, const Request *request) {
    Inputs inputs;
    Stamps stamps;
    if (gather(pool, request, &inputs, &stamps)) {
        bool written;
        verify_inputs(pool, request, &inputs, &written);
        if (!written)
            return false;
        fputs("\nWatching for changes. Ctrl-C stops.\n", stderr);
        if (await_change(request, &inputs.pictures, stamps))
            return true;
    }
    console_error(pool->error);
    return false;
}

Status run_watch(const Request *request) {
    for (;;) {
        Pool pool = pool_scratch(request->pool);
        bool changed = check_and_wait(&pool, request);
        pool_free(&pool);
        if (!changed)
            return STATUS_TROUBLE;
        fputs("Something changed. Checking again.\n\n", stderr);
    }
}
