#include "support/image/picture.h"

_Static_assert(sizeof(Pixel) == 4, "decoders and callers take pixels as plain bytes");

bool picture_new(Pool *pool, int width, int height, Picture *picture) {
    *picture = (Picture){width, height, NEW(pool, Pixel, (size_t)width * height), NULL};
    return picture->pixels != NULL;
}
