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

bool fill_has_pixel(const Fill *fill, Cell pixel) {
    return fill_has(fill, (Cell){pixel.x + LAYER_MARGIN, pixel.y + LAYER_MARGIN});
}

static void copy_fill(const Fill *fill, Mask *reached) {
    for (int y = 0; y < reached->height; y++)
        for (int x = 0; x < reached->width; x++)
            if (fill_has_pixel(fill, (Cell){x, y}))
                mask_set(reached, x, y);
}

bool state_fill(Pool *pool, const Scene *scene, const Position *state, FilledArea *filled) {
    const Layers *layers = scene->layers;
    bool spends = scene->puzzle->spending_gates > 0;
    *filled = (FilledArea){.opened = NEW(pool, bool, layers->gates.count)};
    Fill *fill = filled->opened ? scene_fill(pool, scene) : NULL;
    if (!fill || !mask_new(pool, layers->width, layers->height, &filled->reached))
        return false;
    fill_set_state(fill, state);
    fill->to_the_end = true;
    filled->solved = fill_carry_on(fill) == FILL_AT_GOAL;
    copy_fill(fill, &filled->reached);
    for (size_t gate = 0; !spends && gate < layers->gates.count; gate++)
        filled->opened[gate] = fill->opened_in[gate];
    for (size_t key = 0; key < layers->keys.count; key++)
        if (!spot_locate(pool, fill, state, &layers->keys.items[key], &filled->keys))
            return false;
    return spot_locate(pool, fill, state, &layers->start, &filled->start) &&
           spot_locate(pool, fill, state, &layers->goal, &filled->goal) &&
           (!spends ||
            spender_decide(pool, scene->puzzle, layers, state, filled->opened, &filled->solved));
}

bool state_fill_with_gates(Pool *pool, const Scene *scene, const Position *state, const Spot *from,
                           const bool *opened, Mask *reached) {
    SCOPED Pool scratch = pool_scratch(pool);
    Fill *fill = scene_fill(&scratch, scene);
    if (!fill || !mask_new(pool, scene->layers->width, scene->layers->height, reached))
        return false;
    fill_from(fill, state, from, opened);
    copy_fill(fill, reached);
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
