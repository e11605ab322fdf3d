#include "cli/mpi/ranks.h"

#include "support/numbers.h"
#include "support/platform/system.h"

#include <mpi.h>

/* Words go in pieces, since MPI counts in ints and takes buffers as large as the message. */
enum { WORDS_AT_ONCE = 1 << 17 };
#define NAP_SECONDS 0.0005

int ranks_own(void) {
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    return rank;
}

int ranks_count(void) {
    int count;
    MPI_Comm_size(MPI_COMM_WORLD, &count);
    return count;
}

/* MPI_Wait alone would spin, and take a core from the ranks that are still at work. */
static void nap_until_done(MPI_Request request) {
    for (int done = 0; MPI_Request_get_status(request, &done, MPI_STATUS_IGNORE), !done;)
        system_sleep(NAP_SECONDS);
}

static void broadcast_from(int rank, void *data, int size) {
    MPI_Request request;
    MPI_Ibcast(data, size, MPI_BYTE, rank, MPI_COMM_WORLD, &request);
    nap_until_done(request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

void ranks_broadcast(void *data, int size) {
    broadcast_from(0, data, size);
}

bool ranks_agree(uint64_t step, bool well, Error *error) {
    enum { LAST_STEP, MINUS_FIRST_STEP, FAILED_RANK, FIGURES };
    int64_t own[FIGURES] = {(int64_t)step, -(int64_t)step, well ? -1 : ranks_own()};
    int64_t highest[FIGURES];
    MPI_Request request;
    MPI_Iallreduce(own, highest, FIGURES, MPI_INT64_T, MPI_MAX, MPI_COMM_WORLD, &request);
    nap_until_done(request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);

    int failed = (int)highest[FAILED_RANK];
    if (failed < 0)
        return highest[LAST_STEP] == -highest[MINUS_FIRST_STEP] ||
               REFUSE(error, NOWHERE,
                      "the ranks are out of step; run the same ringproof-mpi on every machine");
    Error cause = well ? (Error){0} : *error;
    broadcast_from(failed, &cause, sizeof cause);
    return well && FAIL(error, cause.kind, NOWHERE, "rank %d could not do its share: %s", failed,
                        cause.message);
}

void ranks_unite(uint64_t *words, size_t count) {
    bool leads = ranks_own() == 0;
    for (size_t from = 0; from < count; from += WORDS_AT_ONCE)
        MPI_Reduce(leads ? MPI_IN_PLACE : words + from, leads ? words + from : NULL,
                   (int)MIN(count - from, WORDS_AT_ONCE), MPI_UINT64_T, MPI_BOR, 0, MPI_COMM_WORLD);
}
