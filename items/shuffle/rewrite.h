/* A world's file, written again with another layout. `items` is by slot. */
#pragma once

#include "items/open.h"

/* Only the lists of items change. */
void witsaff_rewrite(const World *world, const uint32_t *items, Text *out);

/* Only the keys change, and the paths of pictures, so that they are found from `destination`. The
 * text is in `pool`; NULL on failure. */
const char *maze_rewrite(Pool *pool, const ringproof_puzzle *maze, const uint32_t *items,
                         const char *destination);
