#include "puzzles/art/sort.h"

#include <string.h>

/* The loops over a word's pixels have no branches, so that the compiler vectorises them. */

static void match_color(const Pixel *pixels, int count, Color color, uint8_t *matches) {
    uint8_t low[3];
    uint8_t range[3];
    for (int channel = 0; channel < 3; channel++) {
        low[channel] = MAX(color.rgb[channel] - color.tolerance, 0);
        range[channel] = MIN(color.rgb[channel] + color.tolerance, 255) - low[channel];
    }
    for (int i = 0; i < count; i++)
        matches[i] |= ((uint8_t)(pixels[i].r - low[0]) <= range[0]) &
                      ((uint8_t)(pixels[i].g - low[1]) <= range[1]) &
                      ((uint8_t)(pixels[i].b - low[2]) <= range[2]) & pixel_is_opaque(pixels[i]);
}

/* Packs 64 bytes of 0 or 1: the product moves each byte's low bit into the top byte. */
static uint64_t packed(const uint8_t *matches) {
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "bytes are read as words");
    uint64_t bits = 0;
    for (int i = 0; i < 64; i += 8) {
        uint64_t eight;
        memcpy(&eight, matches + i, sizeof eight);
        bits |= (eight * 0x0102040810204080U >> 56) << i;
    }
    return bits;
}

static uint64_t wall_bits(const Pixel *pixels, int count, const Rule *rule) {
    static const Color any = {.tolerance = 255};
    uint8_t matches[64] = {0};
    if (rule->colors.count == 0)
        match_color(pixels, count, any, matches);
    for (size_t i = 0; i < rule->colors.count; i++)
        match_color(pixels, count, rule->colors.items[i], matches);
    return rule->matches_floor ? ~packed(matches) : packed(matches);
}

bool sorts_as_wall(Pixel pixel, const Rule *rule) {
    return wall_bits(&pixel, 1, rule) & 1;
}

bool sort_pixels(const Picture *picture, const Rule *rule, Point center, Annulus annulus,
                 Mask *walls) {
    uint64_t found = 0;
    for (Scan scan = scan_annulus(walls, center, annulus); scan_next(&scan);) {
        uint64_t *row = mask_row(walls, scan.y);
        for (int word = scan.run.from / 64; word * 64 < scan.run.to; word++) {
            int x = word * 64;
            uint64_t inside = run_bits(scan.run, word);
            uint64_t bits = inside & wall_bits(picture_at(picture, x, scan.y),
                                               MIN(64, picture->width - x), rule);
            row[word] = (row[word] & ~inside) | bits;
            found |= bits;
        }
    }
    return found != 0;
}
