/* Most mazes are drawn in one ink, on floors of any colour: the rule then names the ink, with a
 * tolerance that stops well short of the darkest floor. Painted walls have no one colour, and the
 * rule names the floor's. */
#include "puzzles/art/guess.h"

#include "puzzles/art/histogram.h"
#include "puzzles/art/sort.h"
#include "puzzles/art/strokes.h"
#include "puzzles/art/suspects.h"
#include "puzzles/art/tone.h"

/* Shares: of the strokes that one ink must explain, and of their insides that it may miss. */
#define ONE_INK 0.6
#define MOST_MISSED 0.25
/* The share of the light pixels that one floor colour must explain. */
#define ONE_FLOOR 0.8

enum {
    EVEN_INK = 16,       /* levels by which the middles of its strokes may differ */
    LEAST_CONTRAST = 48, /* between a wall and any floor, in levels */
    LEAST_TOLERANCE = 48 /* that leaving out marks may lead to */
};

typedef struct {
    Color core, ground;
    int width, depth;
    int faintest; /* the lightest level of a stroke that is more than a ripple or a shadow */
} Usual;

static Pixel as_pixel(Color color) {
    return (Pixel){color.rgb[0], color.rgb[1], color.rgb[2], UINT8_MAX};
}

static Usual usual_stroke(const Strokes *strokes) {
    const Stroke *first = strokes->list.items, *end = first + strokes->list.count;
    Histogram depths = {0}, widths = {0}, levels = {0};
    ColorHistogram cores = {0}, grounds = {0};
    for (const Stroke *stroke = first; stroke < end; stroke++)
        histogram_add(&depths, stroke->depth);
    int least_depth = histogram_percentile(&depths, 0.9) * 2 / 5;
    for (const Stroke *stroke = first; stroke < end; stroke++) {
        if (stroke->depth < least_depth)
            continue;
        colors_add(&cores, stroke->core);
        if (pixel_is_opaque(stroke->ground))
            colors_add(&grounds, stroke->ground);
        histogram_add(&widths, MIN(stroke->width, LEVELS - 1));
        histogram_add(&levels, ground_level(strokes->ground, stroke->core) + stroke->depth / 2);
    }
    return (Usual){colors_median(&cores), colors_median(&grounds),
                   histogram_percentile(&widths, 0.5), histogram_percentile(&depths, 0.75),
                   histogram_percentile(&levels, 0.5)};
}

/* No pixel of a thin line need show its ink in full, so it is taken as strong as it can be. */
static Color strongest_ink(Color core, Color ground) {
    double stretch = INFINITY;
    for (int i = 0; i < 3; i++) {
        int step = core.rgb[i] - ground.rgb[i];
        if (step != 0)
            stretch = MIN(stretch, ((step < 0 ? 0.0 : UINT8_MAX) - ground.rgb[i]) / step);
    }
    for (int i = 0; i < 3 && !isinf(stretch); i++)
        core.rgb[i] = (uint8_t)lround(ground.rgb[i] + stretch * (core.rgb[i] - ground.rgb[i]));
    return core;
}

static int split_levels(const Strokes *strokes) {
    Histogram levels = {0};
    for (size_t i = 0; i < strokes->pixels.count; i++)
        if (pixel_is_opaque(strokes->pixels.items[i]))
            histogram_add(&levels, ground_level(strokes->ground, strokes->pixels.items[i]));
    return histogram_split(&levels);
}

/* Leaves and stones are strokes too, but they lie close together on the walls themselves. */
static bool is_textured(const Strokes *strokes) {
    enum { CLOSE = 14 }; /* pixels of wall to a stroke */
    int split = split_levels(strokes);
    size_t dark = 0, on_dark = 0;
    for (size_t i = 0; i < strokes->pixels.count; i++)
        dark += ground_level(strokes->ground, strokes->pixels.items[i]) <= split;
    for (size_t i = 0; i < strokes->list.count; i++)
        on_dark += ground_level(strokes->ground, strokes->list.items[i].ground) <= split;
    return on_dark * CLOSE > dark && dark > strokes->pixels.count / 5;
}

/* Whether strokes that the ink misses make circles, as walls of another colour do. A solution line
 * may go far round too, so a vivid colour needs a circle that is all but whole, or two nearly so.
 */
