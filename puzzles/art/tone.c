#include "puzzles/art/tone.h"

#include "support/platform/processor.h"

#include <math.h>
#include <string.h>

VECTORIZED void tones_of(const Pixel *pixels, int count, const Rule *rule, uint8_t *tones) {
    memset(tones, rule->colors.count == 0 ? 0 : UINT8_MAX, count);
    for (size_t color = 0; color < rule->colors.count; color++) {
        Color match = rule->colors.items[color];
        for (int i = 0; i < count; i++) {
            uint8_t distance = color_distance(pixels[i], match.rgb);
            tones[i] = MIN(tones[i], distance);
        }
    }
    /* Transparency is as far from a match as can be. */
    uint8_t flip = rule->matches_floor ? 0 : UINT8_MAX;
    for (int i = 0; i < count; i++)
        tones[i] = (uint8_t)((uint16_t)((UINT8_MAX - tones[i]) * (pixels[i].a + 1)) >> 8) ^ flip;
}

double tone_at(const Picture *picture, const Rule *rule, Point point) {
    double x = CLAMP(point.x - 0.5, 0, picture->width - 1);
    double y = CLAMP(point.y - 0.5, 0, picture->height - 1);
    int left = (int)x, right = MIN(left + 1, picture->width - 1);
    int top = (int)y, bottom = MIN(top + 1, picture->height - 1);
    const Pixel round[] = {*picture_at(picture, left, top), *picture_at(picture, right, top),
                           *picture_at(picture, left, bottom), *picture_at(picture, right, bottom)};
    uint8_t tones[LENGTH(round)];
    tones_of(round, LENGTH(round), rule, tones);
    double upper = tones[0] + (tones[1] - tones[0]) * (x - left);
    double lower = tones[2] + (tones[3] - tones[2]) * (x - left);
    return upper + (lower - upper) * (y - top);
}

static bool is_blend(Pixel pixel, Pixel ground, const uint8_t ink[3]) {
    enum { NOISE = 12, SAME_INK = 48 };
    if (!pixel_is_opaque(ground))
        return color_distance(pixel, ink) <= SAME_INK;
    const int full[] = {ink[0] - ground.r, ink[1] - ground.g, ink[2] - ground.b};
    const int seen[] = {pixel.r - ground.r, pixel.g - ground.g, pixel.b - ground.b};
    int length = 1, along = 0;
    for (int i = 0; i < 3; i++) {
        length += full[i] * full[i];
        along += full[i] * seen[i];
    }
    double cover = CLAMP((double)along / length, 0, 1.1);
    /* Noise grows with the contrast. */
    double leeway = NOISE + 0.08 * cover * sqrt(length);
    for (int i = 0; i < 3; i++)
        if (fabs(seen[i] - cover * full[i]) > leeway)
            return false;
    return true;
}

/* JPEG keeps a thin line's lightness, and gives it much of the ground's hue. */
static Color drained(Color ink, Pixel ground, double share) {
    const int from[] = {ground.r, ground.g, ground.b};
    int step = lightness((Pixel){ink.rgb[0], ink.rgb[1], ink.rgb[2], 0}) - lightness(ground);
    for (int i = 0; i < 3; i++)
        ink.rgb[i] =
            (uint8_t)CLAMP(ink.rgb[i] + share * (from[i] + step - ink.rgb[i]), 0, UINT8_MAX);
    return ink;
}

bool is_of_ink(Pixel pixel, Pixel ground, Color ink) {
    for (int step = 0; step < (pixel_is_opaque(ground) ? 3 : 1); step++)
        if (is_blend(pixel, ground, drained(ink, ground, 0.4 * step).rgb))
            return true;
    return false;
}

bool has_wall_hue(const Rule *rule, Pixel pixel, Pixel ground) {
    for (size_t i = 0; i < rule->colors.count; i++)
        if (is_of_ink(pixel, ground, rule->colors.items[i]))
            return true;
    return rule->matches_floor || rule->colors.count == 0;
}
