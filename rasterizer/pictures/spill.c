#include "rasterizer/pictures/spill.h"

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
    /* One point stands for the outside of maps, but a route need not go round to it. */
    if (canvas->puzzle->has_maps && layer == layers_last(canvas->layers))
        return add_border(pool, canvas->layers, cells);
    for (size_t i = 0; i < spot->cells.count; i++) {
        Cell cell =
            canvas_locate(canvas, spot->layer, layer_position(layer, state), spot->cells.items[i]);
        if (!PUSH(pool, *cells, (Cell){cell.x - LAYER_MARGIN, cell.y - LAYER_MARGIN}))
            return false;
    }
    return true;
}

bool spill_of_state(Pool *pool, const Scene *scene, const Position *state, Spill *spill) {
    const Layers *layers = scene->layers;
    *spill = (Spill){0};
    Canvas canvas;
    Fill *fill = canvas_init(pool, scene->puzzle, layers, 0, &canvas)
                     ? fill_new(pool, &canvas, 1, false)
                     : NULL;
    if (!fill || !mask_new(pool, layers->width, layers->height, &spill->reached))
        return false;
    fill_set_state(fill, state);
    fill->to_the_end = true;
    spill->solved = fill_carry_on(fill) == FILL_AT_GOAL;
    for (int y = 0; y < layers->height; y++)
        for (int x = 0; x < layers->width; x++)
            if (fill_has(fill, (Cell){x + LAYER_MARGIN, y + LAYER_MARGIN}))
                mask_set(&spill->reached, x, y);
    return locate(pool, &canvas, state, &layers->start, &spill->start) &&
           locate(pool, &canvas, state, &layers->goal, &spill->goal);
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

bool spill_terrain(Pool *pool, const Spill *spill, const Mask *shunned, Terrain *terrain) {
    *terrain =
        (Terrain){.width = spill->reached.width,
                  .height = spill->reached.height,
                  .ground = ground_of_masks,
                  .user = pool_copy(pool, &(Masks){&spill->reached, shunned}, 1, sizeof(Masks))};
    return terrain->user && terrain_explore(pool, terrain, spill->start);
}
