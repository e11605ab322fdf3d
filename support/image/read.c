#include "support/image/read.h"
#include "support/image/decode.h"
#include "support/image/svg.h"
#include "support/platform/path.h"

/* Room for the largest picture in uncompressed RGB, and little enough to refuse in under 1 GB. */
enum { MAX_PICTURE_FILE_SIZE = 800 << 20 };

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
    *picture = (Picture){drawing.width, drawing.height, (Pixel *)drawing.rgba, NULL};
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
