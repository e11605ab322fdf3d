#include "render/reached.h"

#include "rasterizer/fill/fill.h"
#include "rasterizer/spent_keys.h"

static bool add_border(Pool *pool, const Layers *layers, Cells *cells) {
    for (int y = 0; y < layers->height; y++)
        for (int x = 0; x < layers->width; x += y % (layers->height - 1) ? layers->width - 1 : 1)
            if (!PUSH(pool, *cells, (Cell){x, y}))
                return false;
    return true;
}

bool spot_locate(Pool *pool, const Fill *fill, const Position *state, const Spot *spot,
                 Cells *cells) {
    const Canvas *canvas = fill->canvas;
    const Layer *layer = &canvas->layers->list.items[spot->layer];
    /* A route need not go round to the one pixel that stands for it. */
    if (spot->is_whole_border)
        return add_border(pool, canvas->layers, cells);
    for (size_t i = 0; i < spot->cells.count; i++) {
        Cell cell =
            canvas_locate(canvas, spot->layer, layer_position(layer, state), spot->cells.items[i]);
        if (!PUSH(pool, *cells, (Cell){cell.x - LAYER_MARGIN, cell.y - LAYER_MARGIN}))
            return false;
    }
    return true;
}

Fill *scene_fill(Pool *pool, const Scene *scene) {
    Canvas *canvas = NEW(pool, Canvas, 1);
    return canvas && canvas_init(pool, scene->puzzle, scene->layers, 0, canvas)
               ? fill_new(pool, canvas, 1, false)
               : NULL;
}

static bool copy_fill(Pool *pool, const Fill *fill, Mask *reached) {
    enum { MARGIN = LAYER_MARGIN / TILE_SIDE };
    const Canvas *canvas = fill->canvas;
    if (!mask_new(pool, canvas->layers->width, canvas->layers->height, reached))
        return false;
    for (int y = 0; y < reached->height; y++) {
        const Tile *tile = &fill->filled[(y / TILE_SIDE + MARGIN) * canvas->columns + MARGIN];
        uint64_t *row = mask_row(reached, y);
        for (int x = 0; x < reached->width; x += TILE_SIDE)
            row[x / 64] |= (uint64_t)tile_row(tile++, y % TILE_SIDE) << x % 64;
        row[reached->width / 64] &= run_bits((Run){0, reached->width}, reached->width / 64);
    }
    return true;
}

bool state_fill(Pool *pool, const Scene *scene, const Position *state, FilledArea *filled) {
    const Layers *layers = scene->layers;
    bool spends = scene->puzzle->spending_gates > 0;
    *filled = (FilledArea){.opened = NEW(pool, bool, layers->gates.count)};
    Fill *fill = filled->opened ? scene_fill(pool, scene) : NULL;
    if (!fill)
        return false;
    fill_set_state(fill, state);
    fill->to_the_end = true;
    filled->solved = fill_carry_on(fill) == FILL_AT_GOAL;
    for (size_t gate = 0; !spends && gate < layers->gates.count; gate++)
        filled->opened[gate] = fill->opened_in[gate];
    for (size_t key = 0; key < layers->keys.count; key++)
        if (!spot_locate(pool, fill, state, &layers->keys.items[key], &filled->keys))
            return false;
    return copy_fill(pool, fill, &filled->reached) &&
           spot_locate(pool, fill, state, &layers->start, &filled->start) &&
           spot_locate(pool, fill, state, &layers->goal, &filled->goal) &&
           (!spends ||
            spender_decide(pool, scene->puzzle, layers, state, filled->opened, &filled->solved));
}

bool spot_fill(Pool *pool, Fill *fill, const Position *state, const Spot *from, const bool *opened,
               Mask *reached) {
    fill_from(fill, state, from, opened);
    return copy_fill(pool, fill, reached);
}
