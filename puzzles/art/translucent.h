/* Art whose walls are all half transparent. Without this the colour rule, which only matches opaque
 * pixels, would find none. */
#pragma once

#include "support/image/picture.h"

/* Gives such lines the alpha that they would have in a solid ink, in pixels of the picture's own.
 * Other pictures stay as they are. */
bool picture_make_solid(Pool *pool, Picture *picture, bool *changed);
