/* A generated maze as a puzzle file: of maps, or of the sprites that are drawn from them. Both are
 * in `pool`, and NULL if memory runs out. */
#pragma once

#include "author/generate/design/design.h"
#include "author/generate/progression/schedule.h"
#include "render/sprites.h"

/* `schedule` is NULL for a maze without keys. */
const char *text_of_maps(Pool *pool, const ringproof_generate_options *options,
                         const Design *design, const Schedule *schedule);
/* `names` has each ring's sprite. */
const char *text_of_sprites(Pool *pool, const ringproof_generate_options *options,
                            const Design *design, const SpriteSizes *sizes,
                            const char *const *names);