static bool has_other_walls(const Strokes *strokes, Usual usual, Color ink) {
    enum { BINS = 512 };
    int dull[BINS + 1] = {0}, vivid[BINS + 1] = {0}, step = 2, vivid_circles = 0;
    for (size_t i = 0; i < strokes->list.count; i++)
        step = MAX(step, strokes->list.items[i].radius / BINS + 1);
    for (size_t i = 0; i < strokes->list.count; i++) {
        Stroke stroke = strokes->list.items[i];
        if (color_distance(stroke.core, ink.rgb) > ink.tolerance &&
            stroke.depth >= usual.depth / 2 &&
            (stroke.width > 2 || !is_of_ink(stroke.core, stroke.ground, ink)))
            (chroma(stroke.core) > VIVID ? vivid : dull)[stroke.radius / step]++;
    }
    for (int bin = 0; bin < BINS; bin++) {
        if (dull[bin] + dull[bin + 1] > STROKE_RAYS / 2 ||
            vivid[bin] + vivid[bin + 1] > STROKE_RAYS * 9 / 10)
            return true;
        if (vivid[bin] + vivid[bin + 1] > STROKE_RAYS * 4 / 5) {
            vivid_circles++;
            bin++;
        }
    }
    return vivid_circles >= 2;
}

typedef enum { PLAIN_INK, SHADED_INK, NO_ONE_INK } Inking;

