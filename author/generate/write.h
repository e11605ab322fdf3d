/* A generated maze as a puzzle file: of maps, or of the sprites that are drawn from them. Both are
 * in `pool`, and NULL if memory runs out. */
#pragma once

#include "author/generate/order.h"
#include "render/sprites.h"

const char *text_of_maps(Pool *pool, const Order *order, const Made *made);
/* `names` has each ring's sprite. */
const char *text_of_sprites(Pool *pool, const Order *order, const Made *made,
                            const SpriteSizes *sizes, const char *const *names);
