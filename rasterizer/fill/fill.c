#include "rasterizer/fill/fill.h"

#include <assert.h>

static void unmark_spot(Fill *fill, int which) {
    for (SpotTiles *tiles = &fill->spots[which]; tiles->count > 0; tiles->count--)
        fill->notes[tiles->tiles[tiles->count - 1]].places[which] = 0;
}

static void mark_spot(Fill *fill, int which, int position) {
    const Spot *spot = fill->ends[which];
    SpotTiles *tiles = &fill->spots[which];
    unmark_spot(fill, which);
    for (size_t i = 0; position != UNSET && i < spot->cells.count; i++) {
        Cell cell = canvas_locate(fill->canvas, spot->layer, position, spot->cells.items[i]);
        if (mask_sample(&layers_last(fill->canvas->layers)->walls, cell_center(cell)))
            continue; /* it may have turned off the board, where no tile can be visited */
        int x = cell.x;
        int y = cell.y;
        uint32_t tile = y / TILE_SIDE * fill->canvas->columns + x / TILE_SIDE;
        uint16_t *note = &fill->notes[tile].places[which];
        if (*note == 0) {
            tiles->tiles[tiles->count] = tile;
            tiles->pixels[tiles->count] = (Tile){0};
            *note = ++tiles->count;
        }
        tile_add_row(&tiles->pixels[*note - 1], y % TILE_SIDE, 1U << x % TILE_SIDE);
    }
}

static void set_view(Fill *fill, int tiled, int position) {
    fill->unset_views += (position == UNSET) - (fill->views[tiled].position == UNSET);
    fill->views[tiled] = canvas_view(fill->canvas, tiled, position);
}

/* An underlay is unset until its ring and all that cover it are set. */
static void turn_underlays(Fill *fill) {
    const Canvas *canvas = fill->canvas;
    const Layers *layers = canvas->layers;
    Position state[MAX_RINGS];
    for (size_t i = 0; i < layers->list.count; i++)
        if (layers->list.items[i].ring != BOARD)
            state[layers->list.items[i].ring] = (Position)fill->views[i].position;
    for (int index = canvas->tiled_count - 1; canvas->tiled_layers[index].underlay; index--) {
        const TiledLayer *tiled = &canvas->tiled_layers[index];
        const Underlay *underlay = tiled->underlay;
        int position = layer_position(tiled->layer, state);
        bool is_set = position != (Position)UNSET;
        for (size_t i = 0; i < underlay->covers.count; i++)
            is_set &= state[underlay->covers.items[i]] != (Position)UNSET;
        if (is_set)
            position += layer_positions(canvas->puzzle, tiled->layer) *
                        (int)underlay_variant(canvas->puzzle, underlay, state);
        set_view(fill, index, is_set ? position : UNSET);
    }
}

void fill_set_layer(Fill *fill, int layer, int position) {
    set_view(fill, layer, position);
    fill_turn_gates(fill, layer);
    if (fill->canvas->layers->underlays.count > 0)
        turn_underlays(fill);
    for (int which = START; which <= GOAL; which++)
        if (fill->ends[which]->layer == layer)
            mark_spot(fill, which, position);
}

void fill_set_state(Fill *fill, const Position *state) {
    assert(fill->stage_count == 0);
    for (int layer = 0; layer < (int)fill->canvas->layers->list.count; layer++) {
        int position = layer_position(fill->canvas->tiled_layers[layer].layer, state);
        if (fill->views[layer].position != position)
            fill_set_layer(fill, layer, position);
    }
}

static bool allocate(Pool *pool, Fill *fill, int most_stages) {
    const Canvas *canvas = fill->canvas;
    size_t tiles = (size_t)canvas->columns * canvas->rows;
    uint64_t entries = (uint64_t)tiles * most_stages;
    size_t border = 2 * ((size_t)canvas->columns + canvas->rows);
    while (fill->last_slot < tiles)
        fill->last_slot = 2 * fill->last_slot + 1;
    for (int which = START; which <= GOAL; which++)
        if (!(fill->spots[which].tiles = pool_alloc_aligned(pool, border, sizeof(uint32_t))) ||
            !(fill->spots[which].pixels = pool_alloc_aligned(pool, border, sizeof(Tile))))
            return false;
    return (fill->views = pool_alloc_aligned(pool, canvas->tiled_count, sizeof(View))) &&
           (!canvas->layers->gates.count ||
            ((fill->opened_in =
                  pool_alloc_aligned(pool, canvas->layers->gates.count, sizeof(int))) &&
             (fill->key_places =
                  pool_alloc_aligned(pool, canvas->layers->keys.count, sizeof(KeyPlace))) &&
             (fill->held = pool_alloc_aligned(pool, intern_count(&canvas->puzzle->names),
                                              sizeof(uint32_t))))) &&
           (fill->filled = pool_alloc_aligned(pool, tiles, sizeof(Tile))) &&
           (fill->notes = NEW(pool, TileNotes, tiles)) &&
           (fill->worklist = NEW(pool, uint32_t, fill->last_slot + 1)) &&
           (fill->journal = pool_alloc_aligned(pool, entries + 1, sizeof(Entry))) &&
           (fill->earlier = pool_alloc_aligned(pool, entries + 1, sizeof(Tile))) &&
           (fill->waiting = NEW(pool, uint32_t, entries)) &&
           (fill->stages = pool_alloc_aligned(pool, most_stages + 1, sizeof(Stage)));
}

