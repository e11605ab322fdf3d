#include "puzzles/art/art.h"

#include "puzzles/art/board_rim.h"
#include "puzzles/art/cover.h"
#include "puzzles/art/gates.h"
#include "puzzles/art/overhang.h"
#include "puzzles/art/slices.h"
#include "puzzles/art/spots.h"
#include "puzzles/art/sprite.h"
#include "support/tasks.h"

/* No edge puts wall farther than this beyond its seam. */
#define EDGE_REACH 4.0

static bool fill(Pool *pool, Layer *layer, const Puzzle *puzzle, const Sheets *sheets,
                 const Slice *slice) {
    const Sheet *board = &sheets->board;
    SCOPED Pool scratch = pool_scratch(pool);
    bool ok = true;
    if (slice->ring != BOARD && puzzle->rings[slice->ring].sprite.path)
        ok = sprite_fill(&scratch, layer, puzzle, sheets, slice);
    else if (board->picture.pixels)
        ok = slice_fill(&scratch, layer, slice, &board->walls, board->center) &&
             (slice->ring != BOARD || board_rim_add(&scratch, puzzle, sheets, layer));
    if (isinf(layer->band.outer))
        sprites_show_board(puzzle, sheets, layer);
    return ok;
}

/* Endless floor ends where the walker is clear of every band. */
static bool new_outermost(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, double inner,
                          Layers *layers, Layer *layer) {
    const Sheet *board = &sheets->board;
    Point center = board->center;
    layers->width = board->picture.width;
    layers->height = board->picture.height;
    if (!board->picture.pixels) {
        double farthest = inner;
        for (int ring = 0; ring < puzzle->ring_count; ring++)
            farthest = MAX(farthest, ring_extent(sheets, ring).outer);
        int half = (int)ceil(farthest + 2 * clearance_radius(puzzle->clearance) + 4 * EDGE_REACH);
        layers->width = layers->height = 2 * half;
        center = (Point){half, half};
    }
    return layer_new_outermost(pool, layers->width, layers->height, center, inner, layer);
}

typedef struct {
    const Puzzle *puzzle;
    const Sheets *sheets;
    Slices slices;
    Layers *made; /* by slice: its layer, and the underlays that were split from it */
} Maker;

static bool make_layer(Pool *pool, const void *context, size_t index) {
    const Maker *maker = context;
    const Puzzle *puzzle = maker->puzzle;
    const Sheets *sheets = maker->sheets;
    const Slice *slice = &maker->slices.items[index];
    Layers *layers = &maker->made[index];
    const Sheet *sheet = sheet_of_ring(sheets, slice->ring);
    Annulus band = {slice->inner.seam, slice->outer.seam};
    double spare = EDGE_REACH + clearance_radius(puzzle->clearance);
    if (slice->ring != BOARD)
        spare += MAX(ring_extent(sheets, slice->ring).outer - band.outer, 0);
    Layer layer;
    bool made = isinf(band.outer)
                    ? new_outermost(pool, puzzle, sheets, band.inner, layers, &layer)
                    : layer_new(pool, slice->ring, sheet->center, band, spare, &layer);
    if (!made || !fill(pool, &layer, puzzle, sheets, slice) ||
        !cover_split(pool, puzzle, sheets, &layer, layers) ||
        !layer_thicken(pool, &layer, puzzle->clearance, 1))
        return false;
    layer.shares_outer_wall = slice->shares_outer_wall;
    layer.is_shaped = ring_is_shaped(sheets, slice->ring);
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

bool art_layers(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int threads,
                Readings *readings, Layers *layers) {
    *layers = (Layers){0};
    Maker maker = {.puzzle = puzzle, .sheets = sheets};
    threads = sheets_threads(puzzle, sheets, threads);
    if (!slices_plan(pool, puzzle, sheets, threads, readings, &maker.slices) ||
        !(maker.made = NEW(pool, Layers, maker.slices.count)) ||
        !tasks_run(pool, threads, maker.slices.count, make_layer, &maker))
        return false;
    for (const Layers *made = maker.made; made < maker.made + maker.slices.count; made++) {
        layers->width = made->width;
        layers->height = made->height;
        if (!APPEND(pool, layers->list, made->list) ||
            !APPEND(pool, layers->underlays, made->underlays))
            return false;
    }
    if (!spots_place(pool, puzzle, sheets, layers) ||
        !gates_place(pool, puzzle, sheets, threads, layers))
        return false;
    drop_bare_gaps(layers);
    return true;
}
