/* The decoders behind picture_read. */
#pragma once

#include "puzzles/pictures/picture.h"
#include "support/file.h"

typedef struct {
    const char *path;
    Source source; /* the place that named it */
    Bytes bytes;
} PictureFile;

bool is_png(Bytes bytes);
bool decode_png(Pool *pool, const PictureFile *file, Picture *picture);
/* JPEG, BMP, TGA or GIF. */
bool decode_with_stb(Pool *pool, const PictureFile *file, Picture *picture);
/* False for a file that is no JPEG. */
bool jpeg_has_overlong_table(Bytes bytes);

/* As picture_new, for the size that a file claims: refuses one that is over the limit. */
bool decode_begin(Pool *pool, const PictureFile *file, int64_t width, int64_t height,
                  Picture *picture);
/* Always false. */
bool decode_refuse_damage(Error *error, const PictureFile *file, const char *detail);

#define CUT_OFF "it ends too soon"
