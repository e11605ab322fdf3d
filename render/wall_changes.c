#include "render/wall_changes.h"

#include "puzzles/art/shapes.h"
#include "render/paint.h"

static bool has_wall(const Layers *layers, int ring, Point offset) {
    for (const Layer *layer = layers->list.items; layer <= layers_last(layers); layer++)
        if (layer->ring == ring && mask_sample(&layer->walls, point_plus(layer->center, offset)))
            return true;
    return false;
}

static void add_unmatched(const Puzzle *puzzle, const Layers *these, const Layers *those,
                          const Position *state, Point center, Mask *changes) {
    for (const Layer *layer = these->list.items; layer <= layers_last(these); layer++) {
        double turn = state ? layer_turn(puzzle, layer, layer_position(layer, state)) : 0;
        Point right = turned((Point){1, 0}, ORIGIN, -turn, ORIGIN);
        if (annulus_is_empty(layer->reach))
            continue;
        for (Scan scan = scan_annulus(changes, center, annulus_widened(layer->reach, 1));
             scan_next(&scan);)
            for (int x = scan.run.from; x < scan.run.to; x++) {
                Point at = {x + 0.5 - center.x, scan.y + 0.5 - center.y};
                at = (Point){at.x * right.x - at.y * right.y, at.x * right.y + at.y * right.x};
                if (mask_sample(&layer->walls, point_plus(layer->center, at)) &&
                    !has_wall(those, layer->ring, at))
                    mask_set(changes, x, scan.y);
            }
    }
}

bool wall_changes_add(Pool *pool, const Puzzle *puzzle, const Layers *layers, const Layers *other,
                      const Position *state, Mask *changes) {
    if (!changes->words && !mask_new(pool, layers->width, layers->height, changes))
        return false;
    add_unmatched(puzzle, layers, other, state, layers_center(layers), changes);
    add_unmatched(puzzle, other, layers, state, layers_center(layers), changes);
    return true;
}

static bool mark(Pool *pool, const Mask *changes, bool fills, Picture *picture) {
    double pen = MAX(changes->width / 400.0, 1.5);
    Mask near = *changes, line = *changes;
    if (!mask_copy(pool, &near) || !mask_thicken(pool, &near, 4 * pen, 1) ||
        !mask_copy(pool, &line) || !mask_thicken(pool, &line, (fills ? 5 : 7) * pen, 1))
        return false;
    mask_remove(&line, &near);
    if (fills) {
        paint_mask(picture, &near, (Pixel){255, 255, 255, 255}, 0.3);
        paint_mask(picture, changes, CHANGE_COLOR, 0.7);
    }
    paint_mask(picture, &line, CHANGE_COLOR, 1);
    return true;
}

bool wall_changes_mark(Pool *pool, const Mask *changes, Picture *picture) {
    return mark(pool, changes, true, picture);
}

bool wall_changes_outline(Pool *pool, const Mask *changes, Picture *picture) {
    return mark(pool, changes, false, picture);
}
