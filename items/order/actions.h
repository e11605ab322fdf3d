/* The playthrough of a world with places: an order that wins, and one that loses. Each is replayed
 * from the first situation as it is written down. */
#pragma once

#include "items/spheres.h"

/* As playthrough_find. */
bool actions_find(Pool *pool, const Logic *logic, bool all, Playthrough *playthrough,
                  ringproof_playthrough_data *data);
