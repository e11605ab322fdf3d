#include "puzzles/art/strokes.h"

#include "puzzles/art/histogram.h"
#include "puzzles/art/tone.h"

enum {
    FAINTEST = 20, /* in levels: less is grain */
    CLEAR_OF_EDGE = 2,
    RIM = 3 /* pixels of a ray, at a sprite's edge */
};

typedef struct {
    const Part *part;
    size_t first;
    int inner, length; /* in pixels */
} Ray;

typedef LIST(Ray) Rays;

/* A painted sprite that is not round fills only a part of its band. */
static Annulus maze_at(const Part *part, double angle) {
    const Outline *outline = &part->sheet->outline;
    Annulus maze =
        outline->is_solid && outline->is_shaped ? outline_at(outline, angle) : part->maze;
    maze = annulus_widened(annulus_is_empty(maze) ? part->maze : maze, RIM);
    return (Annulus){MAX(maze.inner, 0), maze.outer};
}

static bool cast_rays(Pool *pool, const Part *part, Rays *rays, Strokes *strokes) {
    for (int i = 0; i < STROKE_RAYS; i++) {
        double angle = (i + 0.37) / STROKE_RAYS;
        Annulus maze = maze_at(part, angle);
        Ray ray = {part, strokes->pixels.count, (int)maze.inner, (int)annulus_width(maze)};
        Point step = polar(ORIGIN, 1, angle), from = part->sheet->center;
        if (!PUSH(pool, *rays, ray) || !RESERVE(pool, strokes->pixels, (size_t)ray.length))
            return false;
        for (int at = 0; at < ray.length; at++)
            strokes->pixels.items[strokes->pixels.count++] =
                picture_sample(&part->sheet->picture, (Point){from.x + (maze.inner + at) * step.x,
                                                              from.y + (maze.inner + at) * step.y});
    }
    return true;
}

int ground_level(Ground ground, Pixel pixel) {
    if (ground == ON_NOTHING)
        return UINT8_MAX - pixel.a;
    int level = ground == ON_LIGHT ? lightness(pixel) : UINT8_MAX - lightness(pixel);
    return pixel_is_opaque(pixel) ? level : UINT8_MAX;
}

/* The share of some pixels that are dark. */
typedef struct {
    double dark, all;
} Share;

static void count_dark(const Pixel *pixels, int count, int below, Share *share) {
    for (int i = 0; i < count; i++) {
        share->all += pixel_is_opaque(pixels[i]);
        share->dark += pixel_is_opaque(pixels[i]) && lightness(pixels[i]) <= below;
    }
}

/* From 1 if all are light to -1 if all are dark. */
static double leaning(Share share) {
    return share.all > 0 ? 1 - 2 * share.dark / share.all : 0;
}

/* Dark is judged stretch by stretch, so that a dark floor is still light beside its walls. */
static void count_stretch(const Pixel *pixels, int count, Share *share) {
    int darkest = UINT8_MAX, lightest = 0;
    for (int i = 0; i < count; i++)
        if (pixel_is_opaque(pixels[i])) {
            darkest = MIN(darkest, lightness(pixels[i]));
            lightest = MAX(lightest, lightness(pixels[i]));
        }
    if (lightest - darkest > 2 * FAINTEST)
        count_dark(pixels, count, (darkest + lightest) / 2, share);
}

/* Walls take up less of a maze than floor does. Where that hardly tells, so does what is usually
 * one or the other: the middle and the corners of a flat picture, and the rim of a sprite. */
static Ground choose_ground(const Rays *rays, const Strokes *strokes) {
    const Pixel *all = strokes->pixels.items;
    Histogram levels = {0};
    for (size_t i = 0; i < strokes->pixels.count; i++)
        if (pixel_is_opaque(all[i]))
            histogram_add(&levels, lightness(all[i]));
    double margins = 2.0 * RIM * (double)rays->count;
    if (levels.total < 0.7 * ((double)strokes->pixels.count - margins))
        return ON_NOTHING;
    int split = histogram_split(&levels);
    Share maze = {0}, middle = {0}, corner = {0}, rim = {0};
    for (const Ray *ray = rays->items; ray < rays->items + rays->count; ray++) {
        const Pixel *pixels = all + ray->first;
        const Sheet *sheet = ray->part->sheet;
        int stretch = MIN((int)MAX(ray->part->maze.outer / 4, 48), ray->length);
        for (int at = 0; stretch > 0 && at + stretch <= ray->length; at += stretch)
            count_stretch(pixels + at, stretch, &maze);
        if (sheet->opaque.words && ray->length > 4 * RIM) {
            count_dark(pixels + ray->length - 2 * RIM - 1, RIM, split, &rim);
        } else if (ray->part->maze.inner == 0) {
            count_dark(pixels, ray->length / 10, split, &middle);
            count_dark(sheet->picture.pixels, 1, split, &corner);
        }
    }
    double light = 2.5 * leaning(maze) + 0.6 * leaning(middle) + 0.3 * leaning(corner) -
                   0.8 * leaning(rim) + 0.1;
    return light > 0 ? ON_LIGHT : ON_DARK;
}

