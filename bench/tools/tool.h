/* What the benchmark's small programs share. They stop at the first trouble. */
#pragma once

#include "puzzles/open.h"

#include <stdio.h>
#include <stdlib.h>

static inline void require(bool ok, const char *message) {
    if (!ok) {
        fprintf(stderr, "%s\n", message);
        exit(2);
    }
}

/* `error` also hears of later failures in the puzzle's pool. */
static inline ringproof_puzzle *require_puzzle(const char *path, Error *error) {
    ringproof_puzzle *handle = ringproof_open(path, error);
    require(handle != NULL, error->message);
    return handle;
}
