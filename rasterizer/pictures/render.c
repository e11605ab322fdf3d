#include "rasterizer/pictures/render.h"

#include "rasterizer/fill/fill.h"
#include "rasterizer/pictures/paint.h"

static const Pixel TINT = {20, 140, 255, 135};
static const Pixel START_COLOR = {16, 170, 70, 255};
static const Pixel GOAL_COLOR = {228, 36, 60, 255};
static const Pixel WHITE = {255, 255, 255, 255};

/* The fill follows the walker's middle; thickening it shows all that the walker covers. */
static bool tint_fill(Pool *pool, const Scene *scene, const Fill *fill, Picture *picture) {
    Mask reached;
    if (!mask_new(pool, picture->width, picture->height, &reached))
        return false;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            if (fill_has(fill, (Cell){x + LAYER_MARGIN, y + LAYER_MARGIN}))
                mask_set(&reached, x, y);
    if (!mask_thicken(pool, &reached, clearance_radius(scene->puzzle->clearance), scene->threads))
        return false;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            if (mask_get(&reached, x, y))
                paint_blend(picture_at(picture, x, y), TINT, 1);
    return true;
}

/* `outside` is a whole edge: it is marked at the top, or where it first has room. */
static Cell cell_to_mark(const Spot *spot, const Layer *layer) {
    Cell best = spot->cells.items[0];
    for (size_t i = 1; i < spot->cells.count && spot->cells.items[i].y == best.y; i++)
        if (spot->cells.items[i].x <= layer->center.x)
            best = spot->cells.items[i];
    return best;
}

/* The start is a dot and the goal a target, so that they differ without their colours too. */
static void mark_spot(const Scene *scene, const Canvas *canvas, const Position *state, int which,
                      Picture *picture) {
    const Spot *spot = which == START ? &scene->layers->start : &scene->layers->goal;
    const Layer *layer = &scene->layers->list.items[spot->layer];
    double size = MAX(5, MIN(picture->width, picture->height) / 90.0);
    Cell cell =
        canvas_locate(canvas, spot->layer, layer_position(layer, state), cell_to_mark(spot, layer));
    Point at = {CLAMP(cell.x + 0.5 - LAYER_MARGIN, size, picture->width - size),
                CLAMP(cell.y + 0.5 - LAYER_MARGIN, size, picture->height - size)};
    paint_annulus(picture, at, (Annulus){0, size}, WHITE);
    paint_annulus(picture, at, (Annulus){0, size * 0.8}, which == START ? START_COLOR : GOAL_COLOR);
    if (which == GOAL)
        paint_annulus(picture, at, (Annulus){size * 0.28, size * 0.53}, WHITE);
}

bool render_state(Pool *pool, const Scene *scene, const Position *state, Picture *picture,
                  bool *solved) {
    Canvas canvas;
    Fill *fill = canvas_init(pool, scene->puzzle, scene->layers, 0, &canvas)
                     ? fill_new(pool, &canvas, 1, false)
                     : NULL;
    if (!fill)
        return false;
    fill_set_state(fill, state);
    fill->to_the_end = true;
    *solved = fill_carry_on(fill) == FILL_AT_GOAL;

    if (!scene_paint(pool, scene, state, picture) || !tint_fill(pool, scene, fill, picture))
        return false;
    mark_spot(scene, &canvas, state, START, picture);
    mark_spot(scene, &canvas, state, GOAL, picture);
    return true;
}
