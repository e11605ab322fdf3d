/* The states that one maze solves and another, of the same rings, does not. The set is exact,
 * however many states there are. */
#pragma once

#include "solver/count/frontier.h"

/* Walks both sweeps in step, so no state is visited. A NULL `solving` solves every state, and a
 * NULL `failing` none. */
StateSet frontier_difference(StateSpace *space, StateSet among, const Frontier *solving,
                             const Frontier *failing);
