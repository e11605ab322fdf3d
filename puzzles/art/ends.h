/* The start and the goal as two fixed points, with all that turns between them. A way then joins
 * them unless walls form a loop round just one, so a state can be decided from its walls alone. */
#pragma once

#include "puzzles/art/layers.h"

typedef struct {
    bool found;
    Point inner, outer; /* from the centre; each is on floor in every state */
} Ends;

/* None are found where gates or hidden walls come and go, or where a ring can carry or cover the
 * start or the goal. */
bool ends_find(Pool *pool, const Layers *layers, Ends *ends);
