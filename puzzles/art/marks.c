#include "puzzles/art/histogram.h"
#include "puzzles/art/shapes.h"
#include "puzzles/art/sort.h"
#include "puzzles/art/suspects.h"
#include "puzzles/art/tone.h"

enum {
    SAMPLED_ROWS = 128,
    SAME_INK = 56,    /* in levels */
    EVEN_INK = 24,    /* likewise: painted walls stray farther from their usual colour */
    OTHER_HUE = 64,   /* by how much more some channel differs from the ink than another does */
    SMALLEST_MARK = 6 /* in pixels */
};
/* Shares: of the walls that must be of one ink, and of a mark's surroundings that may be wall. */
#define ONE_INK 0.4
#define MOST_CONTACT 0.3

typedef LIST(Pixel) Pixels;

/* The visible pixels of a mask, on a grid. A hairline may have no opaque ones. */
static bool take_sample(Pool *pool, const Picture *picture, const Mask *mask, int step,
                        Pixels *sample) {
    *sample = (Pixels){0};
    for (int y = 0; y < mask->height; y += step)
        for (int x = y / step % step; x < mask->width; x += step)
            if (mask_get(mask, x, y) && picture_at(picture, x, y)->a > 0 &&
                !PUSH(pool, *sample, *picture_at(picture, x, y)))
                return false;
    return true;
}

static Color usual_color(Pixels sample) {
    ColorHistogram colors = {0};
    for (size_t i = 0; i < sample.count; i++)
        colors_add(&colors, sample.items[i]);
    return colors_median(&colors);
}

static bool is_one_ink(Pixels sample, Color ink, double share) {
    size_t matches = 0;
    for (size_t i = 0; i < sample.count; i++)
        matches += color_distance(sample.items[i], ink.rgb) <= EVEN_INK;
    return (double)matches >= share * (double)sample.count;
}

bool walls_are_even(Pool *pool, const Picture *picture, const Mask *walls, bool *are_even) {
    Pixels sample;
    if (!take_sample(pool, picture, walls, picture->height / SAMPLED_ROWS + 1, &sample))
        return false;
    /* Soft edges make up the rest. */
    *are_even = is_one_ink(sample, usual_color(sample), 0.95);
    return true;
}

static bool has_other_hue(Pixel pixel, Color ink) {
    int red = pixel.r - ink.rgb[0], green = pixel.g - ink.rgb[1], blue = pixel.b - ink.rgb[2];
    return pixel_is_opaque(pixel) &&
           MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) > OTHER_HUE;
}

bool find_marks(Pool *pool, const Picture *picture, const Mask *walls, Marks *marks) {
    Pixels sample;
    if (!take_sample(pool, picture, walls, picture->height / SAMPLED_ROWS + 1, &sample))
        return false;
    *marks = (Marks){.ink = usual_color(sample)};
    if (!is_one_ink(sample, marks->ink, ONE_INK))
        return true;
    marks->ink.tolerance = SAME_INK;
    Rule ink = {.colors = {&marks->ink, 1, 1}};
    Mask inked, other = *walls;
    if (!mask_new(pool, walls->width, walls->height, &inked) || !mask_copy(pool, &other))
        return false;
    sort_pixels(picture, &ink, ORIGIN, EVERYWHERE, &inked);
    mask_intersect(&inked, walls);
    if (!mask_keep_apart(pool, &other, &inked))
        return false;
    for (Scan scan = scan_mask(&other); scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (!has_other_hue(*picture_at(picture, x, scan.y), marks->ink))
                mask_clear(&other, x, scan.y);
    double contact = 1;
    if (mask_area(&other) > 0 && (!mask_drop_short(pool, &other, SMALLEST_MARK) ||
                                  !mask_contact(pool, &other, &inked, &contact)))
        return false;
    if (contact > MOST_CONTACT)
        return true;
    if (!take_sample(pool, picture, &other, 1, &sample))
        return false;
    marks->pen = usual_color(sample);
    /* Their soft edges go with them. */
    marks->pixels = other;
    if (!mask_thicken(pool, &marks->pixels, 1.5, 1))
        return false;
    mask_intersect(&marks->pixels, walls);
    mask_remove(&marks->pixels, &inked);
    return true;
}
