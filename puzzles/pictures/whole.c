#include "puzzles/pictures/whole.h"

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

/* GIF: data comes in blocks, each led by its size, and an empty one ends it. */

enum { MAX_CODE_WIDTH = 12, MAX_CODES = 1 << MAX_CODE_WIDTH, NO_CODE = -1 };
/* A frame may be cropped to what it draws, but a canvas that is barer than this is a mistake. */
enum { MAX_BARE_PIXELS = 4096 * 4096 };

typedef struct {
    Bytes bytes;
    size_t at, left_in_block;
    uint32_t bits;
    int bit_count;
} Codes;

static int next_code(Codes *codes, int width) {
    for (; codes->bit_count < width; codes->bit_count += 8) {
        if (codes->left_in_block == 0)
            codes->left_in_block = number_at(codes->bytes, codes->at++, 1);
        if (codes->left_in_block == 0 || codes->at >= codes->bytes.size)
            return NO_CODE;
        codes->left_in_block--;
        codes->bits |= (uint32_t)codes->bytes.data[codes->at++] << codes->bit_count;
    }
    int code = (int)(codes->bits & ((1U << width) - 1));
    codes->bits >>= width;
    codes->bit_count -= width;
    return code;
}

/* Follows LZW only as far as the length of each code's string. */
static size_t count_pixels(Codes codes, int depth) {
    const int clear = 1 << depth;
    const int end = clear + 1;
    uint16_t lengths[MAX_CODES] = {0};
    size_t pixels = 0;
    int last_length = 0;
    int known = end + 1;
    int width = depth + 1;
    for (int code; (code = next_code(&codes, width)) != NO_CODE && code != end;) {
        if (code == clear) {
            last_length = 0;
            known = end + 1;
            width = depth + 1;
            continue;
        }
        if (last_length != 0 && known < MAX_CODES)
            lengths[known++] = (uint16_t)(last_length + 1);
        if (code >= known)
            break;
        width += known == 1 << width && width < MAX_CODE_WIDTH;
        last_length = code < clear ? 1 : lengths[code];
        pixels += last_length;
    }
    return pixels;
}

static size_t palette_size(size_t flags) {
    return flags & 0x80 ? (size_t)6 << (flags & 7) : 0;
}

static size_t after_blocks(Bytes bytes, size_t at) {
    while (number_at(bytes, at, 1) != 0)
        at += 1 + bytes.data[at];
    return at + 1;
}

bool gif_is_whole(Bytes bytes, const Picture *picture) {
    enum {
        FLAGS = 10,
        HEADER = 13,
        FRAME_WIDTH = 5,
        FRAME_HEIGHT = 7,
        FRAME_FLAGS = 9,
        FRAME = 10
    };
    size_t at = HEADER + palette_size(number_at(bytes, FLAGS, 1));
    while (number_at(bytes, at, 1) == '!')
        at = after_blocks(bytes, at + 2);
    size_t width = number_at(bytes, at + FRAME_WIDTH, 2);
    size_t height = number_at(bytes, at + FRAME_HEIGHT, 2);
    if (number_at(bytes, at, 1) != ',' || width * height == 0 || width > (size_t)picture->width ||
        height > (size_t)picture->height)
        return false;
    if ((size_t)picture->width * picture->height - width * height > MAX_BARE_PIXELS)
        return false;
    at += FRAME + palette_size(number_at(bytes, at + FRAME_FLAGS, 1));
    int depth = (int)number_at(bytes, at, 1);
    return depth < MAX_CODE_WIDTH && after_blocks(bytes, at + 1) <= bytes.size &&
           count_pixels((Codes){.bytes = bytes, .at = at + 1}, depth) == width * height;
}
