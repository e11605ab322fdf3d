/* What a long computation may use, and how it says how far it is. The callback is only ever called
 * on the thread that began the work. */
#pragma once

#include "support/error.h"

#include <stdatomic.h>

typedef struct {
    int threads;
    size_t max_memory;
    ringproof_progress *progress; /* may be NULL */
    void *user;

    const char *stage;
    int level; /* of OpenMP nesting, where the stage began */
    uint64_t steps;
    _Atomic uint64_t steps_done;
    atomic_bool stopped;
} Job;

#define DEFAULT_MAX_MEMORY ((size_t)2 << 30)

/* With the defaults filled in. `options` may be NULL. */
Job job_of(const ringproof_options *options);
/* Only what a job takes from them. */
ringproof_options job_options(const ringproof_options *options);

void job_begin(Job *job, const char *stage, uint64_t steps);
/* Any thread of the job's team may call this. False once the user has asked to stop. */
bool job_advance(Job *job, uint64_t steps);
/* False, with an error, if the stage was stopped part way. */
bool job_end(const Job *job, Error *error);
