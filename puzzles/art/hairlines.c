#include "puzzles/art/hairlines.h"

#include "puzzles/art/holes.h"
#include "puzzles/art/shapes.h"
#include "puzzles/art/tone.h"
#include "support/platform/processor.h"

#include <string.h>

enum {
    REACH = 3, /* of a cross-section, on each side of its pixel */
    ROWS = 2 * REACH + 1,
    LEAST_DIP = 14,     /* in tones */
    SHORTEST_WALL = 7,  /* in pixels: less is a speck, or noise */
    SHORTEST_FAINT = 12 /* likewise */
};
/* In pixels of the wall's colour. */
#define THINNEST_WALL 0.27
#define THINNEST_FAINT 0.08
/* A wider dip is a pale stroke and no hairline, unless it goes this much of the way to wall. */
#define WIDEST_HAIRLINE 2.3
#define DEEP 0.55

/* A way to cut across a line. The floor beside it is looked for `near` and `far` steps away. */
typedef struct {
    int dx, dy, near, far;
} Direction;

static const Direction DIRECTIONS[] = {{1, 0, 2, 3}, {0, 1, 2, 3}, {1, 1, 2, 2}, {1, -1, 2, 2}};

typedef struct {
    const Picture *picture;
    const Rule *rule;
    const Mask *walls;
    const uint8_t *rows[ROWS]; /* tones; the middle row is `y` */
    int y;
    Mask thin, faint; /* the middles of lines, `thin` with those that the rule matches */
    bool found_thin, found_faint; /* that it does not */
} Search;

static int tone(const Search *search, int x, Direction way, int steps) {
    return search->rows[REACH + steps * way.dy][x + steps * way.dx];
}

/* Sets `bit` where the tones dip. It has no branches, so that the compiler vectorises it. */
static inline void mark_dips(const Search *search, Run run, Direction way, int bit,
                             uint8_t *restrict dips) {
    const uint8_t *at[ROWS];
    for (int steps = -REACH; steps <= REACH; steps++)
        at[REACH + steps] = search->rows[REACH + steps * way.dy] + steps * way.dx;
    const uint8_t *before[] = {at[REACH - 1], at[REACH - way.near], at[REACH - way.far]};
    const uint8_t *after[] = {at[REACH + 1], at[REACH + way.near], at[REACH + way.far]};
    for (int x = run.from; x < run.to; x++) {
        uint8_t here = at[REACH][x];
        uint8_t left = MAX(before[1][x], before[2][x]), right = MAX(after[1][x], after[2][x]);
        uint8_t ground = MIN(left, right), next = MIN(before[0][x], after[0][x]);
        uint8_t depth = MAX(ground, here) - here;
        dips[x] |= (uint8_t)(-((depth >= LEAST_DIP) & (here <= next)) & bit);
    }
}

typedef struct {
    double ink;   /* the line's width, were it of the wall's colour */
    double depth; /* the share of the way from floor to wall */
    Pixel ground;
} Section;

/* False unless there is floor on both sides. */
static bool cut_across(const Search *search, int x, Direction way, Section *section) {
    int ground = UINT8_MAX + 1, lighter = 0;
    for (int side = -1; side <= 1; side += 2) {
        bool far = tone(search, x, way, side * way.far) > tone(search, x, way, side * way.near);
        int steps = side * (far ? way.far : way.near);
        int at_x = x + steps * way.dx, at_y = search->y + steps * way.dy;
        if (!mask_holds(search->walls, at_x, at_y))
            continue;
        if (mask_get(search->walls, at_x, at_y))
            return false;
        lighter = MAX(lighter, tone(search, x, way, steps));
        if (tone(search, x, way, steps) < ground) {
            ground = tone(search, x, way, steps);
            section->ground = *picture_at(search->picture, at_x, at_y);
        }
    }
    /* JPEG and sharpening leave a dip beside any step between two floors. */
    if (ground > lighter || ground - tone(search, x, way, 0) < LEAST_DIP + (lighter - ground) / 4)
        return false;
    /* A `floor` rule does not say how far away the wall's colour is. */
    double contrast = search->rule->matches_floor ? 200 : ground;
    int dip = 0;
    for (int steps = 1 - way.far; steps < way.far; steps++)
        dip += MAX(ground - tone(search, x, way, steps), 0);
    section->ink = dip * (way.dx && way.dy ? M_SQRT2 : 1) / contrast;
    section->depth = (ground - tone(search, x, way, 0)) / contrast;
    return true;
}

