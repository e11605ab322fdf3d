#include "puzzles/art/walls.h"

#include "puzzles/art/hairlines.h"
#include "puzzles/art/shapes.h"
#include "puzzles/art/sort.h"
#include "puzzles/art/widths.h"
#include "support/tasks.h"

/* Shares of all lines. Where walls are drawn wider, a hairline is more likely a crack in the floor
 * than a wall. Walls run round the centre or towards it, and lines at random are oblique in 0.6. */
#define LINE_ART 0.15
#define OBLIQUE 0.4
/* The share of a pixel that the faintest hairline covers where it joins another. */
#define JOINT_INK 0.125

/* How many more closed cells there are with some lines than without. Walls leave ways through. */
enum { FEW_CELLS = 12, MANY_CELLS = 48 };

/* A knot is left where thin lines meet. */
static bool drop_thin_lines(Pool *pool, Mask *walls, double thinnest) {
    return mask_open(pool, walls, thinnest) && mask_drop_short(pool, walls, (int)(2.5 * thinnest));
}

static bool find_hairlines(Pool *pool, const Part *part, const Picture *picture, const Rule *rule,
                           const Mask *walls, Hairlines *found) {
    return hairlines_find(pool, picture, rule, part->sheet->center, part->annulus, walls, found);
}

static bool mend(Pool *pool, const Picture *picture, const Rule *rule, const Hairlines *found,
                 LineRule lines, Mask *walls) {
    if (lines.mends_hairlines && found->thin.words)
        mask_add(walls, &found->thin);
    if (lines.takes_faint && found->faint.words)
        mask_add(walls, &found->faint);
    Mask holes = {0};
    return (!lines.mends_hairlines ||
            find_inked_holes(pool, picture, rule, walls, SMALL_HOLE, JOINT_INK, &holes)) &&
           mask_gather(pool, walls, &holes);
}

bool walls_sort_again(Pool *pool, const Part *part, const Picture *picture, const Rule *rule,
                      LineRule lines, Mask *walls) {
    Hairlines found = {0};
    if (!mask_new(pool, picture->width, picture->height, walls))
        return false;
    sort_pixels(picture, rule, part->sheet->center, part->annulus, walls);
    if (lines.mends_hairlines && !find_hairlines(pool, part, picture, rule, walls, &found))
        return false;
    return mend(pool, picture, rule, &found, lines, walls) &&
           (lines.thinnest_wall < 2 || drop_thin_lines(pool, walls, lines.thinnest_wall));
}

/* Faint lines are floor, and thin ones wall. */
typedef enum { FAINT_LINES, THIN_LINES } LineKind;

static Mask *lines_of(Sheet *sheet, LineKind kind) {
    return kind == FAINT_LINES ? &sheet->faint_lines : &sheet->thin_lines;
}

/* The closed cells that there are with such lines and not without. */
static bool count_cells(Pool *pool, const Parts *parts, LineKind kind, double wall, int *cells) {
    /* Smaller gaps are flowers in a hedge. */
    int with = 0, without = 0, least = (int)MAX(wall * wall / 2, 16);
    for (const Part *part = parts->items; part < parts->items + parts->count; part++) {
        Sheet *sheet = part->sheet;
        Mask walls = sheet->walls;
        if (!lines_of(sheet, kind)->words || annulus_is_empty(part->maze))
            continue;
        if (!mask_copy(pool, &walls))
            return false;
        mask_add(&walls, lines_of(sheet, kind));
        if (!mask_count_gaps(pool, &walls, sheet->center, part->maze, least, &with))
            return false;
        mask_remove(&walls, lines_of(sheet, kind));
        if (!mask_count_gaps(pool, &walls, sheet->center, part->maze, least, &without))
            return false;
        pool_drop(pool, walls.words);
    }
    *cells = with - without;
    return true;
}

static void settle_lines(const Parts *parts, LineKind kind) {
    for (size_t i = 0; i < parts->count; i++)
        *lines_of(parts->items[i].sheet, kind) = (Mask){0};
}

/* The soft tips of walls are no lines. */
static bool keep_faint(Pool *pool, Pool *scratch, const Part *part, Mask lines) {
    enum { SHORTEST = 5 };
    if (!lines.words)
        return true;
    mask_remove(&lines, &part->sheet->walls);
    mask_keep_annulus(&lines, part->sheet->center, part->near);
    return mask_drop_short(scratch, &lines, SHORTEST) &&
           mask_gather(pool, &part->sheet->faint_lines, &lines);
}

static bool mend_part(Pool *pool, const Parts *parts, const Part *part, LineRule lines) {
    Sheet *sheet = part->sheet;
    SCOPED Pool scratch = pool_scratch(pool);
    Hairlines found;
    bool ok = find_hairlines(&scratch, part, &sheet->picture, part->rule, &sheet->walls, &found);
    part_trim(parts, part, &found.thin);
    part_trim(parts, part, &found.faint);
    return ok && mend(&scratch, &sheet->picture, part->rule, &found, lines, &sheet->walls) &&
           keep_faint(pool, &scratch, part, found.faint.words ? found.faint : found.thin);
}

static bool is_first_of_sheet(const Parts *parts, const Part *part) {
    return part == parts->items || part->sheet != parts->items[0].sheet;
}

/* Sheets are worked on side by side. The task of a sheet's first part does all its parts. */
typedef struct {
    const Parts *parts;
    LineRule lines;
} Sorter;

