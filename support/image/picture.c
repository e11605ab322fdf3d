#include "support/image/decode.h"
#include "support/image/svg.h"
#include "support/platform/path.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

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

bool picture_is_svg(const char *path) {
    unsigned char start[512] = {0};
    return looks_like_svg((Bytes){start, file_read_start(path, start, sizeof start - 1)});
}

bool picture_measure_svg(Pool *pool, const char *path, Source source, Point *size) {
    SvgDrawing drawing = {0};
    bool ok =
        svg_read(pool, &(SvgRequest){.path = path, .source = source, .size_only = true}, &drawing);
    *size = (Point){drawing.units_wide, drawing.units_high};
    return ok;
}

static bool read_svg(Pool *pool, const PictureFile *file, Picture *picture, PictureFacts *facts) {
    const SvgRequest request = {.path = file->path,
                                .source = file->source,
                                .pixels_per_unit = file->options.pixels_per_unit,
                                .max_side = MAX_PICTURE_SIDE};
    SvgDrawing drawing;
    if (!svg_read(pool, &request, &drawing))
        return false;
    *picture = (Picture){drawing.width, drawing.height, (Pixel *)drawing.rgba};
    facts->pixels_per_unit = drawing.pixels_per_unit;
    return true;
}

bool picture_read_with(Pool *pool, const char *path, Source source, PictureOptions options,
                       Picture *picture, PictureFacts *facts) {
    *facts = (PictureFacts){.pixels_per_unit = 1, .frames = 1};
    PictureFile file = {
        .path = path, .source = source, .options = options, .frames = &facts->frames};
    if (picture_is_svg(path))
        return read_svg(pool, &file, picture, facts);
    SCOPED Pool scratch = pool_scratch(pool);
    return read_file(&scratch, &file) && decode_picture(pool, &file, picture);
}

bool picture_read(Pool *pool, const char *path, Source source, Picture *picture) {
    PictureFacts facts;
    return picture_read_with(pool, path, source, (PictureOptions){0}, picture, &facts);
}
