/* How far a pixel is from being wall under a rule, from 0 (pure wall) to 255. The rule alone says
 * yes or no; the tones along a soft edge say where, within a pixel, the wall ends. */
#pragma once

#include "puzzles/puzzle.h"
#include "support/image/picture.h"
#include "support/numbers.h"

/* In the channel in which they differ most. Alpha does not count. */
static inline uint8_t color_distance(Pixel pixel, const uint8_t rgb[3]) {
    uint8_t red = MAX(pixel.r, rgb[0]) - MIN(pixel.r, rgb[0]);
    uint8_t green = MAX(pixel.g, rgb[1]) - MIN(pixel.g, rgb[1]);
    uint8_t blue = MAX(pixel.b, rgb[2]) - MIN(pixel.b, rgb[2]);
    return MAX(red, MAX(green, blue));
}

static inline int lightness(Pixel pixel) {
    return (2 * pixel.r + 3 * pixel.g + pixel.b) / 6;
}

/* Above this chroma a colour is that of a pen, or of a marker. */
enum { VIVID = 96 };

static inline int chroma(Pixel pixel) {
    return MAX(pixel.r, MAX(pixel.g, pixel.b)) - MIN(pixel.r, MIN(pixel.g, pixel.b));
}

void tones_of(const Pixel *pixels, int count, const Rule *rule, uint8_t *tones);
/* Between pixel centres; beyond the picture, as at its edge. */
double tone_at(const Picture *picture, const Rule *rule, Point point);

/* Whether a pixel could be `ink` laid thinly over `ground`, as at the soft edge of a line, and not
 * some third colour. */
bool is_of_ink(Pixel pixel, Pixel ground, Color ink);
/* Whether it could be one of a rule's wall colours in that way, or the rule names none. */
bool has_wall_hue(const Rule *rule, Pixel pixel, Pixel ground);
