#include "puzzles/art/widths.h"

#include <stdlib.h>

enum {
    ROWS = 64,    /* that are sampled, in all */
    WIDEST = 64,  /* in pixels: anything wider is an area, and no line */
    CLEAR = 4,    /* pixels of floor on both sides: with less it is a scrap of a painted wall */
    HEADINGS = 16 /* in half a turn */
};
/* Each of two kinds of line has this share at least, and the thick are this many times as wide. */
#define LEAST_SHARE 0.1
#define LEAST_RATIO 2.2

typedef struct {
    const Mask *walls;
    Point center;
    Cell at;
    double width;
    size_t order; /* in which it was taken */
} Sample;

typedef LIST(Sample) Samples;

static bool is_wall(const Mask *walls, int x, int y) {
    return mask_has(walls, x, y);
}

/* The shortest way across, along a row, a column or a diagonal. */
static double width_at(const Mask *walls, Cell at) {
    static const Cell steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    double width = WIDEST;
    for (const Cell *step = steps; step < steps + LENGTH(steps); step++) {
        double unit = step->x && step->y ? M_SQRT2 : 1, length = unit;
        for (int side = -1; side <= 1; side += 2)
            for (int i = side;
                 length < width && is_wall(walls, at.x + i * step->x, at.y + i * step->y);
                 i += side)
                length += unit;
        width = MIN(width, length);
    }
    return width;
}

static bool is_clear(const Mask *walls, int y, int from) {
    Run run = {MAX(from, 0), MIN(from + CLEAR, walls->width)};
    return mask_find(walls, y, run, true) == run.to;
}

/* A row meets a line once however wide it is, so lines count by their length. */
static bool sample_part(Pool *pool, const Part *part, const Mask *walls, int stride,
                        Samples *samples) {
    for (Scan scan = scan_annulus(walls, part->sheet->center, part->maze); scan_next(&scan);)
        for (Run rest = scan.run; scan.y % stride == stride / 2;) {
            int from = mask_find(walls, scan.y, rest, true);
            if (from == rest.to)
                break;
            rest.from = mask_find(walls, scan.y, (Run){from, rest.to}, false);
            if (!is_clear(walls, scan.y, from - CLEAR) || !is_clear(walls, scan.y, rest.from))
                continue;
            Sample sample = {walls,
                             part->sheet->center,
                             {(from + rest.from) / 2, scan.y},
                             .order = samples->count};
            sample.width = width_at(walls, sample.at);
            if (sample.width < WIDEST && !PUSH(pool, *samples, sample))
                return false;
        }
    return true;
}

/* oblique_share picks samples by their place, and not every qsort keeps equal ones in order. */
static int by_width(const void *a, const void *b) {
    const Sample *first = a, *second = b;
    return first->width != second->width ? COMPARE(first->width, second->width)
                                         : COMPARE(first->order, second->order);
}

/* A line runs the way in which it goes on farthest. */
static bool is_oblique(const Sample *sample) {
    Point from = cell_center(sample->at);
    int longest = 0, farthest = (int)MAX(16, 6 * sample->width);
    double heading = 0;
    for (int i = 0; i < HEADINGS; i++) {
        Point step = polar(ORIGIN, 1, 0.5 * i / HEADINGS);
        int length = 0;
        for (int side = -1; side <= 1; side += 2)
            for (int at = side;
                 abs(at) <= farthest &&
                 is_wall(sample->walls, (int)(from.x + at * step.x), (int)(from.y + at * step.y));
                 at += side)
                length++;
        heading = length > longest ? 0.5 * i / HEADINGS : heading;
        longest = MAX(longest, length);
    }
    double quarters = 4 * (heading - angle_of(sample->center, from));
    return fabs(quarters - round(quarters)) > 0.2;
}

/* Otsu's method on the logarithms: how many of the sorted samples are the thin ones. */
static size_t count_thin(const Samples *samples) {
    double all = 0, thin = 0, best = 0, count = (double)samples->count;
    size_t split = 0;
    for (size_t i = 0; i < samples->count; i++)
        all += log(samples->items[i].width + 1);
    for (size_t i = 1; i < samples->count; i++) {
        thin += log(samples->items[i - 1].width + 1);
        double apart = (all - thin) / (count - (double)i) - thin / (double)i;
        double score = (double)i * (count - (double)i) * apart * apart;
        split = score > best ? i : split;
        best = MAX(best, score);
    }
    return split;
}

static double oblique_share(const Sample *samples, size_t count) {
    double tried = 0, oblique = 0;
    for (size_t i = 0; i < count; i += count / 200 + 1, tried++)
        oblique += is_oblique(&samples[i]);
    return oblique / MAX(tried, 1);
}

static Widths summarize(const Samples *samples) {
    const Sample *sorted = samples->items;
    size_t count = samples->count, thin = count_thin(samples), hairlines = 0;
    while (hairlines < count && sorted[hairlines].width <= 1)
        hairlines++;
    double median = sorted[count / 2].width;
    Widths widths = {median, median, (double)hairlines / (double)count, 0, 0};
    double thin_width = sorted[thin / 2].width;
    double thick_width = sorted[thin + (count - thin) / 4].width;
    if ((double)MIN(thin, count - thin) < LEAST_SHARE * (double)count ||
        thick_width < LEAST_RATIO * MAX(thin_width, 1.8))
        return widths;
    double divide = sqrt((thin_width + 1.5) * (thick_width - 1));
    /* Under 4 px a disc of whole pixels is a cross, which fits in a slanting line of 2 px. */
    divide = thick_width >= 5 ? MAX(divide, 4) : divide;
    return (Widths){thick_width, thin_width, widths.hairlines, divide, oblique_share(sorted, thin)};
}

static bool sample_parts(Pool *pool, const Parts *parts, bool faint, Samples *samples) {
    double radius = 0;
    for (size_t i = 0; i < parts->count; i++)
        radius = MAX(radius, parts->items[i].maze.outer);
    /* Faint lines may be few and short. */
    int stride = faint ? 1 : (int)(2 * radius / ROWS) + 1;
    for (const Part *part = parts->items; part < parts->items + parts->count; part++) {
        const Mask *lines = faint ? &part->sheet->faint_lines : &part->sheet->walls;
        if (lines->words && !annulus_is_empty(part->maze) &&
            !sample_part(pool, part, lines, stride, samples))
            return false;
    }
    return true;
}

bool widths_measure(Pool *pool, const Parts *parts, Widths *widths) {
    SCOPED Pool scratch = pool_scratch(pool);
    Samples samples = {0};
    bool ok = sample_parts(&scratch, parts, false, &samples);
    *widths = (Widths){.usual = 1, .narrow = 1, .hairlines = 1};
    if (ok && samples.count > 0) {
        qsort(samples.items, samples.count, sizeof *samples.items, by_width);
        *widths = summarize(&samples);
    }
    return ok;
}

bool faint_lines_oblique(Pool *pool, const Parts *parts, double *share) {
    enum { LEAST_SAMPLES = 100 };
    SCOPED Pool scratch = pool_scratch(pool);
    Samples samples = {0};
    bool ok = sample_parts(&scratch, parts, true, &samples);
    *share = samples.count >= LEAST_SAMPLES ? oblique_share(samples.items, samples.count) : 0;
    return ok;
}
