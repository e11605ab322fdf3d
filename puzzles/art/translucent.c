#include "puzzles/art/translucent.h"

#include "puzzles/art/histogram.h"
#include "puzzles/art/tone.h"

enum { ROWS = 128, VISIBLE = 16, SOLID = 224 };

typedef struct {
    Histogram alphas; /* of what is visible, but for marks */
    double marks;     /* solid pixels of a vivid colour, as a solution line has */
    double runs;      /* of visible pixels in a row */
} Sample;

static Sample take_sample(const Picture *picture) {
    Sample sample = {0};
    for (int y = 0; y < picture->height; y += picture->height / ROWS + 1) {
        const Pixel *row = picture_at(picture, 0, y);
        for (int x = 0; x < picture->width; x++) {
            if (row[x].a < VISIBLE)
                continue;
            sample.runs += x == 0 || row[x - 1].a < VISIBLE;
            if (row[x].a >= SOLID && chroma(row[x]) > VIVID)
                sample.marks++;
            else
                histogram_add(&sample.alphas, row[x].a);
        }
    }
    return sample;
}

/* A translucent floor comes in long runs, and the shadow of vivid walls fades, as ink does not. */
static bool is_translucent_ink(const Picture *picture, const Sample *sample) {
    const Histogram *alphas = &sample->alphas;
    bool is_even = histogram_percentile(alphas, 0.6) > 0.8 * histogram_percentile(alphas, 0.85);
    return alphas->total > 0 && histogram_percentile(alphas, 0.95) < SOLID &&
           alphas->total / sample->runs < MAX(picture->width / 12.0, 24) &&
           sample->marks < (is_even ? 1 : 0.03) * alphas->total;
}

bool picture_make_solid(Pool *pool, Picture *picture, bool *changed) {
    *changed = false;
    if (picture->pixels[0].a >= SOLID)
        return true;
    Sample sample = take_sample(picture);
    if (!is_translucent_ink(picture, &sample))
        return true;
    *changed = true;
    size_t count = picture_pixels_held(picture);
    int usual = histogram_percentile(&sample.alphas, 0.8);
    if (!(picture->pixels = pool_copy(pool, picture->pixels, count, sizeof(Pixel))))
        return false;
    for (size_t i = 0; i < count; i++)
        picture->pixels[i].a = (uint8_t)MIN(picture->pixels[i].a * UINT8_MAX / usual, UINT8_MAX);
    return true;
}
