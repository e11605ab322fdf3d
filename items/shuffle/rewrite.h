/* A world's file, written again with another layout. `items` is by slot. */
#pragma once

#include "items/open.h"

/* Only the lists of items change. */
void witsaff_rewrite(const World *world, const uint32_t *items, Text *out);

/* Only the keys change, and the paths of pictures, so that they are found from `destination`. */
bool maze_rewrite(Pool *pool, const ringproof_world *world, const uint32_t *items,
                  const char *destination, Text *out);

/* Verifies the maze and its rewritten `text`, and says in `remark` how their solutions differ. */
bool maze_compare(const ringproof_puzzle *maze, const char *destination, const char *text,
                  ringproof_options options, Text *remark, Error *error);
