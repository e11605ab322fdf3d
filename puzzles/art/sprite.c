#include "puzzles/art/sprite.h"

#include "puzzles/art/overhang.h"

/* A sprite's last pixels are ragged, and may carry its neighbour's colour. */
#define FRINGE 1.5
#define NARROWEST_MARGIN 1.25 /* of floor, between a rim and the sprite's edge */

/* The share of the sprite that is opaque wall, `from` to `to` pixels inside its band's end. */
static double rim_density(const Sheet *sprite, const Rule *rule, double end, int facing,
                          double from, double to) {
    Annulus annulus = between(end - facing * from, end - facing * to);
    double walls = mask_density(&sprite->walls, sprite->center, annulus);
    return rule->matches_floor ? walls - 1 + mask_density(&sprite->opaque, sprite->center, annulus)
                               : walls;
}

static double density_behind_fringe(const Sheet *sprite, const Rule *rule, double end, int facing) {
    return rim_density(sprite, rule, end, facing, FRINGE + 1, FRINGE + 2);
}

/* A pivot that is a little off makes a solid sprite's edge wobble. Under a `floor` rule the
 * transparent sliver would be wall, right across the doors. */
static double fringe_depth(const Sheet *sprite, double end, int facing) {
    for (int half_pixels = 0; half_pixels <= 5 * MAX(sprite->scale, 1); half_pixels++) {
        double depth = FRINGE + half_pixels / 2.0;
        Annulus annulus = between(end - facing * depth, end - facing * (depth + 1));
        if (mask_density(&sprite->opaque, sprite->center, annulus) == 1)
            return depth;
    }
    return FRINGE;
}

/* A sprite of bare walls has no colour to catch from a neighbour; and a hairline rim, which lies
 * wholly in the fringe, must not be ignored with it. */
static bool fringe_counts(const Sheet *sprite, const Rule *rule, double end, int facing) {
    Annulus edge = between(end, end - facing * 2 * FRINGE);
    double opaque = mask_density(&sprite->opaque, sprite->center, edge);
    double rim = rim_density(sprite, rule, end, facing, 0, FRINGE);
    return (!rule->matches_floor &&
            opaque - rim_density(sprite, rule, end, facing, 0, 2 * FRINGE) < 0.1) ||
           (rim > 0.1 && rim > 1.5 * density_behind_fringe(sprite, rule, end, facing));
}

/* Floor all round the rim is half of a corridor, which extending the rim would shut. */
static bool has_margin(const Sheet *sprite, const Rule *rule, double end, int facing) {
    Annulus margin = between(end, end - facing * NARROWEST_MARGIN);
    return mask_density(&sprite->opaque, sprite->center, margin) > 0.8 &&
           10 * rim_density(sprite, rule, end, facing, 0, NARROWEST_MARGIN) <
               density_behind_fringe(sprite, rule, end, facing);
}

Edge sprite_edge(const Puzzle *puzzle, const Sheets *sheets, int ring, double seam, int facing) {
    if (ring_is_shaped(sheets, ring))
        return plain_edge(seam);
    const Sheet *sprite = &sheets->sprites[ring];
    const Rule *rule = puzzle->rings[ring].rule;
    Annulus band = sheets->bands[ring];
    double end = band_end(band, facing);
    double depth = rule->matches_floor ? fringe_depth(sprite, end, facing) : FRINGE;
    Edge edge =
        extended_edge(end - facing * MIN(depth, (band.outer - band.inner) / 2), seam, facing);
    edge.cast = between(edge.copied, seam + facing * seam_overrun(puzzle));

    if (fringe_counts(sprite, rule, end, facing)) {
        edge.copied = end;
        edge.sampled = annulus_spanning(edge.sampled, between(end, end));
    } else if (has_margin(sprite, rule, end, facing)) {
        edge.copied = end;
        edge.sampled = between(end, end - facing * NARROWEST_MARGIN);
    }
    return edge;
}

