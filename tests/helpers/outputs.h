/* Reading what a command wrote: its files and its streams. Only for test_*.c files. */
#pragma once

#include "support/platform/file.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/program.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"

static inline Bytes bytes_at(const char *path) {
    Bytes bytes;
    if (!file_read(&pool, path, SIZE_MAX, NOWHERE, &bytes))
        fail_msg("%s", error.message);
    return bytes;
}

static inline const char *text_in(const char *name) {
    return (const char *)bytes_at(scratch_path(name)).data;
}

/* Returns the stream that tells of such a status. */
static inline const char *ended_with(int status, Exit run) {
    if (run.status != status)
        fail_msg("exit status %d, not %d:\n%s%s", run.status, status, run.out, run.err);
    return status == 2 ? run.err : run.out;
}
