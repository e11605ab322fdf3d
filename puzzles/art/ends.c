#include "puzzles/art/ends.h"

#include "puzzles/art/regions.h"

/* A turned wall moves by under a pixel, and must not even touch an end by a corner. */
#define MARGIN 3.0

/* Where the walls of the other layers may come. */
static Annulus reach_of_others(const Layers *layers, int except) {
    Annulus reach = EMPTY_ANNULUS;
    for (int layer = 0; layer < (int)layers->list.count; layer++)
        if (layer != except)
            reach = annulus_spanning(reach, layers->list.items[layer].reach);
    return annulus_widened(reach, MARGIN);
}

static Point first_point(const Layers *layers, const Spot *spot) {
    return point_minus(cell_center(spot->cells.items[0]), layers->list.items[spot->layer].center);
}

/* On bare floor round the centre it does not matter whether the spot turns. */
static bool find_inner(const Layers *layers, const Spot *spot, Point *point) {
    *point = first_point(layers, spot);
    double radius = distance(ORIGIN, *point);
    if (spot->layer != 0 || spot->cells.count > 1 || radius >= reach_of_others(layers, 0).inner)
        return false;
    const Layer *hub = &layers->list.items[0];
    if (hub->ring == BOARD)
        return true;
    *point = ORIGIN;
    return radius + MARGIN < hub->reach.inner;
}

/* One pixel stands for the whole edge of the board if the floor beyond the rings joins it all. */
static bool find_outer(Pool *pool, const Layers *layers, const Spot *spot, Ends *ends) {
    const Layer *board = layers_last(layers);
    Annulus beyond = {MAX(reach_of_others(layers, spot->layer).outer, 0), INFINITY};
    /* Where any pixel of the border will do, a corner is farthest from the rings. */
    ends->outer = spot->is_whole_border
                      ? point_minus(cell_center((Cell){LAYER_MARGIN, LAYER_MARGIN}), board->center)
                      : first_point(layers, spot);
    ends->found = distance(ORIGIN, ends->outer) > MAX(beyond.inner, distance(ORIGIN, ends->inner));
    if (!ends->found || spot->cells.count == 1)
        return true;

    SCOPED Pool scratch = pool_scratch(pool);
    Regions regions;
    if (!regions_find(&scratch, &board->walls, board->center, beyond, false, &regions))
        return false;
    const Cell *cells = spot->cells.items;
    uint32_t first = regions_at(&regions, cells->x, cells->y);
    for (size_t i = 1; i < spot->cells.count; i++)
        ends->found &= regions_at(&regions, cells[i].x, cells[i].y) == first;
    return true;
}

bool ends_find(Pool *pool, const Layers *layers, Ends *ends) {
    bool inwards = layers->goal.layer < layers->start.layer;
    const Spot *inner = inwards ? &layers->goal : &layers->start;
    const Spot *outer = inwards ? &layers->start : &layers->goal;
    *ends = (Ends){0};
    return layers->gates.count > 0 || layers->underlays.count > 0 ||
           outer->layer + 1 != (int)layers->list.count ||
           !find_inner(layers, inner, &ends->inner) || find_outer(pool, layers, outer, ends);
}
