#include "puzzles/art/histogram.h"
#include "puzzles/art/shapes.h"
#include "puzzles/art/sort.h"
#include "puzzles/art/suspects.h"
#include "puzzles/art/tone.h"

enum {
    SAME_INK = 56,    /* in levels */
    OTHER_HUE = 64,   /* by how much more some channel differs from the ink than another does */
    SMALLEST_MARK = 6 /* in pixels */
};
/* Shares: of the walls that must be of one ink, and of a mark's surroundings that may be wall. */
#define ONE_INK 0.5
#define MOST_CONTACT 0.3

/* Of the opaque pixels in some rows. */
static Color usual_color(const Picture *picture, const Mask *mask, int stride) {
    ColorHistogram colors = {0};
    for (Scan scan = scan_annulus(mask, (Point){0, 0}, EVERYWHERE); scan_next_of(&scan, true);)
        for (int x = scan.run.from; scan.y % stride == 0 && x < scan.run.to; x++)
            if (pixel_is_opaque(*picture_at(picture, x, scan.y)))
                colors_add(&colors, *picture_at(picture, x, scan.y));
    return colors_median(&colors);
}

static bool has_other_hue(Pixel pixel, Color ink) {
    int red = pixel.r - ink.rgb[0], green = pixel.g - ink.rgb[1], blue = pixel.b - ink.rgb[2];
    return pixel_is_opaque(pixel) &&
           MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) > OTHER_HUE;
}

bool find_marks(Pool *pool, const Picture *picture, const Mask *walls, Marks *marks) {
    *marks = (Marks){.ink = usual_color(picture, walls, picture->height / 64 + 1)};
    marks->ink.tolerance = SAME_INK;
    Rule ink = {.colors = {&marks->ink, 1, 1}};
    Mask inked, other = *walls;
    if (!mask_new(pool, walls->width, walls->height, &inked) || !mask_copy(pool, &other))
        return false;
    sort_pixels(picture, &ink, (Point){0, 0}, EVERYWHERE, &inked);
    mask_intersect(&inked, walls);
    if ((double)mask_area(&inked) < ONE_INK * (double)mask_area(walls))
        return true;
    if (!mask_keep_apart(pool, &other, &inked))
        return false;
    for (Scan scan = scan_annulus(&other, (Point){0, 0}, EVERYWHERE); scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (!has_other_hue(*picture_at(picture, x, scan.y), marks->ink))
                mask_clear(&other, x, scan.y);
    double contact = 1;
    if (mask_area(&other) > 0 && (!mask_drop_short(pool, &other, SMALLEST_MARK) ||
                                  !mask_contact(pool, &other, &inked, &contact)))
        return false;
    if (contact > MOST_CONTACT)
        return true;
    marks->pen = usual_color(picture, &other, 1);
    /* Their soft edges go with them. */
    marks->pixels = other;
    if (!mask_thicken(pool, &marks->pixels, 1.5, 1))
        return false;
    mask_intersect(&marks->pixels, walls);
    mask_remove(&marks->pixels, &inked);
    return true;
}
