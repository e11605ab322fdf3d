#include "puzzles/art/histogram.h"
#include "puzzles/art/shapes.h"
#include "puzzles/art/sort.h"
#include "puzzles/art/suspects.h"
#include "puzzles/art/tone.h"

#include <stdlib.h>

enum {
    LEAST_CONTRAST = 40, /* with the floor, in tones */
    MOST_RIPPLE = 3,     /* between neighbours in a stroke */
    SHORTEST_STROKE = 7  /* in pixels */
};

/* The share of its surroundings that may be wall. A shadow has one all along a side. */
#define MOST_CONTACT 0.25

static uint8_t tone_of(const Part *part, int x, int y) {
    uint8_t tone;
    tones_of(picture_at(&part->sheet->picture, x, y), 1, part->rule, &tone);
    return tone;
}

/* A floor pixel of the median tone, from a spiral over the maze. */
static bool find_ground(const Part *part, Pixel *ground, int *tone) {
    enum { SAMPLES = 500 };
    const Sheet *sheet = part->sheet;
    Annulus annulus = part->near;
    Histogram tones = {0};
    Pixel of_tone[LEVELS] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        Point at = polar(sheet->center, annulus.inner + annulus_width(annulus) * i / SAMPLES,
                         i * GOLDEN_TURN);
        int x = (int)floor(at.x), y = (int)floor(at.y);
        if (mask_holds(&sheet->walls, x, y) && !mask_get(&sheet->walls, x, y)) {
            histogram_add(&tones, tone_of(part, x, y));
            of_tone[tone_of(part, x, y)] = *picture_at(&sheet->picture, x, y);
        }
    }
    *tone = histogram_percentile(&tones, 0.5);
    *ground = of_tone[*tone];
    return tones.total > 0;
}

static bool find_darker(Pool *pool, const Part *part, int than, Mask *darker) {
    const Picture *picture = &part->sheet->picture;
    uint8_t *tones = NEW(pool, uint8_t, picture->width);
    if (!tones || !mask_new(pool, picture->width, picture->height, darker))
        return false;
    for (Scan scan = scan_annulus(&part->sheet->walls, part->sheet->center, part->near);
         scan_next_of(&scan, false);) {
        int count = scan.run.to - scan.run.from;
        tones_of(picture_at(picture, scan.run.from, scan.y), count, part->rule, tones);
        for (int i = 0; i < count; i++)
            if (tones[i] < than)
                mask_set(darker, scan.run.from + i, scan.y);
    }
    return true;
}

static bool is_even_ink(const Part *part, int x, int y, Pixel ground) {
    const Picture *picture = &part->sheet->picture;
    if (x < 1 || y < 1 || x + 1 >= picture->width || y + 1 >= picture->height)
        return false;
    int tone = tone_of(part, x, y);
    for (size_t i = 0; i < LENGTH(BESIDE); i++)
        if (abs(tone_of(part, x + BESIDE[i].x, y + BESIDE[i].y) - tone) > MOST_RIPPLE)
            return false;
    /* What the rule matches is a line that was dropped for being thin. */
    Pixel pixel = *picture_at(picture, x, y);
    return !sorts_as_wall(pixel, part->rule) && has_wall_hue(part->rule, pixel, ground);
}

bool find_pale_strokes(Pool *pool, const Part *part, double usual_wall, Mask *strokes) {
    Pixel ground;
    int tone;
    Mask darker;
    *strokes = (Mask){0};
    if (part->rule->matches_floor || !find_ground(part, &ground, &tone))
        return true;
    if (!find_darker(pool, part, tone - LEAST_CONTRAST, &darker))
        return false;
    Mask even = darker, wide = darker;
    if (!mask_copy(pool, &even) || !mask_open(pool, &even, 3))
        return false;
    if (mask_area(&even) == 0)
        return true;
    /* What is much wider than a wall is a tint on the floor. */
    if (!mask_copy(pool, &wide) || !mask_open(pool, &wide, 2 * usual_wall + 4) ||
        !mask_thicken(pool, &wide, usual_wall + 2, 1))
        return false;
    mask_remove(&even, &wide);
    for (Scan scan = scan_mask(&even); scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (!is_even_ink(part, x, scan.y, ground))
                mask_clear(&even, x, scan.y);
    if (!mask_drop_short(pool, &even, SHORTEST_STROKE) || !mask_thicken(pool, &even, 3, 1))
        return false;
    mask_intersect(&even, &darker);
    double contact;
    if (!mask_contact(pool, &even, &part->sheet->walls, &contact))
        return false;
    *strokes = contact <= MOST_CONTACT ? even : *strokes;
    return true;
}
