#include "puzzles/art/sort.h"

#include "puzzles/art/tone.h"
#include "support/platform/processor.h"

#include <string.h>

/* Four pixels, by channel or whole. */
typedef uint8_t Channels __attribute__((vector_size(16)));
typedef uint32_t Four __attribute__((vector_size(16)));

/* An opaque pixel matches if each channel is in a range. */
typedef struct {
    Pixel low, width;
} Ranges;

static Ranges ranges_of(Color color) {
    uint8_t low[3], width[3];
    for (int channel = 0; channel < 3; channel++) {
        low[channel] = MAX(color.rgb[channel] - color.tolerance, 0);
        width[channel] = MIN(color.rgb[channel] + color.tolerance, 255) - low[channel];
    }
    return (Ranges){{low[0], low[1], low[2], 128}, {width[0], width[1], width[2], 127}};
}

static Channels four_of(Pixel pixel) {
    uint32_t word;
    memcpy(&word, &pixel, sizeof word);
    return (Channels)(Four){word, word, word, word};
}

/* A bit for each of 32 pixels. */
static inline uint64_t match_bits(const Pixel *pixels, Channels low, Channels width) {
    Four bits = {0};
    for (int i = 0; i < 32; i += 4) {
        Channels four;
        memcpy(&four, pixels + i, sizeof four);
        bits |= (Four)((Four)(four - low <= width) == UINT32_MAX) & (Four){1, 2, 4, 8} << i;
    }
    return bits[0] | bits[1] | bits[2] | bits[3];
}

/* A rule without colours matches all that is opaque. */
static Color color_of(const Rule *rule, size_t index) {
    return rule->colors.count > 0 ? rule->colors.items[index] : (Color){.tolerance = UINT8_MAX};
}

bool sorts_as_wall(Pixel pixel, const Rule *rule) {
    bool matches = false;
    for (size_t i = 0; i < MAX(rule->colors.count, 1); i++)
        matches |= color_distance(pixel, color_of(rule, i).rgb) <= color_of(rule, i).tolerance;
    return (matches && pixel_is_opaque(pixel)) != rule->matches_floor;
}

/* Adds to a row of a mask the pixels of a run that are within the ranges. */
VECTORIZED static void match_run(const Pixel *pixels, int count, Run run, Ranges ranges,
                                 uint64_t *row) {
    Channels low = four_of(ranges.low), width = four_of(ranges.width);
    Pixel last[64];
    for (int word = run.from / 64; word * 64 < run.to; word++) {
        const Pixel *at = pixels + (size_t)word * 64;
        if (count - word * 64 < 64)
            at = memcpy(memset(last, 0, sizeof last), at, (count - word * 64) * sizeof(Pixel));
        row[word] |= run_bits(run, word) &
                     (match_bits(at, low, width) | match_bits(at + 32, low, width) << 32);
    }
}

bool sort_pixels(const Picture *picture, const Rule *rule, Point center, Annulus annulus,
                 Mask *walls) {
    uint64_t found = 0;
    for (Scan scan = scan_annulus(walls, center, annulus); scan_next(&scan);) {
        uint64_t *row = mask_row(walls, scan.y);
        mask_clear_run(walls, scan.y, scan.run);
        for (size_t i = 0; i < MAX(rule->colors.count, 1); i++)
            match_run(picture_at(picture, 0, scan.y), picture->width, scan.run,
                      ranges_of(color_of(rule, i)), row);
        for (int word = scan.run.from / 64; word * 64 < scan.run.to; word++) {
            uint64_t inside = run_bits(scan.run, word);
            row[word] ^= rule->matches_floor ? inside : 0;
            found |= row[word] & inside;
        }
    }
    return found != 0;
}
