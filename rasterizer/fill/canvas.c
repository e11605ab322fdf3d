#include "rasterizer/fill/canvas.h"

#include <string.h>

static Cell tile_corner(const Canvas *canvas, uint32_t tile) {
    return (Cell){(int)(tile % canvas->columns) * TILE_SIDE,
                  (int)(tile / canvas->columns) * TILE_SIDE};
}

static Annulus tile_extent(const Canvas *canvas, uint32_t tile) {
    Point first = cell_center(tile_corner(canvas, tile));
    Point last = {first.x + TILE_SIDE - 1, first.y + TILE_SIDE - 1};
    Point center = canvas->center;
    Point nearest = {CLAMP(center.x, first.x, last.x), CLAMP(center.y, first.y, last.y)};
    Point farthest = {center.x - first.x > last.x - center.x ? first.x : last.x,
                      center.y - first.y > last.y - center.y ? first.y : last.y};
    return (Annulus){distance(center, nearest), distance(center, farthest)};
}

static bool note_on_tile(Pool *pool, Canvas *canvas, OnTile *on_tile, uint32_t tiled, int laid) {
    TileSlot tile_slot = {tiled, canvas->tiled_layers[tiled].slots++};
    if (laid == 0)
        on_tile->first = tile_slot;
    if (laid < 2)
        on_tile->second = tile_slot;
    on_tile->more += laid >= 2;
    return laid < 2 || PUSH(pool, canvas->more_slots, tile_slot);
}

static bool note_all_on_tile(Pool *pool, Canvas *canvas, uint32_t tile) {
    Annulus extent = tile_extent(canvas, tile);
    OnTile *on_tile = &canvas->on_tiles[tile];
    on_tile->more_at = canvas->more_slots.count;
    int laid = 0;
    for (int tiled = 0; tiled < canvas->tiled_count; tiled++)
        if (canvas->tiled_layers[tiled].side == 0 &&
            annuli_meet(extent, canvas->tiled_layers[tiled].cover) &&
            !note_on_tile(pool, canvas, on_tile, tiled, laid++))
            return false;
    return laid > 0 || note_on_tile(pool, canvas, on_tile, canvas->layers->list.count - 1, 0);
}

static TileSlot tile_slot_at(const Canvas *canvas, const OnTile *on_tile, uint32_t i) {
    return i == 0   ? on_tile->first
           : i == 1 ? on_tile->second
                    : canvas->more_slots.items[on_tile->more_at + i - 2];
}

bool canvas_lies_on(const Canvas *canvas, uint32_t tile, int tiled) {
    for (uint32_t i = 0; i < 2 + canvas->on_tiles[tile].more; i++)
        if (tile_slot_at(canvas, &canvas->on_tiles[tile], i).tiled == (uint32_t)tiled)
            return true;
    return false;
}

/* Rings nearest the goal are set most often, and are usually the smallest: they come first. */
static bool share_cache(Pool *pool, Canvas *canvas, size_t bytes) {
    int count = canvas->tiled_count;
    bool inner_first = canvas->layers->goal.layer <= canvas->layers->start.layer;
    for (int i = 0; i < count; i++) {
        TiledLayer *tiled = &canvas->tiled_layers[inner_first ? i : count - 1 - i];
        size_t each = MAX(tiled->slots, 1) * (sizeof(Tile) + 1);
        tiled->cached = (int)CLAMP(bytes / each, 1, (size_t)tiled->positions);
        bytes -= MIN(bytes, tiled->cached * each);

        size_t tiles = (size_t)(tiled->cached - UNSET) * tiled->slots;
        if (!(tiled->tiles = pool_alloc_aligned(pool, tiles, sizeof(Tile))) ||
            !(tiled->progress = NEW(pool, atomic_uchar, tiles)))
            return false;
    }
    return true;
}

static void fit_square(TiledLayer *gate) {
    Box box = mask_box(&gate->layer->walls);
    gate->middle = midpoint(box.least, box.most);
    gate->side = (int)ceil((distance(box.least, box.most) + 2 * DRAWING_ERROR) / TILE_SIDE) + 1;
    gate->slots = gate->side * gate->side;
}

static Annulus span_with_gates(const Layers *layers, int layer) {
    Annulus span = layers_span(layers, layer);
    for (size_t i = 0; i < layers->gates.count; i++)
        if (layers->gates.items[i].host == layer)
            span = annulus_spanning(span, layers->gates.items[i].layer.reach);
    return span;
}

