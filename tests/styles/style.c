#include "tests/styles/style.h"

#include <math.h>

static const char *const NAMES[TRAIT_COUNT] = {
    [BY_INIT] = "by init",
    [BY_FILE] = "by file",
    [FLAT] = "flat",
    [SPRITES] = "sprites",
    [ON_BOARD] = "board",
    [DISC] = "hub on a sprite",
    [FRAME] = "fixed frame",
    [HAIRLINES] = "hairlines",
    [THIN_LINES] = "thin lines",
    [MEDIUM_LINES] = "medium lines",
    [THICK_LINES] = "thick lines",
    [ALIASED] = "aliased",
    [BLACK_ON_WHITE] = "black on white",
    [DARK_ON_LIGHT] = "dark on light",
    [COLORED] = "coloured",
    [GRAY_ON_WHITE] = "grey on white",
    [LIGHT_ON_DARK] = "light on dark",
    [DARK_ON_NOTHING] = "dark on nothing",
    [WHITE_ON_NOTHING] = "white on nothing",
    [HALF_OPAQUE] = "half opaque",
    [SHARED_WALLS] = "shared walls",
    [THIN_RIMS] = "thin rims",
    [THICK_RIMS] = "thick rims",
    [UNEQUAL_RIMS] = "unequal rims",
    [CORRIDOR] = "corridor",
    [CRACKS] = "cracks",
    [PETALS] = "hub petals",
    [STAR] = "hub star",
    [ROUTE] = "solution line",
    [MARKERS] = "markers",
    [TINTED] = "tinted",
    [TEXTURED] = "textured",
    [SHADOWS] = "shadows",
    [STAINED_GLASS] = "glass",
    [LEAVES] = "leaves",
    [TABS] = "tabs",
    [ENLARGED] = "enlarged",
    [REDUCED] = "reduced",
    [JPEG] = "JPEG",
    [TIGHT] = "tight crop",
    [LOPSIDED] = "lopsided crop",
    [CLEARANCE] = "clearance",
    [MASKS] = "masks",
    [CUTS_STATED] = "cuts stated",
    [THINNEST_STATED] = "thinnest_wall stated",
    [TABS_UNDER] = "z puts tabs under",
    [TABS_OVER] = "z puts tabs over",
    [RADII_ON_EDGES] = "radii on wall edges",
    [NO_RULE] = "no rule",
    [WALL_RULE] = "wall rule",
    [FLOOR_RULE] = "floor rule",
    [OPAQUE_RULE] = "opaque rule",
    [ONE_PIXEL_RIMS] = "?1 px rims",
    [STALE_MASK] = "?stale mask",
    [PINHOLE] = "?pinhole",
    [OFF_CENTER] = "?centre off",
    [CUT_IN_RIM] = "?cut in a turning rim",
};

const char *trait_name(Trait trait) {
    return NAMES[trait];
}

/* Gives the trait with this probability, if it `fits` those chosen before. */
static bool maybe(Random *random, Style *style, Trait trait, bool fits, double probability) {
    return style->has[trait] = chance(random, probability) && fits;
}

static void choose_kind(Random *random, Style *style) {
    bool *has = style->has;
    bool unsure = chance(random, 0.05);
    if (unsure)
        has[ONE_PIXEL_RIMS + random_below(random, TRAIT_COUNT - ONE_PIXEL_RIMS)] = true;
    bool needs_flat = unsure && !has[STALE_MASK];
    bool needs_file = has[STALE_MASK] || has[OFF_CENTER] || has[CUT_IN_RIM];
    has[FLAT] = !maybe(random, style, SPRITES, !needs_flat, 0.35);
    has[BY_FILE] = !maybe(random, style, BY_INIT, !needs_file, 0.5);
    maybe(random, style, ON_BOARD, has[SPRITES], 0.55);
    maybe(random, style, FRAME, has[FLAT] && !has[CUT_IN_RIM], 0.2);
    maybe(random, style, STAINED_GLASS, !needs_flat, has[SPRITES] ? 0.15 : 0.04);
    maybe(random, style, MASKS, has[BY_FILE] && !unsure, has[STAINED_GLASS] ? 0.35 : 0.1);
    has[MASKS] |= has[STALE_MASK];
}

