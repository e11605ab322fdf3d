#include "puzzles/art/art.h"

#include "puzzles/art/edges.h"
#include "puzzles/art/gates.h"
#include "puzzles/art/profile.h"
#include "puzzles/art/spots.h"

/* No edge puts wall farther than this beyond its seam. */
#define EDGE_REACH 4.0

static void copy_annulus(Layer *layer, Annulus annulus, const Mask *source, Point center) {
    int dx = (int)lround(center.x - layer->center.x);
    int dy = (int)lround(center.y - layer->center.y);
    for (Scan scan = scan_annulus(&layer->walls, layer->center, annulus); scan_next(&scan);)
        mask_add_run(&layer->walls, scan.y, scan.run, source, dx, dy);
}

static void clear_transparent(Layer *layer, const Sheet *sprite, Annulus annulus) {
    int dx = (int)lround(sprite->center.x - layer->center.x);
    int dy = (int)lround(sprite->center.y - layer->center.y);
    for (Scan scan = scan_annulus(&layer->walls, layer->center, annulus); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (!mask_holds(&sprite->opaque, x + dx, scan.y + dy) ||
                !mask_get(&sprite->opaque, x + dx, scan.y + dy))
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
                              (Annulus){MAX(band.inner, sheets->bands[other].inner),
                                        MIN(band.outer, sheets->bands[other].outer)});
}

static bool extend(Pool *scratch, Layer *layer, const Mask *source, Point center, Edge edge) {
    Profile profile;
    if (annulus_is_empty(edge.sampled))
        return true;
    if (!profile_take(scratch, source, center, edge.sampled, edge.cast.inner, &profile))
        return false;
    profile_cast(&profile, &layer->walls, layer->center, edge.cast);
    return true;
}

static bool fill_from(Pool *scratch, Layer *layer, const Slice *slice, const Mask *source,
                      Point center) {
    copy_annulus(layer, (Annulus){slice->inner.copied, slice->outer.copied}, source, center);
    return extend(scratch, layer, source, center, slice->inner) &&
           extend(scratch, layer, source, center, slice->outer);
}

static bool fill_from_sprite(Pool *scratch, Layer *layer, const Puzzle *puzzle,
                             const Sheets *sheets, const Slice *slice) {
    const Sheet *sprite = &sheets->sprites[slice->ring];
    Annulus band = sheets->bands[slice->ring];
    Layer art;
    if (!layer_new(scratch, slice->ring, sprite->center, band, 0, &art))
        return false;
    copy_annulus(&art, band, &sprite->walls, sprite->center);
    if (puzzle->rings[slice->ring].rule->matches_floor)
        settle_transparent(&art, puzzle, sheets, slice);
    mask_close_corners(&art.walls);
    return fill_from(scratch, layer, slice, &art.walls, art.center);
}

static bool fill(Pool *pool, Layer *layer, const Puzzle *puzzle, const Sheets *sheets,
                 const Slice *slice) {
    const Sheet *board = &sheets->board;
    Pool scratch = pool_scratch(pool);
    bool ok = true;
    if (slice->ring != BOARD && puzzle->rings[slice->ring].sprite.path)
        ok = fill_from_sprite(&scratch, layer, puzzle, sheets, slice);
    else if (board->picture.pixels)
        ok = fill_from(&scratch, layer, slice, &board->walls, board->center);
    pool_free(&scratch);
    return ok;
}

/* Endless floor ends where the walker is clear of every band. */
static bool new_outermost(Pool *pool, const Puzzle *puzzle, const Sheet *board, double inner,
                          Layers *layers, Layer *layer) {
    Point center = board->center;
    layers->width = board->picture.width;
    layers->height = board->picture.height;
    if (!board->picture.pixels) {
        int half = (int)ceil(inner + 2 * clearance_radius(puzzle->clearance) + 4 * EDGE_REACH);
        layers->width = layers->height = 2 * half;
        center = (Point){half, half};
    }
    return layer_new_outermost(pool, layers->width, layers->height, center, inner, layer);
}

static bool add_layer(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, const Slice *slice,
                      int threads, Layers *layers) {
    const Sheet *sheet = sheet_of_ring(sheets, slice->ring);
    Annulus band = {slice->inner.seam, slice->outer.seam};
    double spare = EDGE_REACH + clearance_radius(puzzle->clearance);
    Layer layer;
    bool made = isinf(band.outer)
                    ? new_outermost(pool, puzzle, sheet, band.inner, layers, &layer)
                    : layer_new(pool, slice->ring, sheet->center, band, spare, &layer);
    if (!made || !fill(pool, &layer, puzzle, sheets, slice) ||
        !mask_thicken(pool, &layer.walls, clearance_radius(puzzle->clearance), threads))
        return false;
    layer.shares_outer_wall = slice->shares_outer_wall;
    layer_finish(&layer);
    return PUSH(pool, layers->list, layer);
}

static bool hosts_gate(const Layers *layers, int layer) {
    for (size_t i = 0; i < layers->gates.count; i++)
        if (layers->gates.items[i].host == layer)
            return true;
    return false;
}

static void drop_layer(Layers *layers, int layer) {
    layers->list.count--;
    for (size_t i = layer; i < layers->list.count; i++)
        layers->list.items[i] = layers->list.items[i + 1];
    layers->start.layer -= layers->start.layer > layer;
    layers->goal.layer -= layers->goal.layer > layer;
    for (size_t i = 0; i < layers->keys.count; i++)
        layers->keys.items[i].layer -= layers->keys.items[i].layer > layer;
    for (size_t i = 0; i < layers->gates.count; i++)
        layers->gates.items[i].host -= layers->gates.items[i].host > layer;
}

/* A gap of bare floor adds nothing, and would only crowd the seam between its neighbours. */
static void drop_bare_gaps(Layers *layers) {
    for (int i = (int)layers->list.count - 2; i > 0; i--)
        if (layers->list.items[i].ring == BOARD && annulus_is_empty(layers_span(layers, i)) &&
            !hosts_gate(layers, i))
            drop_layer(layers, i);
}

bool art_layers(Pool *pool, Puzzle *puzzle, const Sheets *sheets, int threads, Notes *readings,
                Layers *layers) {
    *layers = (Layers){0};
    Slices slices;
    if (!slices_plan(pool, puzzle, sheets, readings, &slices))
        return false;
    for (size_t i = 0; i < slices.count; i++)
        if (!add_layer(pool, puzzle, sheets, &slices.items[i], threads, layers))
            return false;
    if (!spots_place(pool, puzzle, sheets, layers) ||
        !gates_place(pool, puzzle, sheets->board.center, threads, layers))
        return false;
    drop_bare_gaps(layers);
    return true;
}
