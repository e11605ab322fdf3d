#include "render/reached.h"

#include "rasterizer/fill/fill.h"

static bool add_border(Pool *pool, const Layers *layers, Cells *cells) {
    for (int y = 0; y < layers->height; y++)
        for (int x = 0; x < layers->width; x += y % (layers->height - 1) ? layers->width - 1 : 1)
            if (!PUSH(pool, *cells, (Cell){x, y}))
                return false;
    return true;
}

static bool locate(Pool *pool, const Canvas *canvas, const Position *state, const Spot *spot,
                   Cells *cells) {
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

static Fill *empty_fill(Pool *pool, const Scene *scene, Canvas *canvas) {
    return canvas_init(pool, scene->puzzle, scene->layers, 0, canvas)
               ? fill_new(pool, canvas, 1, false)
               : NULL;
}

/* Returns whether it gets to the goal. */
static bool fill_mask(Fill *fill, const Position *state, Mask *reached) {
    fill_set_state(fill, state);
    fill->to_the_end = true;
    bool solved = fill_carry_on(fill) == FILL_AT_GOAL;
    for (int y = 0; y < reached->height; y++)
        for (int x = 0; x < reached->width; x++)
            if (fill_has(fill, (Cell){x + LAYER_MARGIN, y + LAYER_MARGIN}))
                mask_set(reached, x, y);
    return solved;
}

bool state_fill(Pool *pool, const Scene *scene, const Position *state, FilledArea *filled) {
    const Layers *layers = scene->layers;
    *filled = (FilledArea){.opened = NEW(pool, bool, layers->gates.count)};
    Canvas canvas;
    Fill *fill = filled->opened ? empty_fill(pool, scene, &canvas) : NULL;
    if (!fill || !mask_new(pool, layers->width, layers->height, &filled->reached))
        return false;
    filled->solved = fill_mask(fill, state, &filled->reached);
    for (size_t gate = 0; gate < layers->gates.count; gate++)
        filled->opened[gate] = fill->opened_in[gate];
    for (size_t key = 0; key < layers->keys.count; key++)
        if (!locate(pool, &canvas, state, &layers->keys.items[key], &filled->keys))
            return false;
    return locate(pool, &canvas, state, &layers->start, &filled->start) &&
           locate(pool, &canvas, state, &layers->goal, &filled->goal);
}

bool state_fill_with_gates(Pool *pool, const Scene *scene, const Position *state,
                           const bool *opened, Mask *reached) {
    const Layers *layers = scene->layers;
    SCOPED Pool scratch = pool_scratch(pool);
    Canvas canvas;
    Fill *fill = empty_fill(&scratch, scene, &canvas);
    if (!fill || !mask_new(pool, layers->width, layers->height, reached))
        return false;
    fill->opens_gates = false;
    for (size_t gate = 0; gate < layers->gates.count; gate++) {
        fill->opened_in[gate] = opened[gate];
        fill_turn_gates(fill, layers->gates.items[gate].host);
    }
    fill_mask(fill, state, reached);
    return true;
}

typedef struct {
    const Mask *reached, *shunned;
} Masks;

static Ground ground_of_masks(const void *user, Cell cell) {
    const Masks *masks = user;
    if (!mask_get(masks->reached, cell.x, cell.y))
        return GROUND_WALL;
    return masks->shunned && mask_get(masks->shunned, cell.x, cell.y) ? GROUND_SHUNNED
                                                                      : GROUND_FLOOR;
}

bool flood_of_mask(Pool *pool, const Mask *floor, const Mask *shunned, Cells seeds, Flood *flood) {
    *flood = (Flood){.width = floor->width,
                     .height = floor->height,
                     .ground = ground_of_masks,
                     .user = pool_copy(pool, &(Masks){floor, shunned}, 1, sizeof(Masks))};
    return flood->user && flood_explore(pool, flood, seeds);
}
