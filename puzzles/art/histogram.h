/* How often each level of a channel, or of a tone, occurs. Whole counts are kept, so the order of
 * adding changes nothing. */
#pragma once

#include "puzzles/puzzle.h"
#include "support/image/picture.h"

enum { LEVELS = 256 };

/* Start from `{0}`. */
typedef struct {
    double counts[LEVELS];
    double total;
} Histogram;

static inline void histogram_add(Histogram *histogram, int level) {
    histogram->counts[level]++;
    histogram->total++;
}

int histogram_percentile(const Histogram *histogram, double fraction);
/* Otsu's method: the last level of the lower class. In an empty valley, the middle of it. */
int histogram_split(const Histogram *histogram);

typedef struct {
    Histogram channels[3];
} ColorHistogram;

void colors_add(ColorHistogram *colors, Pixel pixel);
/* Channel by channel, with a tolerance of 0. */
Color colors_median(const ColorHistogram *colors);
