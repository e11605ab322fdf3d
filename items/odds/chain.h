/* One independent sample of winnable layouts. It deals at random until a layout is winnable, which
 * makes all of them equally likely, and then trades items for as long as that stays so. A trade is
 * as likely as its reverse, so every layout on the way is uniform too. No warming up is needed, and
 * it does no harm that some layouts cannot be traded into others. */
#pragma once

#include "items/odds/unopened.h"
#include "support/random.h"

typedef struct {
    const Group *group;
    uint32_t first; /* the group's first copy */
    uint32_t kind, member;
    uint32_t since; /* the step at which it came there */
} Copy;

/* One for each thread. */
typedef struct {
    const Unopened *unopened;
    Layout layout;
    LIST(Copy) copies;
    LIST(uint32_t) keys; /* the copies that matter and can move */
    uint32_t *targets;   /* room to list where one of them may go */
    uint32_t steps;
} ChainWorker;

typedef struct {
    uint32_t deals;
    bool started;    /* false if none of the deals was winnable */
    double *chances; /* by cell: the share of the steps */
} Chain;

bool chain_worker_init(Pool *pool, const Unopened *unopened, ChainWorker *worker);
/* The result depends on `random` alone, not on earlier chains. */
void chain_run(ChainWorker *worker, Random random, Chain *chain);
