/* Work that is done in a child process, because the library that does it may never finish, use up
 * the memory, print or abort. Whatever it does, the caller goes on. */
#pragma once

#include "support/error.h"

#include <sys/types.h>

typedef struct {
    double seconds; /* of processor time, so that a busy machine changes nothing */
    long megabytes;
} ProcessLimits;

typedef struct {
    pid_t id;
    int pipe;
} Process;

/* Runs in the child, which ends when it returns: it need free nothing. */
typedef void ProcessJob(const void *input, int pipe);

bool process_start(ProcessJob *job, const void *input, ProcessLimits limits, Process *process,
                   Error *error);
/* For the job. It does not return if nobody is listening. */
void process_send(int pipe, const void *data, size_t size);
/* False if the child ended before it had sent that much. */
bool process_receive(const Process *process, void *data, size_t size);
/* Ends the child, and says whether it had run into its limits. */
bool process_end(const Process *process);
