/* ringproof verify --watch. It polls by name, so it needs nothing special of the system, and sees a
 * file that appears or is replaced as well as one that is written to. */
#include "cli/console.h"
#include "cli/inputs.h"

#include "support/numbers.h"
#include "support/platform/file.h"
#include "support/platform/system.h"

#include <stdlib.h>

#define SHORTEST_NAP_SECONDS 0.1

/* A large folder is polled less often, so that watching stays a small part of one core's time. */
enum { NAP_PER_LOOK = 10 };
/* Open puzzles hold their pictures, so only the few that are being worked on stay open. */
enum { MOST_OPEN = 4 };

typedef struct {
    uint64_t candidates; /* a change in these only calls for sorting them again */
    uint64_t texts, pictures;
} Stamps;

static bool same_stamps(Stamps a, Stamps b) {
    return a.texts == b.texts && a.pictures == b.pictures;
}

/* Every result depends on it. */
static uint64_t stamp_baseline(const Request *request) {
    return request->baseline ? file_stamp(0, request->baseline) : 0;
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
    stamps->pictures = stamp_all(pictures) ^ stamp_baseline(request);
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
    stamps->pictures = stamp_all(&inputs->pictures) ^ stamp_baseline(request);
    return inputs_are_spared(pool, request, inputs);
}

static uint64_t stamp_puzzle(const Inputs *inputs, size_t index) {
    uint64_t stamp = file_stamp(0, inputs->puzzles.items[index]);
    for (size_t i = index == 0 ? 0 : inputs->picture_ends[index - 1];
         i < inputs->picture_ends[index]; i++)
        stamp = file_stamp(stamp, inputs->pictures.items[i]);
    return stamp;
}

static int by_file(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->file, ((const Entry *)b)->file);
}

/* Takes the puzzle from the last check's entry for the same file, and its result if that still
 * holds. False if the files have changed. `last` is sorted. */
static bool carry_over(const Entries *last, Entry *entry) {
    Entry *was =
        last->count > 0 ? bsearch(entry, last->items, last->count, sizeof *entry, by_file) : NULL;
    if (!was)
        return false;
    entry->puzzle = was->puzzle;
    was->puzzle = NULL;
    if (was->stamp != entry->stamp)
        return false;
    entry->result = was->result;
    was->result = NULL;
    return true;
}

/* Those that have changed come first, unless they are too many to be one person's work. */
static void choose_open(const Entries *entries, size_t changed) {
    size_t room = changed <= MOST_OPEN ? MOST_OPEN - changed : 0;
    for (Entry *entry = entries->items; entry < entries->items + entries->count; entry++) {
        if (entry->stays_open) {
            entry->stays_open = changed <= MOST_OPEN;
        } else if (entry->puzzle && room > 0) {
            entry->stays_open = true;
            room--;
        } else {
            ringproof_close(entry->puzzle);
            entry->puzzle = NULL;
        }
    }
}

/* Replaces the last check's entries with those for this one. */
static bool renew_entries(Pool *pool, const Request *request, const Inputs *inputs,
                          Entries *entries) {
    Entries last = *entries;
    bool ok = entries_list(pool, &inputs->puzzles, entries);
    if (last.count > 0)
        qsort(last.items, last.count, sizeof *last.items, by_file);
    size_t changed = 0;
    for (size_t i = 0; i < entries->count; i++) {
        Entry *entry = &entries->items[i];
        entry->stamp = stamp_puzzle(inputs, i) ^ stamp_baseline(request);
        entry->stays_open = !carry_over(&last, entry);
        changed += entry->stays_open;
    }
    entries_close(&last);
    if (ok)
        choose_open(entries, changed);
    return ok;
}

/* False, once it has said why, if watching cannot go on. */
static bool check_and_wait(Pool *pool, const Request *request, Entries *entries) {
    Inputs inputs;
    Stamps stamps;
    if (gather(pool, request, &inputs, &stamps) && renew_entries(pool, request, &inputs, entries)) {
        bool written;
        verify_inputs(pool, request, &inputs, entries, &written);
        if (!written)
            return false;
        system_print(stderr, "\nWatching for changes. Ctrl-C stops.\n");
        if (await_change(request, &inputs.pictures, stamps))
            return true;
    }
    console_error(pool->error);
    return false;
}

Status run_watch(const Request *request) {
    /* A check's entries are in its pool, and the next check needs them. */
    SCOPED Pool last = {0}, pool = pool_scratch(request->pool);
    Entries entries = {0};
    while (check_and_wait(&pool, request, &entries)) {
        pool_free(&last);
        pool_merge(&pool, &last);
        system_print(stderr, "Something changed. Checking again.\n\n");
    }
    entries_close(&entries);
    return STATUS_TROUBLE;
}