/* The narrowest cross-section is the one at right angles to the line. */
static void weigh_dip(Search *search, int x, int directions) {
    Section line = {.ink = INFINITY};
    Section section;
    for (size_t i = 0; i < LENGTH(DIRECTIONS); i++)
        if (directions >> i & 1 && cut_across(search, x, DIRECTIONS[i], &section) &&
            section.ink < line.ink)
            line = section;
    if (isinf(line.ink) || line.ink < THINNEST_FAINT)
        return;
    if (mask_get(search->walls, x, search->y)) {
        mask_set(&search->thin, x, search->y);
    } else if (has_wall_hue(search->rule, *picture_at(search->picture, x, search->y),
                            line.ground)) {
        bool is_thin = line.ink >= THINNEST_WALL &&
                       (line.ink <= WIDEST_HAIRLINE * line.depth || line.depth >= DEEP);
        if (is_thin)
            mask_set(&search->thin, x, search->y);
        mask_set(&search->faint, x, search->y);
        search->found_thin |= is_thin;
        search->found_faint = true;
    }
}

VECTORIZED static void search_run(Search *search, Run run, uint8_t *dips) {
    memset(dips + run.from, 0, run.to - run.from + sizeof(uint64_t));
    for (size_t i = 0; i < LENGTH(DIRECTIONS); i++)
        mark_dips(search, run, DIRECTIONS[i], 1 << i, dips);
    for (int x = run.from; x < run.to; x += sizeof(uint64_t)) {
        uint64_t any;
        memcpy(&any, dips + x, sizeof any);
        for (int i = 0; any && i < (int)sizeof any; i++)
            if (dips[x + i])
                weigh_dip(search, x + i, dips[x + i]);
    }
}

/* Beyond the picture is floor. That is only assumed where a rim may touch its edge, or else a
 * screenshot's border would be a wall. */
static Run searched_run(const Picture *picture, Point center, int y, Run run) {
    double room = picture_room(picture, center) + 1;
    double height = y + 0.5 - center.y;
    double half = fabs(height) < room ? sqrt(room * room - height * height) : 0;
    Run within = {(int)(center.x - half), (int)ceil(center.x + half)};
    if (y >= REACH && y < picture->height - REACH)
        within = (Run){MIN(within.from, REACH), MAX(within.to, picture->width - REACH)};
    return (Run){MAX(run.from, within.from), MIN(run.to, within.to)};
}

static bool search_annulus(Pool *scratch, Search *search, Point center, Annulus annulus) {
    const Picture *picture = search->picture;
    size_t stride = picture->width + 2 * (size_t)REACH;
    uint8_t *tones = NEW(scratch, uint8_t, (ROWS + 1) * stride);
    uint8_t *dips = NEW(scratch, uint8_t, picture->width + sizeof(uint64_t));
    if (!tones || !dips)
        return false;
    memset(tones, UINT8_MAX, (ROWS + 1) * stride);
    int next_row = 0;
    for (Scan scan = scan_annulus(search->walls, center, annulus); scan_next(&scan);) {
        Run run = searched_run(picture, center, scan.y, scan.run);
        if (run.from >= run.to)
            continue;
        int last_row = MIN(scan.y + REACH, picture->height - 1);
        for (next_row = MAX(next_row, scan.y - REACH); next_row <= last_row; next_row++)
            tones_of(picture_at(picture, 0, next_row), picture->width, search->rule,
                     tones + next_row % ROWS * stride + REACH);
        for (int row = 0, y = scan.y - REACH; row < ROWS; row++, y++)
            search->rows[row] = tones + (y < 0 || y > last_row ? ROWS : y % ROWS) * stride + REACH;
        search->y = scan.y;
        search_run(search, run, dips);
    }
    return true;
}

