/* What the player has seen so far. A find that fits several slots takes the first if they are
 * alike, and is refused otherwise. */
#pragma once

#include "items/odds/unopened.h"

typedef LIST(Find) Finds;

/* Adds the slots that `Item @ Place` opens. `2x Item` opens two, and `Place #2` says which. */
bool finds_add(Pool *pool, const Logic *logic, const char *seen, Finds *finds);
