/* The decoders behind picture_read. Each gives the whole picture or an error, never a part. */
#pragma once

#include "support/image/picture.h"
#include "support/platform/file.h"

typedef struct {
    const char *path;
    Source source; /* the place that named it */
    Bytes bytes;   /* followed by a zero byte */
    PictureOptions options;
    int *frames; /* may be NULL; set by a format that has them */
} PictureFile;

/* `start` is the first bytes of a file. An SVG is drawn from its file, and has no decoder here. */
bool looks_like_svg(Bytes start);

/* Tells the format by the content, since a file's name may be wrong. */
bool decode_picture(Pool *pool, const PictureFile *file, Picture *picture);

bool decode_png(Pool *pool, const PictureFile *file, Picture *picture);
bool decode_jpeg(Pool *pool, const PictureFile *file, Picture *picture);
bool decode_gif(Pool *pool, const PictureFile *file, Picture *picture);
bool decode_bmp(Pool *pool, const PictureFile *file, Picture *picture);
bool decode_tga(Pool *pool, const PictureFile *file, Picture *picture);

/* As picture_new, for the size that a file claims: refuses one that is over the limit. */
bool decode_begin(Pool *pool, const PictureFile *file, int64_t width, int64_t height,
                  Picture *picture);
/* Both are always false. */
bool decode_refuse_damage(Error *error, const PictureFile *file, const char *detail);
bool decode_refuse_feature(Error *error, const PictureFile *file, const char *feature);

#define CUT_OFF "it ends too soon"
#define MISFIT "its data does not fit its size"