/* Where a line meets another its tones no longer dip, and it stops a pixel short. */
static bool join_to_walls(Pool *scratch, const Mask *walls, Mask *lines) {
    mask_remove(lines, walls);
    Mask both = *lines, near = *lines, slits;
    if (!mask_copy(scratch, &both) || !mask_copy(scratch, &near))
        return false;
    mask_add(&both, walls);
    if (!mask_slits(scratch, &both, 2, &slits) || !mask_thicken(scratch, &near, 2.5, 1))
        return false;
    mask_intersect(&slits, &near);
    mask_add(lines, &slits);
    return true;
}

static bool keep_lines(Pool *pool, Pool *scratch, Mask found, int shortest, const Mask *walls,
                       Mask *lines) {
    if (!mask_drop_short(scratch, &found, shortest) ||
        (mask_area(&found) > 0 && !join_to_walls(scratch, walls, &found)))
        return false;
    *lines = mask_area(&found) > 0 ? found : (Mask){0};
    return !lines->words || mask_copy(pool, lines);
}

bool hairlines_find(Pool *pool, const Picture *picture, const Rule *rule, Point center,
                    Annulus annulus, const Mask *walls, Hairlines *lines) {
    SCOPED Pool scratch = pool_scratch(pool);
    Search search = {.picture = picture, .rule = rule, .walls = walls};
    *lines = (Hairlines){0};
    bool ok = mask_new(&scratch, walls->width, walls->height, &search.thin) &&
              mask_new(&scratch, walls->width, walls->height, &search.faint) &&
              search_annulus(&scratch, &search, center, annulus) &&
              (!search.found_thin ||
               keep_lines(pool, &scratch, search.thin, SHORTEST_WALL, walls, &lines->thin)) &&
              (!search.found_faint ||
               keep_lines(pool, &scratch, search.faint, SHORTEST_FAINT, walls, &lines->faint));
    if (ok && lines->thin.words && lines->faint.words)
        mask_add(&lines->faint, &lines->thin);
    return ok;
}

static bool is_inked(const Picture *picture, const Rule *rule, int x, int y, double least) {
    int from = MAX(x - REACH, 0), count = MIN(x + REACH + 1, picture->width) - from;
    int here = 0, lightest = -1;
    Pixel ground = {0};
    for (int row = MAX(y - REACH, 0); row <= MIN(y + REACH, picture->height - 1); row++) {
        uint8_t tones[ROWS];
        tones_of(picture_at(picture, from, row), count, rule, tones);
        here = row == y ? tones[x - from] : here;
        for (int i = 0; i < count; i++)
            if (tones[i] > lightest) {
                lightest = tones[i];
                ground = *picture_at(picture, from + i, row);
            }
    }
    return lightest - here >= MAX(LEAST_DIP, least * lightest) &&
           has_wall_hue(rule, *picture_at(picture, x, y), ground);
}

bool find_inked_holes(Pool *pool, const Picture *picture, const Rule *rule, const Mask *walls,
                      int width, double least, Mask *holes) {
    Mask narrow;
    /* The ink may lie in a hole's mouth. */
    if (!holes_find(pool, walls, width, 3 * width, holes) || !pinholes_find(pool, walls, &narrow) ||
        !mask_gather(pool, holes, &narrow) || (holes->words && !mask_thicken(pool, holes, 1, 1)))
        return false;
    if (!holes->words)
        return true;
    mask_remove(holes, walls);
    for (Scan scan = scan_mask(holes); scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (!is_inked(picture, rule, x, scan.y, least))
                mask_clear(holes, x, scan.y);
    return true;
}
