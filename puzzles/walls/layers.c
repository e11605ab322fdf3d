#include "puzzles/walls/layers.h"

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
