/* stb_image 2.27 copies a JPEG's Huffman codes into a fixed array without counting them, so one
 * damaged byte can overrun it. This counts them first. */
#include "puzzles/pictures/decode.h"

enum { MAX_CODES = 256, CODE_LENGTHS = 16 };
enum {
    MARKER = 0xff,
    FIRST_SEGMENT = 0xc0,
    HUFFMAN_TABLES = 0xc4,
    FIRST_RESTART = 0xd0,
    END_OF_IMAGE = 0xd9
};

/* Zero past the end, as stb_image reads it. */
static unsigned byte_at(Bytes bytes, size_t at) {
    return at < bytes.size ? bytes.data[at] : 0;
}

/* A table is a byte that names it, a count for each length of code, and then the codes. */
static bool segment_has_overlong_table(Bytes bytes, size_t at, size_t end) {
    while (at < end) {
        size_t codes = 0;
        for (int length = 1; length <= CODE_LENGTHS; length++)
            codes += byte_at(bytes, at + length);
        if (codes > MAX_CODES)
            return true;
        at += 1 + CODE_LENGTHS + codes;
    }
    return false;
}

static bool starts_segment(unsigned code) {
    return code >= FIRST_SEGMENT && code != MARKER && (code < FIRST_RESTART || code > END_OF_IMAGE);
}

bool jpeg_has_overlong_table(Bytes bytes) {
    if (byte_at(bytes, 0) != MARKER)
        return false;
    for (size_t at = 0; at < bytes.size;) {
        if (bytes.data[at++] != MARKER)
            continue;
        unsigned code = byte_at(bytes, at);
        if (code == END_OF_IMAGE)
            break;
        if (!starts_segment(code))
            continue;
        /* The length counts its own two bytes. */
        size_t end = at + 1 + (byte_at(bytes, at + 1) << 8 | byte_at(bytes, at + 2));
        if (code == HUFFMAN_TABLES && segment_has_overlong_table(bytes, at + 3, end))
            return true;
        at = end;
    }
    return false;
}
