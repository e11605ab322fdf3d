/* How a design is painted and handed over. Traits mix freely wherever a person could still read
 * the result. Lengths are in pixels of the finished picture. */
#pragma once

#include "samples/draw/paint.h"
#include "support/text.h"
#include "tests/styles/chance.h"

typedef enum {
    BY_INIT,
    BY_FILE,
    FLAT,
    SPRITES,
    ON_BOARD, /* under sprites, with a rim of its own */
    DISC,     /* the first sprite has no hole */
    FRAME,    /* the outermost lane of a flat picture stays put */

    HAIRLINES,
    THIN_LINES,
    MEDIUM_LINES,
    THICK_LINES,
    ALIASED,

    BLACK_ON_WHITE,
    DARK_ON_LIGHT,
    COLORED,
    GRAY_ON_WHITE,
    LIGHT_ON_DARK,
    DARK_ON_NOTHING,
    WHITE_ON_NOTHING,
    HALF_OPAQUE,

    SHARED_WALLS,
    THIN_RIMS,
    THICK_RIMS,
    UNEQUAL_RIMS,
    CORRIDOR,
    CRACKS,

    PETALS,
    STAR, /* covers the very centre */
    ROUTE,
    MARKERS,
    TINTED,
    TEXTURED,
    SHADOWS,
    STAINED_GLASS,
    LEAVES,
    TABS,

    ENLARGED,
    REDUCED,
    JPEG,
    TIGHT,
    LOPSIDED,

    CLEARANCE,
    MASKS,
    CUTS_STATED,
    THINNEST_STATED,
    TABS_UNDER,
    TABS_OVER,
    RADII_ON_EDGES,
    NO_RULE,
    WALL_RULE,
    FLOOR_RULE,
    OPAQUE_RULE,

    /* From here on the pixels do not say, and a doubt is the right response. */
    ONE_PIXEL_RIMS,
    STALE_MASK,
    PINHOLE,
    OFF_CENTER,
    CUT_IN_RIM,
    TRAIT_COUNT
} Trait;

typedef enum { TINT_BY_LANE, TINT_BY_SECTOR, TINT_ACROSS, TINT_KINDS } Tinting;
typedef enum { NEAREST, BILINEAR, BICUBIC } Filter;

typedef struct {
    bool has[TRAIT_COUNT];
    double line;    /* the width of every wall but rims */
    double rims[2]; /* inside a seam and outside it */
    double lane, door, corridor, crack, clearance;
    double lead, pane; /* of stained glass */
    double tab;        /* how far one sticks out */
    double shadow;     /* the share of light that it takes */
    Paint ink, paper, tint, pen;
    double opacity; /* of the ink */
    Tinting tinting;
    double scale; /* painted pixels to a finished one */
    Filter filter;
    int quality; /* of a JPEG */
} Style;

/* All but the colour rule, which is chosen once the picture is there to look at. */
Style style_choose(Random *random);
void style_describe(const Style *style, Text *words);
const char *trait_name(Trait trait);

static inline bool style_is_on_nothing(const Style *style) {
    return style->has[DARK_ON_NOTHING] || style->has[WHITE_ON_NOTHING] || style->has[HALF_OPAQUE];
}

static inline bool style_is_undecidable(const Style *style) {
    for (int trait = ONE_PIXEL_RIMS; trait < TRAIT_COUNT; trait++)
        if (style->has[trait])
            return true;
    return style->has[TABS] && !style->has[TABS_OVER] && !style->has[TABS_UNDER];
}

static inline double style_thinnest(const Style *style) {
    return MIN(style->line,
               style->has[SHARED_WALLS] ? style->line : MIN(style->rims[0], style->rims[1]));
}
