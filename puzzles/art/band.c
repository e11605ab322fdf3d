#include "puzzles/art/band.h"

#include "puzzles/art/regions.h"

enum {
    LARGEST_SPECK = 64, /* pixels */
    SPECK_TO_ART = 50,  /* and this many times smaller than the sprite's largest piece */
    SLACK = 2           /* pixels by which typed radii may be off */
};

typedef struct {
    size_t area;
    Annulus extent;
    int x, y;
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
            *piece = (Piece){.extent = EMPTY_ANNULUS, .x = strip.run.from, .y = strip.y};
        piece->area += strip.run.to - strip.run.from;
        piece->extent =
            annulus_spanning(piece->extent, run_extent(sprite->center, strip.y, strip.run));
    }
    *count = regions.count;
    return pieces;
}

static Annulus span_without_specks(const Piece *pieces, uint32_t count) {
    size_t largest = 0;
    for (uint32_t i = 0; i < count; i++)
        largest = MAX(largest, pieces[i].area);
    Annulus band = EMPTY_ANNULUS;
    for (uint32_t i = 0; i < count; i++)
        if (pieces[i].area > MIN(LARGEST_SPECK, largest / SPECK_TO_ART))
            band = annulus_spanning(band, pieces[i].extent);
    /* An annulus leaves out its outer circle, and a sprite that covers its pivot is a disc. */
    return (Annulus){band.inner < 1 ? 0 : band.inner - 1e-6, band.outer + 1e-6};
}

static bool warn_of_specks(Pool *pool, Puzzle *puzzle, const Ring *ring, const Piece *pieces,
                           uint32_t count, Annulus band) {
    const Piece *first = NULL;
    size_t strays = 0;
    for (uint32_t i = 0; i < count; i++)
        if (pieces[i].extent.inner < band.inner - 1 || pieces[i].extent.outer > band.outer + 1) {
            first = first ? first : &pieces[i];
            strays++;
        }
    return !first || notes_add(pool, &puzzle->warnings, ring->sprite.source,
                               "ignored %zu stray speck%s outside the band of %s (radii %.0f to "
                               "%.0f), the first at [%d, %d]; erase specks or give `radii`",
                               strays, strays == 1 ? "" : "s", ring->label, band.inner, band.outer,
                               first->x, first->y);
}

static bool measure(Pool *pool, Puzzle *puzzle, const Ring *ring, const Sheet *sprite,
                    Annulus *band) {
    Pool scratch = pool_scratch(pool);
    uint32_t count = 0;
    const Piece *pieces = find_pieces(&scratch, sprite, &count);
    if (pieces)
        *band = span_without_specks(pieces, count);
    bool ok = pieces && warn_of_specks(pool, puzzle, ring, pieces, count, *band);
    pool_free(&scratch);
    return ok;
}

static bool check_inside_board(Error *error, const Ring *ring, const Sheet *board) {
    Point center = board->center;
    double room = MIN(MIN(center.x, board->picture.width - center.x),
                      MIN(center.y, board->picture.height - center.y));
    return ring->outer <= room + SLACK ||
           REFUSE(error, ring->source,
                  "%s has the outer radius %g, but the picture ends %g px from `center`; check "
                  "both (`radii` are not diameters)",
                  ring->label, ring->outer, room);
}

bool band_find(Pool *pool, Puzzle *puzzle, const Ring *ring, const Sheet *sheet, Annulus *band) {
    *band = (Annulus){ring->inner, ring->outer};
    if (!ring->sprite.path)
        return check_inside_board(pool->error, ring, sheet);
    if (!ring->has_radii && !measure(pool, puzzle, ring, sheet, band))
        return false;
    return band->outer <= MAX_PICTURE_SIDE * 0.75 ||
           FAIL(pool->error, RINGPROOF_OVER_LIMIT, ring->source,
                "%s reaches %.0f px from its pivot, over the limit of %.0f; check `pivot` and "
                "`radii`",
                ring->label, band->outer, MAX_PICTURE_SIDE * 0.75);
}

bool bands_check_order(Error *error, const Puzzle *puzzle, const Annulus *bands) {
    for (int i = 1; i < puzzle->ring_count; i++)
        if (bands[i].outer < bands[i - 1].outer - SLACK &&
            bands[i].inner < bands[i - 1].inner + SLACK)
            return REFUSE(error, puzzle->rings[i].source,
                          "%s (radii %.0f to %.0f) lies inside %s (%.0f to %.0f); list the rings "
                          "from the centre outwards",
                          puzzle->rings[i].label, bands[i].inner, bands[i].outer,
                          puzzle->rings[i - 1].label, bands[i - 1].inner, bands[i - 1].outer);
    return true;
}
