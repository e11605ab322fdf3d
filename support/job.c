#include "support/job.h"

#include <omp.h>

void job_begin(Job *job, const char *stage, uint64_t steps) {
    job->stage = stage;
    job->steps = steps;
    job->steps_done = 0;
    job->level = omp_get_level();
}

bool job_advance(Job *job, uint64_t steps) {
    uint64_t done = atomic_fetch_add(&job->steps_done, steps) + steps;
    bool on_callers_thread = omp_get_level() == job->level || omp_get_thread_num() == 0;
    if (job->progress && on_callers_thread &&
        !job->progress(job->user, job->stage, (double)done / (double)job->steps))
        job->stopped = true;
    return !job->stopped;
}

bool job_end(const Job *job, Error *error) {
    return !job->stopped || FAIL(error, RINGPROOF_STOPPED, NOWHERE, "stopped before the end");
}
