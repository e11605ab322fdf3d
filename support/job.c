#include "support/job.h"

#include "support/platform/threads.h"

ringproof_options job_options(const ringproof_options *options) {
    ringproof_options given = options ? *options : (ringproof_options){0};
    return (ringproof_options){.threads = given.threads > 0 ? given.threads : omp_get_max_threads(),
                               .max_memory =
                                   given.max_memory ? given.max_memory : DEFAULT_MAX_MEMORY,
                               .progress = given.progress,
                               .user = given.user};
}

Job job_of(const ringproof_options *options) {
    ringproof_options own = job_options(options);
    return (Job){own.threads, own.max_memory, own.progress, .user = own.user};
}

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
