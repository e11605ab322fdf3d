/* One independent sample of winnable layouts. It deals at random until a layout is winnable, which
 * makes all of them equally likely, and then trades items for as long as that stays so. A trade is
 * as likely as its reverse, so every layout on the way is uniform too. No warming up is needed, and
 * it does no harm that some layouts cannot be traded into others. */
#pragma once

#include "items/odds/unopened.h"
#include "support/random.h"

typedef struct {
    const Pile *pile;
    uint32_t first; /* the pile's first card */
    uint32_t kind, seat;
    uint32_t since; /* the step at which it came there */
} Card;

/* One for each thread. */
typedef struct {
    const Deck *deck;
    Layout layout;
    LIST(Card) cards;
    LIST(uint32_t) keys; /* the cards that matter and can move */
    uint32_t *havens;    /* room to list where one of them may go */
    uint32_t steps;
} Walker;

typedef struct {
    uint32_t deals;
    bool started;    /* false if none of the deals was winnable */
    double *chances; /* by cell: the share of the steps */
} Chain;

bool walker_init(Pool *pool, const Deck *deck, Walker *walker);
/* The result depends on `random` alone, not on earlier chains. */
void walker_run(Walker *walker, Random random, Chain *chain);