static void choose_colors(Random *random, Style *style) {
    static const struct {
        Trait trait;
        uint32_t ink, paper;
    } palettes[] = {
        {BLACK_ON_WHITE, 0x000000, 0xffffff},   {BLACK_ON_WHITE, 0x000000, 0xffffff},
        {BLACK_ON_WHITE, 0x000000, 0xffffff},   {BLACK_ON_WHITE, 0x111111, 0xfafafa},
        {DARK_ON_LIGHT, 0x1c1814, 0xf0e4c8},    {DARK_ON_LIGHT, 0x20242e, 0xd5dde6},
        {DARK_ON_LIGHT, 0x38281c, 0xe3cda4},    {DARK_ON_LIGHT, 0x262626, 0xc8c8c8},
        {COLORED, 0x2e7d32, 0xe8d9a8},          {COLORED, 0xc62828, 0xffffff},
        {COLORED, 0x1e4fc4, 0xfff3a0},          {COLORED, 0xff9a1f, 0x14224a},
        {GRAY_ON_WHITE, 0x969696, 0xffffff},    {LIGHT_ON_DARK, 0xffffff, 0x000000},
        {LIGHT_ON_DARK, 0xe8f0ff, 0x173a78},    {LIGHT_ON_DARK, 0xe6dfcf, 0x2b2b30},
        {DARK_ON_NOTHING, 0x000000, 0xffffff},  {DARK_ON_NOTHING, 0x22283a, 0xeee8d8},
        {DARK_ON_NOTHING, 0x000000, 0xdddddd},  {WHITE_ON_NOTHING, 0xffffff, 0x202020},
        {WHITE_ON_NOTHING, 0xffffff, 0x18283c}, {HALF_OPAQUE, 0x000000, 0xffffff},
        {HALF_OPAQUE, 0x1a1a30, 0xf4f0e6},
    };
    enum { DARK_INKS = 8 }; /* the first ones */
    int index = random_below(random, style->has[STAINED_GLASS] ? DARK_INKS : LENGTH(palettes));
    style->has[palettes[index].trait] = true;
    style->ink = rgb(palettes[index].ink);
    style->paper = rgb(palettes[index].paper);
    style->opacity = style->has[HALF_OPAQUE] ? uniform(random, 0.35, 0.65) : 1;
}

static double lightness(Paint paint) {
    return 0.3 * paint.r + 0.59 * paint.g + 0.11 * paint.b;
}

/* As strong as leaves the walls plain to see. */
static Paint choose_tint(Random *random, const Style *style) {
    static const uint32_t hues[] = {0x8030a0, 0x2070d0, 0x20a060, 0xe07020, 0xd03060, 0xc0b020};
    Paint hue = rgb(PICK(random, hues));
    Paint tint = mix(style->paper, hue, uniform(random, 0.3, 0.9));
    while (fabs(lightness(tint) - lightness(style->ink)) < 85)
        tint = mix(tint, style->paper, 0.1);
    return tint;
}

static void choose_floor(Random *random, Style *style) {
    static const uint32_t pens[] = {0xe62020, 0xff0000, 0x2060f0, 0x10b040, 0xff8000, 0xe020c0};
    const bool *has = style->has;
    bool plain = !has[STAINED_GLASS] && !has[GRAY_ON_WHITE];
    bool paper = plain && !style_is_on_nothing(style);
    bool dark_ink = has[BLACK_ON_WHITE] || has[DARK_ON_LIGHT];
    maybe(random, style, TINTED, paper && !has[COLORED], 0.2);
    maybe(random, style, TEXTURED, paper, 0.17);
    maybe(random, style, SHADOWS, dark_ink && !has[PINHOLE] && !has[ONE_PIXEL_RIMS], 0.2);
    maybe(random, style, ROUTE, plain && !has[COLORED] && !has[TINTED], 0.15);
    maybe(random, style, MARKERS, plain && !has[COLORED], has[ROUTE] ? 0.5 : 0.06);
    style->tint = choose_tint(random, style);
    style->tinting = (Tinting)random_below(random, TINT_KINDS);
    style->pen = rgb(PICK(random, pens));
    style->shadow = uniform(random, 0.25, has[TINTED] || has[STAINED_GLASS] ? 0.35 : 0.55);
}