/* Moves to the next peak (`sign` 1) or valley (-1), passing over mere grain. */
static int next_extreme(const int *levels, int count, int from, int sign) {
    int extreme = from;
    for (int at = from; at < count && sign * (levels[extreme] - levels[at]) < FAINTEST; at++)
        if (sign * (levels[at] - levels[extreme]) > 0)
            extreme = at;
    return extreme;
}

/* The last pixel before the steepest step from a valley to a peak. */
static int steepest_edge(const int *levels, int valley, int peak) {
    int step = peak > valley ? 1 : -1, edge = valley;
    for (int at = valley; at != peak; at += step)
        if (levels[at + step] - levels[at] > levels[edge + step] - levels[edge])
            edge = at;
    return edge;
}

/* The same for the first that is steep at all: a dark floor may lie before a light one. */
static int first_edge(const int *levels, int valley, int peak) {
    int step = peak > valley ? 1 : -1, last = steepest_edge(levels, valley, peak), edge = valley;
    while (3 * (levels[edge + step] - levels[edge]) < levels[last + step] - levels[last])
        edge += step;
    while (edge != last &&
           levels[edge + 2 * step] - levels[edge + step] > levels[edge + step] - levels[edge])
        edge += step;
    return edge;
}

static bool add_stroke(Pool *pool, Ray ray, const int *levels, const int *extremes,
                       Strokes *strokes) {
    const Pixel *pixels = strokes->pixels.items + ray.first;
    int before = extremes[0], valley = extremes[1], after = extremes[2];
    int from = steepest_edge(levels, valley, before), to = steepest_edge(levels, valley, after);
    int ground = levels[before] < levels[after] ? before : after;
    Stroke stroke = {
        .core = pixels[levels[(from + to) / 2] == levels[valley] ? (from + to) / 2 : valley],
        .beside = {pixels[MAX(first_edge(levels, valley, before) - CLEAR_OF_EDGE, before)],
                   pixels[MIN(first_edge(levels, valley, after) + CLEAR_OF_EDGE, after)]},
        .ground = pixels[ground],
        .depth = levels[ground] - levels[valley],
        .width = to - from + 1,
        .radius = ray.inner + (from + to) / 2};
    for (int at = from + CLEAR_OF_EDGE; at <= to - CLEAR_OF_EDGE; at++)
        if (!PUSH(pool, strokes->inside, pixels[at]))
            return false;
    return PUSH(pool, strokes->list, stroke);
}

static bool follow_ray(Pool *pool, Ray ray, Strokes *strokes) {
    const Pixel *pixels = strokes->pixels.items + ray.first;
    int *levels = NEW(pool, int, ray.length + 1);
    if (!levels)
        return false;
    for (int at = 0; at < ray.length; at++)
        levels[at] = ground_level(strokes->ground, pixels[at]);
    for (int peak = next_extreme(levels, ray.length, 0, 1);;) {
        int valley = next_extreme(levels, ray.length, peak, -1);
        int next = next_extreme(levels, ray.length, valley, 1);
        if (MIN(levels[peak], levels[next]) - levels[valley] < FAINTEST)
            break;
        if (!add_stroke(pool, ray, levels, (int[]){peak, valley, next}, strokes))
            return false;
        peak = next;
    }
    pool_drop(pool, levels);
    return true;
}

bool strokes_find(Pool *pool, const Parts *parts, Strokes *strokes) {
    Rays rays = {0};
    *strokes = (Strokes){0};
    for (const Part *part = parts->items; part < parts->items + parts->count; part++)
        if (!annulus_is_empty(part->maze) && !cast_rays(pool, part, &rays, strokes))
            return false;
    strokes->ground = choose_ground(&rays, strokes);
    for (size_t i = 0; i < rays.count; i++)
        if (!follow_ray(pool, rays.items[i], strokes))
            return false;
    return true;
}
