#include "puzzles/art/layers.h"

/* Pixel centres stop short of a wall's true edge by about this much. */
#define EDGE_ALLOWANCE 0.25

double clearance_radius(double clearance) {
    return clearance / 2 + EDGE_ALLOWANCE;
}

bool layer_new(Pool *pool, int ring, Point center, Annulus band, double spare, Layer *layer) {
    int half = (int)ceil(band.outer + spare) + LAYER_MARGIN;
    *layer = (Layer){
        .ring = ring,
        .center = {half + (center.x - floor(center.x)), half + (center.y - floor(center.y))},
        .band = band,
    };
    return mask_new(pool, 2 * half + 1, 2 * half + 1, &layer->walls);
}

static int framed(int side) {
    return (side + 15) / 16 * 16 + 2 * LAYER_MARGIN;
}

bool layer_new_outermost(Pool *pool, int width, int height, Point center, double inner,
                         Layer *layer) {
    *layer = (Layer){
        .ring = BOARD,
        .center = {center.x + LAYER_MARGIN, center.y + LAYER_MARGIN},
        .band = {inner, INFINITY},
    };
    Mask *walls = &layer->walls;
    if (!mask_new(pool, framed(width), framed(height), walls))
        return false;
    for (int y = 0; y < walls->height; y++) {
        bool beside_board = y >= LAYER_MARGIN && y < LAYER_MARGIN + height;
        mask_set_run(walls, y, (Run){0, beside_board ? LAYER_MARGIN : walls->width});
        mask_set_run(walls, y, (Run){LAYER_MARGIN + width, walls->width});
    }
    return true;
}

void layer_finish(Layer *layer) {
    mask_close_corners(&layer->walls);
    layer->reach = mask_extent(&layer->walls, layer->center);
}

int layers_at(const Layers *layers, double radius) {
    int layer = 0;
    while (radius >= layers->list.items[layer].band.outer)
        layer++;
    return layer;
}

static Annulus spanning_spot(Annulus span, const Layers *layers, int layer, const Spot *spot) {
    for (size_t i = 0; spot->layer == layer && i < spot->cells.count; i++) {
        double radius =
            distance(layers->list.items[layer].center, cell_center(spot->cells.items[i]));
        /* Once turned, a point may show on the pixel beside it. */
        span = annulus_spanning(span, (Annulus){radius - 0.5, radius + 0.5});
    }
    return span;
}

Annulus layers_span(const Layers *layers, int layer) {
    Annulus span = spanning_spot(layers->list.items[layer].reach, layers, layer, &layers->start);
    span = spanning_spot(span, layers, layer, &layers->goal);
    for (size_t i = 0; i < layers->keys.count; i++)
        span = spanning_spot(span, layers, layer, &layers->keys.items[i]);
    return span;
}