static void clear_transparent(Layer *layer, const Sheet *sprite, Annulus annulus) {
    int dx = (int)lround(sprite->center.x - layer->center.x);
    int dy = (int)lround(sprite->center.y - layer->center.y);
    for (Scan scan = scan_annulus(&layer->walls, layer->center, annulus); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (!mask_has(&sprite->opaque, x + dx, scan.y + dy))
                mask_clear(&layer->walls, x, scan.y);
}

/* Under a `floor` rule all that is transparent is wall, beyond the sprite's picture too. The
 * exceptions are the ragged fringe and wherever another band overlaps. */
static void settle_transparent(Layer *art, const Puzzle *puzzle, const Sheets *sheets,
                               const Slice *slice) {
    const Sheet *sprite = &sheets->sprites[slice->ring];
    Annulus band = sheets->bands[slice->ring];
    int left = (int)lround(art->center.x - sprite->center.x);
    int top = (int)lround(art->center.y - sprite->center.y);
    for (Scan scan = scan_annulus(&art->walls, art->center, band); scan_next(&scan);) {
        bool beside = scan.y >= top && scan.y < top + sprite->walls.height;
        Run run = scan.run;
        mask_set_run(&art->walls, scan.y, (Run){run.from, beside ? MIN(run.to, left) : run.to});
        mask_set_run(&art->walls, scan.y, (Run){MAX(run.from, left + sprite->walls.width), run.to});
    }
    if (!annulus_is_empty(slice->inner.cast))
        clear_transparent(art, sprite, (Annulus){band.inner, slice->inner.cast.outer});
    if (!annulus_is_empty(slice->outer.cast))
        clear_transparent(art, sprite, (Annulus){slice->outer.cast.inner, band.outer});
    for (int other = 0; other < puzzle->ring_count; other++)
        if (other != slice->ring)
            clear_transparent(art, sprite,
                              (Annulus){MAX(band.inner, ring_extent(sheets, other).inner),
                                        MIN(band.outer, ring_extent(sheets, other).outer)});
}

static bool fill_band(Pool *scratch, Layer *layer, const Puzzle *puzzle, const Sheets *sheets,
                      const Slice *slice) {
    const Sheet *sprite = &sheets->sprites[slice->ring];
    Annulus band = sheets->bands[slice->ring];
    Layer art;
    if (!layer_new(scratch, slice->ring, sprite->center, band, 0, &art))
        return false;
    layer_copy(&art, band, &sprite->walls, sprite->center);
    if (puzzle->rings[slice->ring].rule->matches_floor)
        settle_transparent(&art, puzzle, sheets, slice);
    mask_close_corners(&art.walls);
    return slice_fill(scratch, layer, slice, &art.walls, art.center);
}

bool sprite_fill(Pool *scratch, Layer *layer, const Puzzle *puzzle, const Sheets *sheets,
                 const Slice *slice) {
    return (ring_is_shaped(sheets, slice->ring) ||
            fill_band(scratch, layer, puzzle, sheets, slice)) &&
           overhang_add_walls(scratch, puzzle, sheets, layer);
}

void sprites_show_board(const Puzzle *puzzle, const Sheets *sheets, Layer *outermost) {
    const Sheet *board = &sheets->board;
    double shown_to = 0;
    for (int ring = 0; board->picture.pixels && ring < puzzle->ring_count; ring++) {
        Annulus band = sheets->bands[ring];
        if (ring_is_shaped(sheets, ring)) {
            if (ring + 1 < puzzle->ring_count && !ring_is_shaped(sheets, ring + 1))
                band.outer = MIN(band.outer, sheets->bands[ring + 1].inner);
            band.inner = MAX(band.inner, shown_to);
            layer_copy(outermost, band, &board->walls, board->center);
        }
        shown_to = MAX(shown_to, band.outer);
    }
}