static bool tiled_layer_init(Pool *pool, Canvas *canvas, int index) {
    const Layers *layers = canvas->layers;
    int gate = index - (int)layers->list.count;
    int under = gate - (int)layers->gates.count;
    const Underlay *underlay = under < 0 ? NULL : &layers->underlays.items[under];
    const Layer *layer = underlay   ? underlay->variants.items
                         : gate < 0 ? &layers->list.items[index]
                                    : &layers->gates.items[gate].layer;
    Annulus span = underlay   ? underlay->reach
                   : gate < 0 ? span_with_gates(layers, index)
                              : layer->reach;
    TiledLayer *tiled = &canvas->tiled_layers[index];
    *tiled = (TiledLayer){.layer = layer,
                          .underlay = underlay,
                          .positions = layer_positions(canvas->puzzle, layer),
                          .cover = annulus_widened(span, DRAWING_ERROR)};
    if (!(tiled->turns = NEW(pool, Turn, tiled->positions)))
        return false;
    for (int position = 0; position < tiled->positions; position++)
        tiled->turns[position] =
            turn_of(layer->center, layer_turn(canvas->puzzle, layer, position), canvas->center);
    if (underlay)
        tiled->positions *= (int)underlay->variants.count;
    else if (gate >= 0)
        fit_square(tiled);
    return true;
}

bool canvas_init(Pool *pool, const Puzzle *puzzle, const Layers *layers, size_t cache_bytes,
                 Canvas *canvas) {
    const Layer *board = layers_last(layers);
    *canvas = (Canvas){
        .puzzle = puzzle,
        .layers = layers,
        .kernels = kernels_fastest(),
        .columns = board->walls.width / TILE_SIDE,
        .rows = board->walls.height / TILE_SIDE,
        .center = board->center,
        .tiled_count = (int)(layers->list.count + layers->gates.count + layers->underlays.count)};
    if (!(canvas->tiled_layers = NEW(pool, TiledLayer, canvas->tiled_count)))
        return false;
    for (int tiled = 0; tiled < canvas->tiled_count; tiled++)
        if (!tiled_layer_init(pool, canvas, tiled))
            return false;

    uint32_t tiles = canvas->columns * canvas->rows, most_slots = tiles;
    for (int tiled = 0; tiled < canvas->tiled_count; tiled++)
        most_slots = MAX(most_slots, canvas->tiled_layers[tiled].slots);
    if (!(canvas->on_tiles = NEW(pool, OnTile, tiles)) ||
        !(canvas->never_drawn = NEW(pool, atomic_uchar, most_slots)))
        return false;
    for (uint32_t tile = 0; tile < tiles; tile++)
        if (!note_all_on_tile(pool, canvas, tile))
            return false;
    return share_cache(pool, canvas, cache_bytes);
}

View canvas_view(const Canvas *canvas, int index, int position) {
    const TiledLayer *tiled = &canvas->tiled_layers[index];
    View view = {.tiled = tiled,
                 .position = position,
                 .tiles = tiled->tiles,
                 .progress = canvas->never_drawn};
    if (position == UNSET)
        memset(&view.unset, 0xff, sizeof view.unset);
    if (position < tiled->cached) {
        size_t first = (size_t)(position - UNSET) * tiled->slots;
        view.tiles = tiled->tiles + first;
        view.progress = tiled->progress + first;
    }
    if (tiled->side > 0 && position != UNSET) {
        Point middle = turn_point(&tiled->turns[position], tiled->middle);
        double half = (tiled->side - 1) / 2.0;
        view.first_tile =
            cell_under((Point){middle.x / TILE_SIDE - half, middle.y / TILE_SIDE - half});
    }
    return view;
}

static Tile draw_cover(Annulus cover, Point center, Cell corner) {
    double inner = cover.inner > 0 ? cover.inner * cover.inner : 0;
    double outer = cover.outer * cover.outer;
    Tile tile = {0};
    for (int y = 0; y < TILE_SIDE; y++) {
        unsigned row = 0;
        for (int x = 0; x < TILE_SIDE; x++) {
            double dx = corner.x + x + 0.5 - center.x;
            double dy = corner.y + y + 0.5 - center.y;
            row |= (unsigned)(dx * dx + dy * dy >= inner && dx * dx + dy * dy <= outer) << x;
        }
        tile_add_row(&tile, y, row);
    }
    return tile;
}