static void choose_finish(Random *random, Style *style) {
    const bool *has = style->has;
    bool may_blur = !has[PINHOLE] && !has[ONE_PIXEL_RIMS];
    maybe(random, style, ALIASED, true, has[PINHOLE] ? 0.7 : 0.2);
    maybe(random, style, ENLARGED, may_blur, 0.1);
    maybe(random, style, REDUCED, may_blur && !has[ENLARGED], 0.1);
    maybe(random, style, JPEG, may_blur && has[FLAT] && !style_is_on_nothing(style), 0.22);
    maybe(random, style, TIGHT, !has[ON_BOARD] && !has[OFF_CENTER], 0.14);
    maybe(random, style, LOPSIDED, true, 0.18);
    style->scale = has[ENLARGED]  ? 1 / tenths(random, 1.3, 2)
                   : has[REDUCED] ? tenths(random, 1.2, 1.6)
                                  : 1;
    style->filter = has[ENLARGED] ? (Filter)random_below(random, 3)
                                  : (Filter)(BILINEAR + random_below(random, 2));
    style->quality = 55 + random_below(random, 40);
}

/* Below this a line would break up, or be lost in what lies round it. */
static double thinnest_fair_line(const Style *style) {
    const bool *has = style->has;
    double least = has[ALIASED] || has[JPEG] || has[TINTED] || has[TEXTURED] ? 1 : 0.5;
    if (has[GRAY_ON_WHITE] || has[HALF_OPAQUE] || has[ENLARGED])
        least = 1;
    if (has[SPRITES] || has[MASKS] || has[ONE_PIXEL_RIMS])
        least = 1.5;
    if (has[SHADOWS] || has[CUT_IN_RIM])
        least = 3;
    return has[ENLARGED] ? fmax(least, ceil(10 / style->scale) / 10 + 0.1) : least;
}

static void choose_lines(Random *random, Style *style) {
    static const double widths[][2] = {{0.5, 0.9}, {0.5, 0.9}, {1, 1},   {1, 2.4},
                                       {2, 2},     {2.5, 5},   {2.5, 5}, {5, 10}};
    bool *has = style->has;
    do {
        const double *range = PICK(random, widths);
        style->line = tenths(random, range[0], range[1]);
    } while (style->line < thinnest_fair_line(style));
    if (has[PINHOLE])
        style->line = tenths(random, 1, 2.4);
    if (has[STAINED_GLASS]) {
        style->lead = tenths(random, 1.2, 2.6);
        style->line = tenths(random, fmax(7, 3.8 * style->lead), 12);
        style->pane = uniform(random, 24, 44);
    }
    has[style->line < 1     ? HAIRLINES
        : style->line < 2.5 ? THIN_LINES
        : style->line < 5   ? MEDIUM_LINES
                            : THICK_LINES] = true;
}

static void choose_rims(Random *random, Style *style) {
    bool *has = style->has;
    double *rims = style->rims;
    if (has[ONE_PIXEL_RIMS]) {
        rims[0] = rims[1] = 1;
        return;
    }
    if (maybe(random, style, SHARED_WALLS, true, has[HAIRLINES] ? 0.9 : has[FLAT] ? 0.45 : 0.2))
        return;
    /* The step where one rim has a door must outlast the blur. */
    double least = has[ENLARGED] ? 2 / style->scale : has[JPEG] || has[REDUCED] ? 2 : 1.5;
    least = fmax(least, has[SHADOWS] ? 3 : 0);
    double most = least < 2.5 && chance(random, 0.4) ? 2.5 : 6;
    if (has[STAINED_GLASS])
        least = 0.85 * style->line, most = style->line;
    rims[0] = rims[1] = tenths(random, least, most);
    if (chance(random, 0.3))
        rims[1] = tenths(random, least, fmax(most, 6));
    has[UNEQUAL_RIMS] = rims[0] != rims[1];
    has[fmin(rims[0], rims[1]) <= 2.5 ? THIN_RIMS : THICK_RIMS] = true;
}

