/* The puzzle file for the sprites of a generated maze. */
#pragma once

#include "render/sprites.h"
#include "support/text.h"

/* `center` and `rings`. `names` has each ring's sprite. */
void art_write_rings(Text *out, const SpriteSizes *sizes, const char *const *names);
/* `items` and `gates`, if the maps have any. */
void art_write_keys(Text *out, const SpriteSizes *sizes);