static Inking guess_ink(const Strokes *strokes, Color *ink) {
    Usual usual = usual_stroke(strokes);
    Color strongest = strongest_ink(usual.core, usual.ground);
    *ink = usual.width <= 2 ? strongest : usual.core;
    Histogram cores = {0}, floors = {0};
    int core_level = ground_level(strokes->ground, as_pixel(usual.core));
    double counted = 0;
    for (size_t i = 0; i < strokes->list.count; i++) {
        Stroke stroke = strokes->list.items[i];
        /* Grain makes strokes too, on the floor and within walls. */
        if (ground_level(strokes->ground, stroke.core) > usual.faintest ||
            ground_level(strokes->ground, stroke.ground) <
                MIN(usual.faintest, core_level + LEAST_CONTRAST))
            continue;
        counted++;
        if (!is_of_ink(stroke.core,
                       pixel_is_opaque(stroke.ground) ? stroke.ground : as_pixel(usual.ground),
                       strongest))
            continue;
        histogram_add(&cores, color_distance(stroke.core, ink->rgb));
        for (int side = 0; side < 2; side++)
            if (pixel_is_opaque(stroke.beside[side]) &&
                ground_level(strokes->ground, stroke.beside[side]) >=
                    MIN(usual.faintest, core_level + LEAST_CONTRAST / 2))
                histogram_add(&floors, color_distance(stroke.beside[side], ink->rgb));
    }
    /* Halfway from a line's middle to the floor is its edge. An uneven floor needs more room. */
    double darkest = histogram_percentile(&floors, 0.08),
           floor = histogram_percentile(&floors, 0.6);
    double reach = (1 + histogram_percentile(&cores, 0.5) / MAX(floor, 1)) / 2;
    ink->tolerance = (uint8_t)(darkest * MIN(reach, darkest > 0.85 * floor ? 0.85 : 0.6));

    double missed = 0;
    for (size_t i = 0; i < strokes->inside.count; i++)
        missed += color_distance(strokes->inside.items[i], ink->rgb) > ink->tolerance;
    if (is_textured(strokes) || has_other_walls(strokes, usual, *ink) ||
        cores.total <= ONE_INK * counted)
        return NO_ONE_INK;
    /* An even ink with more beside it is a wall and its shadow. */
    bool is_shaded = usual.width >= 6 && missed > MOST_MISSED * (double)strokes->inside.count &&
                     histogram_percentile(&cores, 0.75) > EVEN_INK;
    return is_shaded ? SHADED_INK : PLAIN_INK;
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

static Color guess_floor(const Strokes *strokes) {
    const Pixel *first = strokes->pixels.items, *end = first + strokes->pixels.count;
    Histogram distances = {0};
    ColorHistogram floors = {0};
    int split = split_levels(strokes);
    for (const Pixel *pixel = first; pixel < end; pixel++)
        if (pixel_is_opaque(*pixel) && ground_level(strokes->ground, *pixel) > split)
            colors_add(&floors, *pixel);
    Color floor = colors_median(&floors);
    for (const Pixel *pixel = first; pixel < end; pixel++)
        if (pixel_is_opaque(*pixel))
            histogram_add(&distances, color_distance(*pixel, floor.rgb));
    floor.tolerance = (uint8_t)valley_below(&distances, histogram_split(&distances));
    return floor;
}

static bool is_one_floor(const Strokes *strokes, Color floor) {
    int split = split_levels(strokes);
    double light = 0, matched = 0;
    for (size_t i = 0; i < strokes->pixels.count; i++) {
        Pixel pixel = strokes->pixels.items[i];
        if (pixel_is_opaque(pixel) && ground_level(strokes->ground, pixel) > split) {
            light++;
            matched += color_distance(pixel, floor.rgb) <= floor.tolerance;
        }
    }
    return matched > ONE_FLOOR * light;
}

/* Of the first picture that has any under this rule. */
static bool look_for_marks(Pool *pool, const Parts *parts, const Rule *rule, Marks *marks) {
    *marks = (Marks){0};
    for (size_t i = 0; i < parts->count && !marks->pixels.words; i++) {
        const Part *part = &parts->items[i];
        const Picture *picture = &part->sheet->picture;
        Mask walls;
        if (annulus_is_empty(part->maze))
            continue;
        if (!mask_new(pool, picture->width, picture->height, &walls))
            return false;
        sort_pixels(picture, rule, part->sheet->center, part->annulus, &walls);
        if (!find_marks(pool, picture, &walls, marks))
            return false;
    }
    return true;
}

/* The colour of the vivid lines that the ink leaves out, if there are more than a few. */
static Color missed_pen(const Strokes *strokes, Color ink) {
    ColorHistogram pens = {0};
    for (size_t i = 0; i < strokes->list.count; i++) {
        Stroke stroke = strokes->list.items[i];
        if (chroma(stroke.core) > VIVID && stroke.depth > LEAST_CONTRAST &&
            color_distance(stroke.core, ink.rgb) > ink.tolerance &&
            !is_of_ink(stroke.core, stroke.ground, ink))
            colors_add(&pens, stroke.core);
    }
    Color pen = colors_median(&pens);
    pen.tolerance = pens.channels[0].total > 0.02 * (double)strokes->list.count;
    return pen;
}

/* JPEG drains thin lines of their colour, and thick ones then look like another ink. */
static bool keeps_strokes(const Strokes *strokes, Color ink, int tolerance) {
    size_t before = 0, after = 0;
    for (size_t i = 0; i < strokes->list.count; i++) {
        int distance = color_distance(strokes->list.items[i].core, ink.rgb);
        before += distance <= ink.tolerance;
        after += distance <= tolerance;
    }
    return tolerance >= LEAST_TOLERANCE && 5 * after >= 3 * before;
}

/* Under sprites that are bare walls, `opaque` would make a wall of the whole board. */
static bool has_painted_board(const Parts *parts) {
    const Part *first = parts->items;
    return first->ring == BOARD && annulus_is_empty(first->maze) &&
           pixel_is_opaque(first->sheet->picture.pixels[0]) &&
           pixel_is_opaque(*picture_at(&first->sheet->picture, (int)first->sheet->center.x,
                                       (int)first->sheet->center.y));
}

static bool guess(Pool *scratch, const Parts *parts, Rule *rule, Color *color, Color *pen) {
    Strokes strokes;
    Marks marks;
    if (!strokes_find(scratch, parts, &strokes))
        return false;
    *rule = (Rule){.colors = {color, 1, 1}};
    if (strokes.ground == ON_NOTHING || strokes.list.count == 0) {
        *color = usual_stroke(&strokes).core;
        color->tolerance = UINT8_MAX / 2;
        if (has_painted_board(parts))
            color->tolerance =
                color_distance(parts->items[0].sheet->picture.pixels[0], color->rgb) / 2;
        else
            rule->colors.count = 0;
    } else {
        Inking inking = guess_ink(&strokes, color);
        Color floor = guess_floor(&strokes);
        rule->matches_floor =
            inking == NO_ONE_INK || (inking == SHADED_INK && is_one_floor(&strokes, floor));
        if (rule->matches_floor) {
            *color = floor;
            return true;
        }
    }
    *pen = rule->colors.count > 0 ? missed_pen(&strokes, *color) : *pen;
    if (!look_for_marks(scratch, parts, rule, &marks))
        return false;
    int tolerance = (int)(0.6 * color_distance(as_pixel(marks.pen), color->rgb));
    if (marks.pixels.words && keeps_strokes(&strokes, *color, tolerance)) {
        *pen = (Color){{marks.pen.rgb[0], marks.pen.rgb[1], marks.pen.rgb[2]}, 1};
        color->tolerance = (uint8_t)MIN(color->tolerance, tolerance);
        rule->colors.count = 1;
    }
    return true;
}

bool rule_guess(Pool *pool, const Parts *parts, Rule *rule, Color *pen) {
    SCOPED Pool scratch = pool_scratch(pool);
    Color *color = NEW(pool, Color, 1);
    *pen = (Color){0};
    return color && guess(&scratch, parts, rule, color, pen);
}