static void choose_widths(Random *random, Style *style) {
    bool *has = style->has;
    maybe(random, style, CLEARANCE, !has[PINHOLE], has[SHADOWS] ? 1 : 0.12);
    style->clearance = has[CLEARANCE] ? 4 + random_below(random, 13) : 0;
    double least = has[STAINED_GLASS] ? 22 : fmax(11, 1.5 * style->line);
    least = fmax(least, style->clearance + (has[STAINED_GLASS] ? 10 : 6));
    style->door = tenths(random, least, least + 6);
    style->lane = tenths(random, least + 4, least + 13);
    if (maybe(random, style, CORRIDOR, !has[STAINED_GLASS] && !has[ONE_PIXEL_RIMS], 0.09))
        style->corridor = style->clearance + tenths(random, 5, 12);
}

static void choose_ornaments(Random *random, Style *style) {
    const bool *has = style->has;
    bool has_room = !has[CLEARANCE] && !has[STAINED_GLASS];
    maybe(random, style, PETALS, has_room, has[CUT_IN_RIM] ? 0.7 : 0.14);
    maybe(random, style, STAR, has_room && !has[PETALS] && !has[MARKERS], 0.08);
    maybe(random, style, DISC, has[SPRITES] && !has[ON_BOARD], has[PETALS] || has[STAR] ? 1 : 0.3);

    bool tiles = has[SPRITES] && !has[SHARED_WALLS] && !style_is_on_nothing(style);
    bool dark_ink = has[BLACK_ON_WHITE] || has[DARK_ON_LIGHT];
    maybe(random, style, LEAVES, tiles && dark_ink, has[STAINED_GLASS] ? 0.5 : 0.2);
    if (maybe(random, style, TABS, tiles && !has[LEAVES] && !has[CORRIDOR] && !has[MASKS], 0.25))
        style->tab = style->rims[1] + tenths(random, 4, style->lane - 5);
    if (maybe(random, style, CRACKS, tiles && !has[TABS] && !has[ENLARGED], 0.15))
        style->crack = tenths(random, 0.5, 1.5);
}

static void choose_keys(Random *random, Style *style) {
    const bool *has = style->has;
    if (!has[BY_FILE])
        return;
    bool is_cut = has[FLAT] && !has[CUT_IN_RIM];
    maybe(random, style, RADII_ON_EDGES, is_cut && style->line >= 4, 0.35);
    /* `shared` would be a mistake where another cut grazes a wall. */
    bool grazes = has[RADII_ON_EDGES] || has[TIGHT] || has[CORRIDOR];
    maybe(random, style, CUTS_STATED, is_cut && !(has[SHARED_WALLS] && grazes), 0.25);
    maybe(random, style, THINNEST_STATED, has[STAINED_GLASS] && !has[MASKS], 0.5);
    maybe(random, style, TABS_OVER, has[TABS], 0.4);
    maybe(random, style, TABS_UNDER, has[TABS] && !has[TABS_OVER], 0.5);
}

Style style_choose(Random *random) {
    Style style = {0};
    choose_kind(random, &style);
    choose_colors(random, &style);
    choose_floor(random, &style);
    choose_finish(random, &style);
    choose_lines(random, &style);
    choose_rims(random, &style);
    choose_widths(random, &style);
    choose_ornaments(random, &style);
    choose_keys(random, &style);
    return style;
}

void style_describe(const Style *style, Text *words) {
    const double amounts[TRAIT_COUNT] = {[HAIRLINES] = style->line,
                                         [THIN_LINES] = style->line,
                                         [MEDIUM_LINES] = style->line,
                                         [THICK_LINES] = style->line,
                                         [THIN_RIMS] = style->rims[0],
                                         [THICK_RIMS] = style->rims[0],
                                         [UNEQUAL_RIMS] = style->rims[1],
                                         [CORRIDOR] = style->corridor,
                                         [CRACKS] = style->crack,
                                         [STAINED_GLASS] = style->lead,
                                         [TABS] = style->tab,
                                         [ENLARGED] = 1 / style->scale,
                                         [REDUCED] = style->scale,
                                         [JPEG] = style->quality,
                                         [CLEARANCE] = style->clearance};
    const char *comma = "";
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!style->has[trait])
            continue;
        text_format(words, "%s%s", comma, NAMES[trait]);
        if (amounts[trait] > 0)
            text_format(words, " %g", amounts[trait]);
        comma = ", ";
    }
}
