#include "puzzles/art/layers.h"

/* Pixel centres stop short of a wall's true edge by about this much. */
#define EDGE_ALLOWANCE 0.25
/* A way that slants needs more room, as pixels are joined by their sides: up to 1.4 px, of which
 * this is the usual share of each wall. */
#define SLANT_ALLOWANCE 0.3

double clearance_radius(double clearance) {
    return clearance / 2 + EDGE_ALLOWANCE;
}

bool layer_thicken(Pool *pool, Layer *layer, double clearance, int threads) {
    double radius = clearance_radius(clearance);
    return mask_thicken_unevenly(pool, &layer->walls, radius, radius - SLANT_ALLOWANCE, threads);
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

static bool refuse_doors(Error *error, const Ring *ring, const char *cause) {
    return FAIL(error, RINGPROOF_WRONG_ENGINE, ring->source,
                "%s %s, so its doors cannot be listed or walled up; `ringproof_draw` draws the "
                "way through any state",
                ring->label, cause);
}

bool layers_check_doors(Error *error, const Puzzle *puzzle, const Layers *layers) {
    for (size_t i = 0; i < layers->list.count; i++)
        if (layers->list.items[i].is_shaped)
            return refuse_doors(error, &puzzle->rings[layers->list.items[i].ring], "is not round");
    return layers->underlays.count == 0 ||
           refuse_doors(error, &puzzle->rings[layers->underlays.items->covers.items[0]],
                        "hides other walls as it turns");
}

int ring_offsets(const Puzzle *puzzle, int lower, int ring) {
    int positions = puzzle->rings[ring].positions;
    int64_t offsets = lower == BOARD ? positions : lcm(puzzle->rings[lower].positions, positions);
    return (int)MAX(offsets, 1);
}

/* How far a ring has turned clockwise, in steps of which `steps` make a full turn. */
static int steps_turned(const Puzzle *puzzle, int ring, const Position *state, int steps) {
    return ring == BOARD ? 0
                         : puzzle->rings[ring].direction * state[ring] *
                               (steps / puzzle->rings[ring].positions);
}

uint32_t underlay_variant(const Puzzle *puzzle, const Underlay *underlay, const Position *state) {
    size_t index = 0;
    for (size_t i = underlay->covers.count; i-- > 0;) {
        int cover = underlay->covers.items[i];
        int offsets = ring_offsets(puzzle, underlay->ring, cover);
        index = index * offsets + wrap(steps_turned(puzzle, cover, state, offsets) -
                                           steps_turned(puzzle, underlay->ring, state, offsets),
                                       offsets);
    }
    return underlay->variant_at.items[index];
}