static bool belongs_to_task(const Parts *parts, const Part *part, size_t index) {
    return is_first_of_sheet(parts, &parts->items[index]) &&
           part->sheet == parts->items[index].sheet;
}

static bool sort_sheet(Pool *pool, const void *context, size_t index) {
    (void)pool;
    const Parts *parts = context;
    for (const Part *part = parts->items; part < parts->items + parts->count; part++)
        if (belongs_to_task(parts, part, index))
            sort_pixels(&part->sheet->picture, part->rule, part->sheet->center, part->annulus,
                        &part->sheet->walls);
    return true;
}

static bool mend_sheet(Pool *pool, const void *context, size_t index) {
    const Sorter *sorter = context;
    const Parts *parts = sorter->parts;
    for (const Part *part = parts->items; part < parts->items + parts->count; part++)
        if (belongs_to_task(parts, part, index) && !mend_part(pool, parts, part, sorter->lines))
            return false;
    return true;
}

/* Faint lines that run every way, or make a mesh, are cracks, paving or squared paper. */
static bool mend_hairlines(Pool *pool, const Parts *parts, LineRule lines, bool is_stated,
                           int threads, bool *is_patterned) {
    int cells = 0;
    double oblique = 0;
    if (!tasks_run(pool, threads, parts->count, mend_sheet, &(Sorter){parts, lines}))
        return false;
    if (!is_stated && (!faint_lines_oblique(pool, parts, &oblique) ||
                       (oblique < OBLIQUE && !count_cells(pool, parts, FAINT_LINES, 0, &cells))))
        return false;
    *is_patterned = oblique >= OBLIQUE || cells >= MANY_CELLS;
    if (is_stated || *is_patterned)
        settle_lines(parts, FAINT_LINES);
    return true;
}

static bool find_thin_lines(Pool *pool, const Parts *parts, double thinnest) {
    for (const Part *part = parts->items; part < parts->items + parts->count; part++) {
        Mask thick = part->sheet->walls;
        Mask *thin = &part->sheet->thin_lines;
        if (!is_first_of_sheet(parts, part))
            continue;
        *thin = thick;
        if (!mask_copy(pool, thin) || !mask_copy(pool, &thick) ||
            !drop_thin_lines(pool, &thick, thinnest))
            return false;
        mask_remove(thin, &thick);
        pool_drop(pool, thick.words);
    }
    return true;
}

static void take_out_thin_lines(const Parts *parts) {
    for (size_t i = 0; i < parts->count; i++)
        mask_remove(&parts->items[i].sheet->walls, &parts->items[i].sheet->thin_lines);
    settle_lines(parts, THIN_LINES);
    settle_lines(parts, FAINT_LINES);
}

/* Thin lines among thick ones are decoration if they run every way and close many cells. With only
 * one of those signs they stay walls, but may not be. */
static bool judge_thin_lines(Pool *pool, const Parts *parts, Widths widths, LineRule *lines) {
    int cells = 0;
    if (!find_thin_lines(pool, parts, widths.divide) ||
        !count_cells(pool, parts, THIN_LINES, widths.usual, &cells))
        return false;
    lines->thin_below = widths.divide;
    if (widths.oblique >= OBLIQUE && cells >= FEW_CELLS) {
        lines->thinnest_wall = widths.divide;
        lines->narrow_wall = widths.usual;
        take_out_thin_lines(parts);
        /* The thickest of them, or two side by side, may be left. */
        lines->thin_below = (widths.divide + widths.usual) / 2;
        return find_thin_lines(pool, parts, lines->thin_below);
    }
    if (widths.oblique < OBLIQUE && cells < MANY_CELLS)
        settle_lines(parts, THIN_LINES);
    return true;
}

bool walls_sort(Pool *pool, const Parts *parts, double thinnest_wall, int threads,
                LineRule *lines) {
    if (!tasks_run(pool, threads, parts->count, sort_sheet, parts))
        return false;
    settle_lines(parts, FAINT_LINES);
    Widths widths;
    if (!widths_measure(pool, parts, &widths))
        return false;
    bool is_stated = thinnest_wall >= 0, takes_all = is_stated && thinnest_wall < 1,
         is_patterned = false;
    *lines = (LineRule){.mends_hairlines = is_stated ? takes_all : widths.hairlines >= LINE_ART,
                        .takes_faint = takes_all,
                        .thinnest_wall = MAX(thinnest_wall, 0)};
    if ((thinnest_wall < 1 &&
         !mend_hairlines(pool, parts, *lines, is_stated, threads, &is_patterned)) ||
        (lines->mends_hairlines && !widths_measure(pool, parts, &widths)))
        return false;
    lines->usual_wall = widths.usual;
    lines->narrow_wall = MAX(widths.narrow, thinnest_wall);
    if (!is_stated && widths.divide > 0)
        return judge_thin_lines(pool, parts, widths, lines);
    /* Where the floor has a faint pattern, the rule may match scraps of it. */
    lines->thin_below = widths.usual / 3;
    if (!is_stated)
        return !is_patterned || lines->thin_below < 2 ||
               find_thin_lines(pool, parts, lines->thin_below);
    if (thinnest_wall < 2)
        return true;
    if (!find_thin_lines(pool, parts, thinnest_wall))
        return false;
    take_out_thin_lines(parts);
    return true;
}
