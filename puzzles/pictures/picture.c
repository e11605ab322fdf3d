#include "puzzles/pictures/decode.h"
#include "support/letter_case.h"

#include <inttypes.h>

/* Room for the largest picture in uncompressed RGB, and little enough to refuse in under 1 GB. */
enum { MAX_PICTURE_FILE_SIZE = 800 << 20 };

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

bool decode_refuse_feature(Error *error, const PictureFile *file, const char *feature) {
    return REFUSE(error, file->source, "%s is %s, which cannot be read; export it as PNG",
                  file->path, feature);
}

/* A name that works on Windows and macOS may not on Linux. */
static bool read_file(Pool *pool, PictureFile *file) {
    if (file_read(pool, file->path, MAX_PICTURE_FILE_SIZE, file->source, &file->bytes))
        return true;
    const char *actual = path_in_other_case(pool, file->path);
    return actual && FAIL(pool->error, RINGPROOF_IO_FAILED, file->source,
                          "there is no %s, but there is %s; letter case counts here, so make the "
                          "two names the same",
                          file->path, actual);
}

bool picture_read(Pool *pool, const char *path, Source source, Picture *picture) {
    Pool scratch = pool_scratch(pool);
    PictureFile file = {.path = path, .source = source};
    bool ok = read_file(&scratch, &file) && decode_picture(pool, &file, picture);
    pool_free(&scratch);
    return ok;
}