bool canvas_draw(const Canvas *canvas, const TiledLayer *tiled, int position, Cell corner,
                 Tile *tile) {
    Window window;
    int turns = layer_positions(canvas->puzzle, tiled->layer);
    const Turn *turn = &tiled->turns[position % turns];
    turn_window(turn, &tiled->layer[position / turns].walls, corner, &window);
    if (window.all_wall || window.all_floor)
        memset(tile, window.all_wall ? 0xff : 0, sizeof *tile);
    else
        canvas->kernels->sample(&window, turn, tile);
    return !window.all_floor;
}

static Tile fetch(const Canvas *canvas, const View *view, uint32_t tile, uint32_t slot) {
    if (atomic_load_explicit(&view->progress[slot], memory_order_acquire) == TILE_DRAWN)
        return view->tiles[slot];
    const TiledLayer *tiled = view->tiled;
    Cell corner = tile_corner(canvas, tile);
    Tile drawn = {0};
    if (view->position == UNSET)
        drawn = draw_cover(tiled->cover, canvas->center, corner);
    else if (tiled->side == 0 || annuli_meet(tile_extent(canvas, tile), tiled->cover))
        canvas_draw(canvas, tiled, view->position, corner, &drawn);

    /* Two threads may both draw a tile, but only one stores it. */
    unsigned char blank = TILE_BLANK;
    if (view->position < tiled->cached &&
        atomic_compare_exchange_strong(&view->progress[slot], &blank, TILE_CLAIMED)) {
        view->tiles[slot] = drawn;
        atomic_store_explicit(&view->progress[slot], TILE_DRAWN, memory_order_release);
    }
    return drawn;
}

void canvas_compose(const Canvas *canvas, const View *views, uint32_t tile, Tile *walls,
                    Tile *unset) {
    const OnTile *on_tile = &canvas->on_tiles[tile];
    *walls = *unset = (Tile){0};
    for (uint32_t i = on_tile->first.tiled == on_tile->second.tiled; i < 2 + on_tile->more; i++) {
        TileSlot tile_slot = tile_slot_at(canvas, on_tile, i);
        const View *view = &views[tile_slot.tiled];
        Tile drawn = fetch(canvas, view, tile, tile_slot.slot);
        for (int word = 0; word < TILE_WORDS; word++)
            (view->position == UNSET ? unset : walls)->words[word] |= drawn.words[word];
    }
}

void canvas_add_gates(const Canvas *canvas, const View *views, uint32_t tile, Tile *walls) {
    const View *gates = views + canvas->layers->list.count;
    int column = (int)(tile % canvas->columns), row = (int)(tile / canvas->columns);
    for (const View *view = gates; view < gates + canvas->layers->gates.count; view++) {
        unsigned x = column - view->first_tile.x, y = row - view->first_tile.y,
                 side = view->tiled->side;
        if (view->position == UNSET || x >= side || y >= side)
            continue;
        Tile drawn = fetch(canvas, view, tile, y * side + x);
        uint64_t full = UINT64_MAX;
        for (int word = 0; word < TILE_WORDS; word++)
            full &= walls->words[word] |= drawn.words[word];
        if (full == UINT64_MAX)
            return;
    }
}

Cell canvas_locate(const Canvas *canvas, int layer, int position, Cell cell) {
    const TiledLayer *tiled = &canvas->tiled_layers[layer];
    Point exact = turned(cell_center(cell), tiled->layer->center,
                         layer_turn(canvas->puzzle, tiled->layer, position), canvas->center);

    /* The nearest pixel may show a wall beside the cell. All four round the point show the cell or
     * a neighbour of it, so those that show floor are in its room. */
    Cell nearest = cell_under(exact);
    Cell toward = {exact.x - nearest.x < 0.5 ? -1 : 1, exact.y - nearest.y < 0.5 ? -1 : 1};
    for (int corner = 0; corner < 4; corner++) {
        Cell pixel = {nearest.x + (corner & 1) * toward.x, nearest.y + (corner >> 1) * toward.y};
        if (!turn_sample(&tiled->turns[position], &tiled->layer->walls, pixel))
            return pixel;
    }
    return nearest;
}
