/* What the player has seen so far. A find that could be of two different slots is refused, never
 * guessed. */
#pragma once

#include "items/odds/unopened.h"

typedef LIST(Find) Finds;

/* Adds the slots that `Item @ Place` opens. `2x Item` opens two, and `Place #2` says which. */
bool finds_add(Pool *pool, const Logic *logic, const char *seen, Finds *finds);
