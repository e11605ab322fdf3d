/* All that the ranks say to each other. Every rank must make the same calls in the same order.
 * Return codes go unread, because by default MPI ends the whole run on any error. */
#pragma once

#include "support/error.h"

/* Gives every rank the `data` of rank 0. */
void ranks_broadcast(void *data, int size);

/* Waits for all ranks, and says whether all are `well` and at the same `step`. If not, a rank that
 * is well has its `error` filled in, and one that is not passes its own on. */
bool ranks_agree(uint64_t step, bool well, Error *error);

/* ORs the words of all ranks into those of rank 0. */
void ranks_unite(uint64_t *words, size_t count);

int ranks_own(void);
int ranks_count(void);
