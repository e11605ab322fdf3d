/* The items that win, in the order that they can be taken. No playthrough is given out before it
 * has been replayed on the world as written. */
#pragma once

#include "items/spheres.h"

/* Culled if it is winnable, unless `all`. Fills in `data` but for its spheres, which are slots. */
bool playthrough_find(Pool *pool, const Logic *logic, bool all, Playthrough *playthrough,
                      ringproof_playthrough_data *data);
