#include "puzzles/pictures/decode.h"

#include <inttypes.h>
#include <limits.h>

_Static_assert(sizeof(Pixel) == 4, "the decoders write pixels as plain bytes");

bool picture_new(Pool *pool, int width, int height, Picture *picture) {
    *picture = (Picture){width, height, NEW(pool, Pixel, (size_t)width * height)};
    return picture->pixels != NULL;
}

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

bool picture_read(Pool *pool, const char *path, Source source, Picture *picture) {
    Pool scratch = pool_scratch(pool);
    PictureFile file = {.path = path, .source = source};
    /* stb_image counts bytes in an int. */
    bool ok = file_read(&scratch, path, INT_MAX, source, &file.bytes) &&
              (is_png(file.bytes) ? decode_png : decode_with_stb)(pool, &file, picture);
    pool_free(&scratch);
    return ok;
}
