/* Whether a file has data for every pixel that it claims. stb_image makes up the rest, and would
 * fill a gigabyte for a file of twenty bytes. */
#pragma once

#include "support/image/decode.h"

/* `picture` has the size that the header gives. */
bool bmp_is_whole(Bytes bytes, const Picture *picture);
bool tga_is_whole(Bytes bytes, const Picture *picture);

/* A little-endian number of up to four bytes, which are zero past the end of the file. */
static inline size_t number_at(Bytes bytes, size_t at, size_t size) {
    size_t number = 0;
    while (size-- > 0)
        number = number << 8 | (at + size < bytes.size ? bytes.data[at + size] : 0);
    return number;
}

/* Where the headers keep what. */
enum {
    BMP_PIXELS = 10,
    BMP_HEADER_SIZE = 14,
    BMP_OLD_DEPTH = 24,
    BMP_DEPTH = 28,
    BMP_PACKING = 30
};
enum { TGA_TYPE = 2, TGA_COLORS = 5, TGA_COLOR_DEPTH = 7, TGA_DEPTH = 16, TGA_FLAGS = 17 };

static inline bool bmp_has_old_header(Bytes bytes) {
    return number_at(bytes, BMP_HEADER_SIZE, 4) == 12;
}
