/* One frame of a GIF, through giflib, as viewers show it: laid over what the frames before it leave
 * behind. */

#include "support/image/decode.h"
#include "support/image/picture.h"
#include "support/numbers.h"
#include "support/platform/file.h"

#include <gif_lib.h>
#include <limits.h>
#include <string.h>

/* A frame may be cropped to what it draws, but a canvas that is barer than this is a mistake. */
enum { MAX_BARE_PIXELS = 4096 * 4096 };
/* In all the frames up to the wanted one: a few seconds' work. */
enum { MAX_DECODED_PIXELS = 1 << 29 };

static const GraphicsControlBlock NO_CONTROL = {.TransparentColor = NO_TRANSPARENT_COLOR};

typedef enum { GIF_READ, GIF_DAMAGED, GIF_TOO_LONG, GIF_NO_MEMORY } GifOutcome;

typedef struct {
    Pool *pool;
    GifFileType *file;
    uint8_t *rgba;
    GraphicsControlBlock control; /* of the frame to come */
    GifImageDesc shown;           /* the place of the last frame drawn, */
    int disposal;                 /* what becomes of it, */
    uint8_t *covered;             /* and what was there before, if that is to come back */
    size_t decoded;
} Reader;

static bool gif_size(Bytes bytes, int *width, int *height) {
    enum { HEADER = 13, WIDTH = 6, HEIGHT = 8 };
    if (bytes.size < HEADER)
        return false;
    *width = bytes.data[WIDTH] | bytes.data[WIDTH + 1] << 8;
    *height = bytes.data[HEIGHT] | bytes.data[HEIGHT + 1] << 8;
    return memcmp(bytes.data, GIF87_STAMP, GIF_STAMP_LEN) == 0 ||
           memcmp(bytes.data, GIF89_STAMP, GIF_STAMP_LEN) == 0;
}

static int take_bytes(GifFileType *file, GifByteType *out, int wanted) {
    Bytes *left = file->UserData;
    size_t count = MIN((size_t)wanted, left->size);
    memcpy(out, left->data, count);
    *left = (Bytes){left->data + count, left->size - count};
    return (int)count;
}

static GifOutcome failure(int code) {
    return code == D_GIF_ERR_NOT_ENOUGH_MEM ? GIF_NO_MEMORY : GIF_DAMAGED;
}

static uint8_t *row_of(const Reader *reader, GifImageDesc place, int y) {
    return reader->rgba + ((size_t)(place.Top + y) * reader->file->SWidth + place.Left) * 4;
}

/* Viewers clear to transparency, not to the background colour that the header names. */
static void dispose(Reader *reader) {
    size_t size = (size_t)reader->shown.Width * 4;
    for (int y = 0; y < reader->shown.Height; y++)
        if (reader->covered)
            memcpy(row_of(reader, reader->shown, y), reader->covered + y * size, size);
        else if (reader->disposal == DISPOSE_BACKGROUND)
            memset(row_of(reader, reader->shown, y), 0, size);
    if (reader->covered)
        pool_drop(reader->pool, reader->covered);
    reader->covered = NULL;
}

static bool keep_covered(Reader *reader) {
    size_t size = (size_t)reader->shown.Width * 4;
    reader->covered = pool_alloc(reader->pool, reader->shown.Height, size);
    for (int y = 0; reader->covered && y < reader->shown.Height; y++)
        memcpy(reader->covered + y * size, row_of(reader, reader->shown, y), size);
    return reader->covered != NULL;
}

static bool draw_row(const Reader *reader, const ColorMapObject *palette, int y) {
    GifPixelType indices[1024];
    uint8_t *out = row_of(reader, reader->shown, y);
    for (int left = reader->shown.Width; left > 0; left -= (int)LENGTH(indices)) {
        int count = MIN(left, (int)LENGTH(indices));
        if (DGifGetLine(reader->file, indices, count) != GIF_OK)
            return false;
        for (int i = 0; i < count; i++, out += 4)
            if (indices[i] != reader->control.TransparentColor &&
                indices[i] < palette->ColorCount) {
                GifColorType color = palette->Colors[indices[i]];
                memcpy(out, (uint8_t[]){color.Red, color.Green, color.Blue, 255}, 4);
            }
    }
    return true;
}

