#include "puzzles/art/band.h"

#include "puzzles/art/edges.h"
#include "puzzles/art/regions.h"
#include "puzzles/art/units.h"

enum {
    LARGEST_SPECK = 64, /* pixels */
    SPECK_TO_ART = 50,  /* and this many times smaller than the sprite's largest piece */
    SLACK = 2           /* pixels by which typed radii may be off */
};

/* How far a band may pass the picture's edge: in pixels, or as a share of the way to that edge. */
#define OVERSHOOT 16.0
#define OVERSHOOT_SHARE 0.05

typedef struct {
    size_t area;
    Annulus extent;
} Piece;

/* Pixels that touch by a corner count as one piece, or a hairline would be a row of specks. */
static Piece *find_pieces(Pool *pool, const Sheet *sprite, uint32_t *count) {
    Mask joined = sprite->opaque;
    if (!mask_copy(pool, &joined))
        return NULL;
    mask_close_corners(&joined);

    Regions regions;
    if (!regions_find(pool, &joined, sprite->center, EVERYWHERE, true, &regions))
        return NULL;
    Piece *pieces = NEW(pool, Piece, regions.count);
    for (size_t i = 0; pieces && i < regions.strips.count; i++) {
        Strip strip = regions.strips.items[i];
        Piece *piece = &pieces[strip.region];
        if (piece->area == 0)
            *piece = (Piece){.extent = EMPTY_ANNULUS};
        piece->area += strip.run.to - strip.run.from;
        piece->extent =
            annulus_spanning(piece->extent, run_extent(sprite->center, strip.y, strip.run));
    }
    *count = regions.count;
    return pieces;
}

static Annulus span_of(const Piece *pieces, uint32_t count, bool with_specks) {
    size_t largest = 0;
    for (uint32_t i = 0; i < count; i++)
        largest = MAX(largest, pieces[i].area);
    Annulus band = EMPTY_ANNULUS;
    for (uint32_t i = 0; i < count; i++)
        if (with_specks || pieces[i].area > MIN(LARGEST_SPECK, largest / SPECK_TO_ART))
            band = annulus_spanning(band, pieces[i].extent);
    /* An annulus leaves out its outer circle, and a sprite that covers its pivot is a disc. */
    return (Annulus){band.inner < 1 ? 0 : band.inner - 1e-6, band.outer + 1e-6};
}

static bool measure(Pool *pool, const Sheet *sprite, Annulus *extent, Annulus *with_specks) {
    SCOPED Pool scratch = pool_scratch(pool);
    uint32_t count = 0;
    const Piece *pieces = find_pieces(&scratch, sprite, &count);
    if (pieces) {
        *extent = span_of(pieces, count, false);
        *with_specks = span_of(pieces, count, true);
    }
    return pieces != NULL;
}

static bool check_inside_board(Error *error, const Puzzle *puzzle, const Ring *ring,
                               const Sheet *board) {
    double room = picture_room(&board->picture, board->center);
    return ring->outer <= room + MAX(OVERSHOOT, OVERSHOOT_SHARE * room) ||
           REFUSE(error, ring->source,
                  "%s has the outer radius %g, but the picture ends %g %s from `center`; check "
                  "both (`radii` are not diameters)",
                  ring->label, in_units(puzzle, ring->outer), in_units(puzzle, room),
                  units_name(puzzle->pixels_per_unit));
}

static bool check_size(Error *error, const Puzzle *puzzle, const Ring *ring, Annulus extent) {
    double unit = puzzle->pixels_per_unit;
    return extent.outer <= MAX_PICTURE_SIDE * 0.75 ||
           FAIL(error, RINGPROOF_OVER_LIMIT, ring->source,
                "%s reaches %g %s from its pivot, over the limit of %g; check `pivot` and "
                "`radii`",
                ring->label, units_rounded(unit, extent.outer), units_name(unit),
                units_rounded(unit, MAX_PICTURE_SIDE * 0.75));
}

bool band_find(Pool *pool, const Puzzle *puzzle, const Ring *ring, Sheet *sheet, Annulus *band) {
    *band = (Annulus){ring->inner, ring->outer};
    if (!ring->sprite.path)
        return check_inside_board(pool->error, puzzle, ring, sheet);
    Annulus with_specks = *band;
    Outline *outline = &sheet->outline;
    if ((!ring->has_radii && !measure(pool, sheet, band, &with_specks)) ||
        !check_size(pool->error, puzzle, ring, *band) ||
        !outline_measure(pool, &sheet->picture, &sheet->opaque, sheet->center, *band, ring->scale,
                         outline))
        return false;
    outline->with_specks = with_specks;
    if (ring->has_radii)
        outline->body = *band;
    *band = outline_band(outline);
    return true;
}

/* Bare walls that stick out of the last circular wall may be the spokes of an outer corridor. They
 * are tabs only if the neighbour begins at that wall. */
static void find_bare_tabs(Sheets *sheets, int inner) {
    const Outline *within = &sheets->sprites[inner].outline;
    const Outline *around = &sheets->sprites[inner + 1].outline;
    Annulus *bands = &sheets->bands[inner];
    Annulus crack = {within->rays ? within->body.outer : bands[0].outer,
                     around->rays ? around->body.inner : bands[1].inner};
    double gap = crack.outer - crack.inner;
    if (gap > -LEAST_OVERLAP && gap <= WIDEST_CRACK + MEASURING_SLACK) {
        bands[0].outer = crack.inner;
        bands[1].inner = crack.outer;
    }
}

bool bands_settle(Error *error, const Puzzle *puzzle, Sheets *sheets) {
    for (int i = 0; i + 1 < puzzle->ring_count; i++)
        find_bare_tabs(sheets, i);
    const Annulus *bands = sheets->bands;
    double unit = puzzle->pixels_per_unit;
    for (int i = 1; i < puzzle->ring_count; i++)
        if (bands[i].outer < bands[i - 1].outer - SLACK &&
            bands[i].inner < bands[i - 1].inner + SLACK)
            return REFUSE(error, puzzle->rings[i].source,
                          "%s (radii %g to %g) lies inside %s (%g to %g); list the rings "
                          "from the centre outwards",
                          puzzle->rings[i].label, units_rounded(unit, bands[i].inner),
                          units_rounded(unit, bands[i].outer), puzzle->rings[i - 1].label,
                          units_rounded(unit, bands[i - 1].inner),
                          units_rounded(unit, bands[i - 1].outer));
    return true;
}
