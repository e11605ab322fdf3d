/* A painted picture, as it is resampled and saved. The library's own writer plays no part. */
#pragma once

#include "support/pool.h"
#include "tests/styles/painter.h"

typedef struct {
    int width, height;
    Rgba *colors; /* row by row, from the top */
} Bitmap;

bool bitmap_new(Pool *pool, int width, int height, Bitmap *bitmap);
/* Fills all of `to`. */
bool bitmap_resample(Pool *pool, const Bitmap *from, Filter filter, Bitmap *to);
/* A JPEG of this quality, or a PNG if it is 0. */
bool bitmap_save(Pool *pool, const Bitmap *bitmap, int quality, const char *path);
