/* Guesses the colour rule: parts the maze's pixels into dark and light, decides which is floor,
 * and sets the tolerance where the distances from its usual colour part best. */
#include "puzzles/art/sort.h"
#include "verifier/author/init/draft.h"

#include <stdlib.h>

enum { LEVELS = 256, SAMPLES = 30000, LEAST_CONTRAST = 24, VIVID = 80 };

typedef struct {
    double counts[LEVELS];
    double total;
} Histogram;

typedef struct {
    LIST(Pixel) opaque;
    size_t clear;
} Sample;

static void count_level(Histogram *histogram, int level) {
    histogram->counts[level]++;
    histogram->total++;
}

static int percentile(const Histogram *histogram, double fraction) {
    int level = 0;
    for (double below = histogram->counts[0]; below < fraction * histogram->total;)
        below += histogram->counts[++level];
    return level;
}

/* Otsu's method: the last level of the lower class. In an empty valley, the middle of it. */
static int best_split(const Histogram *histogram) {
    double sum = 0;
    for (int level = 0; level < LEVELS; level++)
        sum += level * histogram->counts[level];
    double low = 0;
    double low_sum = 0;
    double best = 0;
    int first = 0;
    int last = 0;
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

/* Walls of many tones pull the split their way, and into the dullest of them. This backs it off to
 * the emptiest levels nearby. */
static int valley_below(const Histogram *histogram, int split) {
    enum { SPREAD = 6 };
    int valley = split;
    double fewest = INFINITY;
    for (int level = split; level >= split * 3 / 5; level--) {
        double count = 0;
        for (int near = MAX(level - SPREAD, 0); near <= MIN(level + SPREAD, LEVELS - 1); near++)
            count += histogram->counts[near];
        if (count < 0.9 * fewest) {
            fewest = count;
            valley = level;
        }
    }
    return valley;
}

static int lightness(Pixel pixel) {
    return (2 * pixel.r + 3 * pixel.g + pixel.b) / 6;
}

static int difference(Pixel pixel, Color color) {
    int red = abs(pixel.r - color.rgb[0]);
    int green = abs(pixel.g - color.rgb[1]);
    int blue = abs(pixel.b - color.rgb[2]);
    return MAX(red, MAX(green, blue));
}

static bool is_vivid(Pixel pixel) {
    return abs(pixel.r - pixel.g) > VIVID || abs(pixel.g - pixel.b) > VIVID ||
           abs(pixel.b - pixel.r) > VIVID;
}

/* A sunflower spiral covers an annulus evenly, and keeps in step with no pattern in the art. */
static bool take_sample(Pool *pool, const Drawing *drawing, Annulus annulus, Sample *sample) {
    double hole = annulus.inner * annulus.inner;
    for (int i = 0; i < SAMPLES; i++) {
        double radius = sqrt(hole + (annulus.outer * annulus.outer - hole) * i / SAMPLES);
        Pixel pixel = drawing_at(drawing, polar(drawing->center, radius, i * 0.381966011250105));
        if (!pixel_is_opaque(pixel))
            sample->clear++;
        else if (!PUSH(pool, sample->opaque, pixel))
            return false;
    }
    return true;
}

/* `known` is mostly floor in a flat picture (the goal), and mostly wall in sprites (their rims). */
static bool take_samples(const Draft *draft, Sample *maze, Sample *known) {
    Pool *pool = draft->pool;
    if (draft->is_flat)
        return take_sample(pool, &draft->board, (Annulus){0, draft->maze_radius}, maze) &&
               take_sample(pool, &draft->board, (Annulus){0, draft->maze_radius / 12}, known);
    for (size_t i = 0; i < draft->rings.count; i++) {
        const DraftRing *ring = &draft->rings.items[i];
        Annulus rim = {ring->band.outer - 5, ring->band.outer - 2};
        if (!take_sample(pool, &ring->sprite, ring->band, maze) ||
            !take_sample(pool, &ring->sprite, rim, known))
            return false;
    }
    return true;
}

static double light_share(const Sample *sample, int split) {
    size_t light = sample->clear;
    for (size_t i = 0; i < sample->opaque.count; i++)
        light += lightness(sample->opaque.items[i]) > split;
    return (double)light / (double)(sample->opaque.count + sample->clear);
}

static Color usual_color(const Sample *sample, int split, bool light) {
    Histogram channels[3] = {0};
    for (size_t i = 0; i < sample->opaque.count; i++) {
        Pixel pixel = sample->opaque.items[i];
        if ((lightness(pixel) > split) != light)
            continue;
        count_level(&channels[0], pixel.r);
        count_level(&channels[1], pixel.g);
        count_level(&channels[2], pixel.b);
    }
    Color color = {0};
    for (int i = 0; i < 3; i++)
        color.rgb[i] = (uint8_t)percentile(&channels[i], 0.5);
    return color;
}

/* With dark ink, a vivid line is a route or a mark on the floor, and is kept out of the rule. */
static int tolerance_for(const Sample *sample, Color color, bool is_ink) {
    Histogram all = {0};
    Histogram vivid = {0};
    for (size_t i = 0; i < sample->opaque.count; i++) {
        Pixel pixel = sample->opaque.items[i];
        count_level(&all, difference(pixel, color));
        if (is_vivid(pixel))
            count_level(&vivid, difference(pixel, color));
    }
    int tolerance = best_split(&all);
    if (!is_ink)
        return valley_below(&all, tolerance);
    if (vivid.total > all.total / 1000 &&
        !is_vivid((Pixel){color.rgb[0], color.rgb[1], color.rgb[2], 255}))
        return CLAMP(percentile(&vivid, 0.05) - LEAST_CONTRAST, tolerance * 2 / 3, tolerance);
    return tolerance;
}

static bool choose_rule(Draft *draft, const Sample *maze, const Sample *known) {
    Histogram tones = {0};
    for (size_t i = 0; i < maze->opaque.count; i++)
        count_level(&tones, lightness(maze->opaque.items[i]));
    bool one_tone = percentile(&tones, 0.995) - percentile(&tones, 0.005) < LEAST_CONTRAST;
    if (one_tone || maze->clear > maze->opaque.count / 2)
        return true; /* the walls are all that is drawn */

    int split = best_split(&tones);
    double light = light_share(maze, split);
    bool light_floor = (light_share(known, split) > 0.5) == draft->is_flat;
    /* Walls do not take up most of a maze. */
    if (light > 0.75 || light < 0.25)
        light_floor = light > 0.5;
    bool is_ink = light_floor && light > 0.7;

    Color color = usual_color(maze, split, light_floor && !is_ink);
    color.tolerance = (uint8_t)tolerance_for(maze, color, is_ink);
    draft->rule.matches_floor = !is_ink;
    return PUSH(draft->pool, draft->rule.colors, color);
}

bool draft_guess_rule(Draft *draft) {
    Sample maze = {0};
    Sample known = {0};
    if (!take_samples(draft, &maze, &known) || !choose_rule(draft, &maze, &known))
        return false;
    const Drawing *board = &draft->board;
    if (!board->path)
        return true;
    if (!mask_new(draft->pool, board->picture.width, board->picture.height, &draft->walls))
        return false;
    sort_pixels(&board->picture, &draft->rule, board->center, EVERYWHERE, &draft->walls);
    return true;
}
