#include "support/image/whole.h"

static size_t bytes_for(size_t bits) {
    return (bits + 7) / 8;
}

bool bmp_is_whole(Bytes bytes, const Picture *picture) {
    size_t depth = number_at(bytes, bmp_has_old_header(bytes) ? BMP_OLD_DEPTH : BMP_DEPTH, 2);
    size_t row = bytes_for(depth * picture->width);
    size_t padded_row = (row + 3) / 4 * 4;
    return depth != 0 &&
           number_at(bytes, BMP_PIXELS, 4) + padded_row * (picture->height - 1) + row <= bytes.size;
}

bool tga_is_whole(Bytes bytes, const Picture *picture) {
    enum { HEADER = 18, RUN_LENGTH_TYPES = 8, REPEATS = 0x80 };
    size_t pixels = (size_t)picture->width * picture->height;
    size_t pixel_size = bytes_for(number_at(bytes, TGA_DEPTH, 1));
    size_t palette = number_at(bytes, 1, 1) * number_at(bytes, TGA_COLORS, 2) *
                     bytes_for(number_at(bytes, TGA_COLOR_DEPTH, 1));
    size_t at = HEADER + number_at(bytes, 0, 1) + palette;
    if (number_at(bytes, TGA_TYPE, 1) < RUN_LENGTH_TYPES)
        return at + pixels * pixel_size <= bytes.size;

    size_t done = 0;
    while (done < pixels && at < bytes.size) {
        size_t count = bytes.data[at] % REPEATS + 1;
        at += 1 + (bytes.data[at] & REPEATS ? 1 : count) * pixel_size;
        done += count;
    }
    return done == pixels && at <= bytes.size;
}
