#include "support/image/decode.h"

#include <inttypes.h>

bool decode_begin(Pool *pool, const PictureFile *file, int64_t width, int64_t height,
                  Picture *picture) {
    if (width < 1 || height < 1)
        return decode_refuse_damage(pool->error, file, "it has no pixels");
    if (width > MAX_PICTURE_SIDE || height > MAX_PICTURE_SIDE)
        return FAIL(pool->error, RINGPROOF_OVER_LIMIT, file->source,
                    "%s is %" PRId64 " x %" PRId64 " pixels; scale it down to at most %d a side",
                    file->path, width, height, MAX_PICTURE_SIDE);
    return picture_new(pool, (int)width, (int)height, picture);
}

bool decode_refuse_damage(Error *error, const PictureFile *file, const char *detail) {
    return REFUSE(error, file->source, "%s is damaged (%s); export it again", file->path, detail);
}

bool decode_refuse_feature(Error *error, const PictureFile *file, const char *feature) {
    return REFUSE(error, file->source, "%s is %s, which cannot be read; export it as PNG",
                  file->path, feature);
}
