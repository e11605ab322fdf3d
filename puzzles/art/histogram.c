#include "puzzles/art/histogram.h"

#include "support/numbers.h"

int histogram_percentile(const Histogram *histogram, double fraction) {
    int level = 0;
    for (double below = histogram->counts[0]; below < fraction * histogram->total;)
        below += histogram->counts[++level];
    return level;
}

int histogram_split(const Histogram *histogram) {
    double sum = 0;
    for (int level = 0; level < LEVELS; level++)
        sum += level * histogram->counts[level];
    double low = 0, low_sum = 0, best = 0;
    int first = 0, last = 0;
    for (int level = 0; level < LEVELS; level++) {
        low += histogram->counts[level];
        low_sum += level * histogram->counts[level];
        double high = histogram->total - low;
        double apart = low > 0 && high > 0 ? (sum - low_sum) / high - low_sum / low : 0;
        double score = low * high * apart * apart;
        first = score > best ? level : first;
        last = score >= best ? level : last;
        best = MAX(best, score);
    }
    return (first + last) / 2;
}

void colors_add(ColorHistogram *colors, Pixel pixel) {
    histogram_add(&colors->channels[0], pixel.r);
    histogram_add(&colors->channels[1], pixel.g);
    histogram_add(&colors->channels[2], pixel.b);
}

Color colors_median(const ColorHistogram *colors) {
    Color color = {0};
    for (int i = 0; i < 3; i++)
        color.rgb[i] = (uint8_t)histogram_percentile(&colors->channels[i], 0.5);
    return color;
}