static bool draw_rows(const Reader *reader, const ColorMapObject *palette) {
    static const struct { int first, step; } PASSES[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    bool interlaced = reader->shown.Interlace;
    for (int pass = interlaced ? 0 : 4; pass < (interlaced ? 4 : 5); pass++)
        for (int y = PASSES[pass].first; y < reader->shown.Height; y += PASSES[pass].step)
            if (!draw_row(reader, palette, y))
                return false;
    return true;
}

static GifOutcome draw_frame(Reader *reader) {
    GifFileType *file = reader->file;
    if (DGifGetImageHeader(file) != GIF_OK)
        return failure(file->Error);
    GifImageDesc place = file->Image;
    const ColorMapObject *palette = place.ColorMap ? place.ColorMap : file->SColorMap;
    size_t pixels = (size_t)place.Width * place.Height;
    if (!palette || pixels == 0 || place.Left + place.Width > file->SWidth ||
        place.Top + place.Height > file->SHeight ||
        (reader->decoded == 0 && (size_t)file->SWidth * file->SHeight - pixels > MAX_BARE_PIXELS))
        return GIF_DAMAGED;
    if ((reader->decoded += pixels) > MAX_DECODED_PIXELS)
        return GIF_TOO_LONG;

    dispose(reader);
    reader->shown = place;
    reader->disposal = reader->control.DisposalMode;
    if (reader->disposal == DISPOSE_PREVIOUS && !keep_covered(reader))
        return GIF_NO_MEMORY;
    bool ok = draw_rows(reader, palette);
    reader->control = NO_CONTROL;
    return ok ? GIF_READ : GIF_DAMAGED;
}

static bool read_extension(Reader *reader) {
    int code;
    GifByteType *block;
    if (DGifGetExtension(reader->file, &code, &block) != GIF_OK)
        return false;
    if (block && code == GRAPHICS_EXT_FUNC_CODE)
        DGifExtensionToGCB(block[0], block + 1, &reader->control);
    while (block)
        if (DGifGetExtensionNext(reader->file, &block) != GIF_OK)
            return false;
    return true;
}

/* Many files lack the closing byte, or have rubbish in its place. */
static bool find_frame(Reader *reader) {
    GifRecordType type;
    while (DGifGetRecordType(reader->file, &type) == GIF_OK)
        if (type != EXTENSION_RECORD_TYPE || !read_extension(reader))
            return type == IMAGE_DESC_RECORD_TYPE;
    return false;
}

static bool skip_frame(GifFileType *file) {
    int depth;
    GifByteType *block = NULL;
    bool ok = DGifGetImageHeader(file) == GIF_OK && DGifGetCode(file, &depth, &block) == GIF_OK;
    while (ok && block)
        ok = DGifGetCodeNext(file, &block) == GIF_OK;
    return ok;
}

/* Draws frame `wanted`, from 1, or the last if there are fewer. Later frames are counted, not
 * decoded; one that is cut off counts too. */
static GifOutcome gif_read(Pool *pool, Bytes bytes, int wanted, uint8_t *rgba, int *frames) {
    int code = 0;
    Reader reader = {.pool = pool, .file = DGifOpen(&bytes, take_bytes, &code)};
    if (!reader.file)
        return failure(code);
    reader.rgba = rgba;
    reader.control = NO_CONTROL;
    GifOutcome outcome = GIF_DAMAGED;
    *frames = 0;
    for (bool ok = true; ok && *frames < INT_MAX && find_frame(&reader);)
        ok = ++*frames <= wanted ? (outcome = draw_frame(&reader)) == GIF_READ
                                 : skip_frame(reader.file);
    if (reader.covered)
        pool_drop(pool, reader.covered);
    DGifCloseFile(reader.file, &code);
    return outcome;
}

bool decode_gif(Pool *pool, const PictureFile *file, Picture *picture) {
    int width, height, frames = 0;
    if (!gif_size(file->bytes, &width, &height))
        return decode_refuse_damage(pool->error, file, "its header is not a GIF's");
    if (!decode_begin(pool, file, width, height, picture))
        return false;
    GifOutcome outcome =
        gif_read(pool, file->bytes, MAX(file->options.frame, 1), &picture->pixels->r, &frames);
    if (file->frames)
        *file->frames = frames;
    if (outcome == GIF_NO_MEMORY)
        return out_of_memory(pool->error);
    if (outcome == GIF_TOO_LONG)
        return FAIL(pool->error, RINGPROOF_OVER_LIMIT, file->source,
                    "%s is too long to play beyond frame %d; export the frame that counts as PNG",
                    file->path, frames - 1);
    return outcome == GIF_READ || decode_refuse_damage(pool->error, file, MISFIT);
}
