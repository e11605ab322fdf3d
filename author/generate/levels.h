/* The mazes of a pack: all different, and in rising order. */
#pragma once

#include "author/generate/order.h"
#include "author/rate/rate.h"
#include "support/job.h"

typedef struct {
    Made made;
    double aim; /* the difficulty that it was made for */
    Hardness hardness;
} Level;

/* Gives `order->pack` levels in `pool`, or NULL. If the order has no difficulty, it gets the
 * highest that can be met. */
Level *levels_make(Pool *pool, Job *job, Order *order);