Fill *fill_new(Pool *pool, const Canvas *canvas, int most_stages, bool backwards) {
    Fill *fill = pool_alloc_aligned(pool, 1, sizeof *fill);
    if (!fill)
        return NULL;
    *fill = (Fill){.canvas = canvas,
                   .as_stack = most_stages == 1,
                   .opens_gates = canvas->layers->gates.count > 0 && !backwards};
    fill->ends[backwards ? GOAL : START] = &canvas->layers->start;
    fill->ends[backwards ? START : GOAL] = &canvas->layers->goal;
    if (!allocate(pool, fill, most_stages))
        return NULL;
    for (int gate = 0; gate < (int)canvas->layers->gates.count; gate++) {
        int tiled = (int)canvas->layers->list.count + gate;
        fill->views[tiled] = canvas_view(canvas, tiled, UNSET);
    }
    for (int layer = 0; layer < (int)canvas->layers->list.count; layer++)
        fill_set_layer(fill, layer, canvas->tiled_layers[layer].positions == 1 ? 0 : UNSET);
    return fill;
}

/* Returns how many tiles are queued for it. */
static uint32_t begin_stage(Fill *fill) {
    const Stage *before = &fill->stages[fill->stage_count];
    fill->stages[++fill->stage_count] = *before;
    bool first = fill->stage_count == 1;
    assert(!first || fill->views[fill->ends[START]->layer].position != UNSET);
    const uint32_t *seeds = first ? fill->spots[START].tiles : fill->waiting + before[-1].waiting;
    uint32_t count = first ? fill->spots[START].count : before->waiting - before[-1].waiting;
    for (uint32_t i = 0; i < count; i++) {
        fill->worklist[i] = seeds[i];
        fill->notes[seeds[i]].queued = true;
    }
    return count;
}

bool fills_meet(Fill *a, Fill *b) {
    assert(a->stage_count + b->stage_count + a->unset_views + b->unset_views == 0);
    begin_stage(a);
    begin_stage(b);
    return a->canvas->kernels->spread_both((Fill *[]){a, b});
}

FillState fill_carry_on(Fill *fill) {
    uint32_t count = begin_stage(fill);
    Stage *stage = &fill->stages[fill->stage_count];
    const Stage *before = stage - 1;
    bool at_goal = fill->canvas->kernels->spread(fill, count);
    while (fill->opens_gates && (!at_goal || fill->to_the_end) &&
           (count = fill_open_gates(fill)) > 0)
        at_goal |= fill->canvas->kernels->spread(fill, count);
    assert(stage->entries - before->entries <=
           (uint32_t)(fill->canvas->columns * fill->canvas->rows));
    if (at_goal)
        return FILL_AT_GOAL;

    if (fill->unset_views == 0)
        return FILL_STUCK;
    for (uint32_t entry = before->entries; entry < stage->entries; entry++)
        if (fill->journal[entry].blocked)
            fill->waiting[stage->waiting++] = fill->journal[entry].tile;
    return stage->waiting > before->waiting ? FILL_WAITING : FILL_STUCK;
}

void fill_rewind(Fill *fill, int stages) {
    if (stages >= fill->stage_count)
        return;
    uint32_t kept = fill->stages[stages].entries;
    for (uint32_t entry = fill->stages[fill->stage_count].entries; entry-- > kept;) {
        const Entry *undone = &fill->journal[entry];
        assert(fill->notes[undone->tile].entry == entry + 1);
        fill->filled[undone->tile] =
            entry < fill->stages[1].entries ? (Tile){0} : fill->earlier[entry];
        fill->notes[undone->tile].entry = undone->earlier_entry;
    }
    fill->stage_count = stages;
    fill_shut_gates(fill);
}

bool fill_copy_front(Pool *pool, const Fill *fill, SpotTiles *front) {
    const Stage *stage = &fill->stages[fill->stage_count];
    front->count = MIN(stage->waiting - stage[-1].waiting, UINT16_MAX);
    front->tiles =
        pool_copy(pool, fill->waiting + stage[-1].waiting, front->count, sizeof(uint32_t));
    if (!front->tiles || !(front->pixels = pool_alloc_aligned(pool, front->count, sizeof(Tile))))
        return false;
    for (uint32_t i = 0; i < front->count; i++)
        front->pixels[i] = fill->filled[front->tiles[i]];
    return true;
}

void fill_set_approach(Fill *fill, SpotTiles approach) {
    unmark_spot(fill, APPROACH);
    fill->spots[APPROACH] = approach;
    for (uint32_t i = 0; i < approach.count; i++)
        fill->notes[approach.tiles[i]].places[APPROACH] = i + 1;
}

bool fill_has(const Fill *fill, Cell cell) {
    const Tile *tile =
        &fill->filled[cell.y / TILE_SIDE * fill->canvas->columns + cell.x / TILE_SIDE];
    return tile_row(tile, cell.y % TILE_SIDE) >> cell.x % TILE_SIDE & 1;
}

bool fill_has_spot(const Fill *fill, const Spot *spot) {
    for (size_t i = 0; i < spot->cells.count; i++)
        if (fill_has(fill, canvas_locate(fill->canvas, spot->layer,
                                         fill->views[spot->layer].position, spot->cells.items[i])))
            return true;
    return false;
}

bool fill_from(Fill *fill, const Position *state, const Spot *from, const bool *open) {
    const Layers *layers = fill->canvas->layers;
    fill_rewind(fill, 0);
    fill->ends[START] = from;
    fill->opens_gates = false;
    fill->to_the_end = true;
    for (size_t gate = 0; gate < layers->gates.count; gate++)
        fill->opened_in[gate] = open[gate];
    for (int layer = 0; layer < (int)layers->list.count; layer++)
        fill_set_layer(fill, layer, layer_position(&layers->list.items[layer], state));
    return fill_carry_on(fill) == FILL_AT_GOAL;
}
