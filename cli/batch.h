/* Checks many puzzles at once. One that cannot be checked does not stop the others. */
#pragma once

#include "cli/request.h"
#include "support/platform/folder.h"

/* A puzzle file, and what is known of it. */
typedef struct {
    const char *file;
    ringproof_puzzle *puzzle; /* as an earlier check left it, or NULL */
    bool stays_open;          /* after this check */
    ringproof_result *result; /* NULL until it is checked, and if it cannot be */
    Error error;              /* why not */
    uint64_t stamp;           /* of its files, for whoever watches them */
} Entry;

typedef LIST(Entry) Entries;

/* One for each file, in their order. */
bool entries_list(Pool *pool, const Paths *files, Entries *entries);
/* Frees their puzzles and results. */
void entries_close(const Entries *entries);

/* Checks those that have no result. `baseline` and `delegate` may be NULL. */
void batch_check(const Entries *entries, ringproof_options verifying,
                 const ringproof_baseline *baseline, Delegate *delegate);
