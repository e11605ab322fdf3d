/* The usual kind of PNG, read several times as fast as libpng does, which inflates row by row and
 * undoes the filters byte by byte. */
#include "support/image/decode.h"
#include "support/platform/processor.h"

#include <libdeflate.h>
#include <string.h>

enum { SIGNATURE_SIZE = 8, CHUNK_FRAME = 12, HEADER_SIZE = 13, RGB = 2, RGBA = 6 };
typedef enum { NONE, SUB, UP, AVERAGE, PAETH } Filter;

typedef struct {
    const unsigned char *type, *data;
    size_t size;
} Chunk;

static uint32_t number_at(const unsigned char *bytes) {
    return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static bool is_named(Chunk chunk, const char *type) {
    return memcmp(chunk.type, type, 4) == 0;
}

/* False if it is cut off or damaged. */
static bool take_chunk(Bytes file, size_t *offset, Chunk *chunk) {
    const unsigned char *at = file.data + *offset;
    if (file.size < *offset + CHUNK_FRAME || number_at(at) > file.size - *offset - CHUNK_FRAME)
        return false;
    *chunk = (Chunk){at + 4, at + 8, number_at(at)};
    *offset += CHUNK_FRAME + chunk->size;
    return libdeflate_crc32(0, chunk->type, chunk->size + 4) ==
           number_at(chunk->data + chunk->size);
}

/* A chunk whose name starts in lower case is optional, and only one of those changes pixels. */
static bool can_skip(Chunk chunk) {
    for (int i = 0; i < 4; i++)
        if ((chunk.type[i] | 0x20) < 'a' || (chunk.type[i] | 0x20) > 'z')
            return false;
    return chunk.type[0] >= 'a' && !is_named(chunk, "tRNS");
}

/* Joins the chunks of pixel data, which must follow one another. */
static bool gather_data(Bytes file, size_t offset, Bytes *data) {
    Chunk chunk;
    for (bool is_over = false; take_chunk(file, &offset, &chunk);) {
        if (is_named(chunk, "IDAT") && !is_over) {
            memcpy(data->data + data->size, chunk.data, chunk.size);
            data->size += chunk.size;
        } else if (can_skip(chunk)) {
            is_over = data->size > 0;
        } else {
            return is_named(chunk, "IEND") && chunk.size == 0;
        }
    }
    return false;
}

static bool inflate_all(Bytes data, Bytes rows) {
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    bool ok = inflater && libdeflate_zlib_decompress(inflater, data.data, data.size, rows.data,
                                                     rows.size, NULL) == LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(inflater);
    return ok;
}

/* A pixel's channels. Only the first four count. */
typedef uint8_t Channels __attribute__((vector_size(16)));
typedef uint32_t Words __attribute__((vector_size(16)));

static inline Channels load(const void *pixel) {
    uint32_t word;
    memcpy(&word, pixel, sizeof word);
    return (Channels)(Words){word};
}

static inline Channels choose(Channels where, Channels a, Channels otherwise) {
    return (where & a) | (~where & otherwise);
}

static inline Channels at_most(Channels a, Channels b) {
    return (Channels)(a <= b);
}

static inline Channels apart(Channels a, Channels b) {
    return choose(at_most(a, b), b - a, a - b);
}

/* The neighbour that is nearest to left + up - corner. That can only be the corner if it lies
 * between the other two. */
static inline Channels paeth(Channels left, Channels up, Channels corner) {
    Channels to_left = apart(up, corner), to_up = apart(left, corner);
    Channels to_corner = apart(to_left, to_up) | ~(at_most(up, corner) ^ at_most(left, corner));
    return choose(at_most(to_left, to_up) & at_most(to_left, to_corner), left,
                  choose(at_most(to_up, to_corner), up, corner));
}

static inline Channels predict(Filter filter, Channels left, Channels up, Channels corner) {
    switch (filter) {
    case SUB:
        return left;
    case UP:
        return up;
    case AVERAGE:
        return (left & up) + ((left ^ up) >> 1);
    case PAETH:
        /* As on all flat colour. Then no pixel has to wait for the one before it. */
        return ((Words)left)[0] == ((Words)corner)[0] ? up : paeth(left, up, corner);
    default:
        return (Channels){0};
    }
}

static inline void unfilter_by(Filter filter, const unsigned char *bytes, int step,
                               const Pixel *above, Pixel *row, int width) {
    Channels left = {0}, corner = {0}, opaque = {0, 0, 0, step == 3 ? UINT8_MAX : 0};
#pragma GCC unroll 4
    for (int x = 0; x < width; x++, bytes += step) {
        Channels up = load(&above[x]);
        left = (load(bytes) + predict(filter, left, up, corner)) | opaque;
        corner = up;
        memcpy(&row[x], &left, sizeof(Pixel));
    }
}

/* Each filter gets a loop of its own. False if there is no such filter. */
VECTORIZED static bool unfilter(const unsigned char *bytes, int step, const Pixel *above,
                                Pixel *row, int width) {
    Filter named = bytes[0];
#pragma GCC unroll 5
    for (Filter filter = NONE; filter <= PAETH; filter++)
        if (filter == named)
            unfilter_by(filter, bytes + 1, step, above, row, width);
    return named <= PAETH;
}

/* The filtered rows are put at the end of the picture's own memory, where the pixels that are made
 * of them never catch up with them. */
static bool read_rows(Pool *scratch, Bytes data, int step, Picture *picture) {
    size_t row_size = (size_t)picture->width * step + 1;
    size_t room = (picture->width * sizeof(Pixel) + 1) * picture->height;
    const Pixel *above = NEW(scratch, Pixel, picture->width);
    unsigned char *memory = NEW(scratch, unsigned char, room + sizeof(Pixel));
    if (!above || !memory)
        return false;
    picture->pixels = (Pixel *)memory;
    Bytes rows = {memory + room - row_size * picture->height, row_size * picture->height};
    if (!inflate_all(data, rows))
        return false;
    for (int y = 0; y < picture->height; y++) {
        if (!unfilter(rows.data + y * row_size, step, above, picture_at(picture, 0, y),
                      picture->width))
            return false;
        above = picture_at(picture, 0, y);
    }
    return true;
}

bool decode_plain_png(Pool *pool, Bytes file, Picture *picture) {
    size_t offset = SIGNATURE_SIZE;
    Chunk header;
    if (!take_chunk(file, &offset, &header) || !is_named(header, "IHDR") ||
        header.size != HEADER_SIZE)
        return false;
    uint32_t width = number_at(header.data), height = number_at(header.data + 4);
    int depth = header.data[8], colors = header.data[9];
    bool has_other_methods = header.data[10] || header.data[11] || header.data[12];
    if (MIN(width, height) < 1 || MAX(width, height) > MAX_PICTURE_SIDE || depth != 8 ||
        has_other_methods ||
        !(colors == RGB || (colors == RGBA && width * height <= MOST_DENSE_PIXELS)))
        return false;

    SCOPED Pool scratch = pool_scratch(pool);
    Bytes data = {NEW(&scratch, unsigned char, file.size), 0};
    *picture = (Picture){.width = (int)width, .height = (int)height};
    if (!data.data || !gather_data(file, offset, &data) ||
        !read_rows(&scratch, data, colors == RGB ? 3 : 4, picture))
        return false;
    pool_hand_over(&scratch, pool, picture->pixels);
    return true;
}
