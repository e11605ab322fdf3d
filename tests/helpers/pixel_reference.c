#include "tests/helpers/pixel_reference.h"

#include "puzzles/art/map_art.h"
#include "puzzles/open.h"
#include "tests/helpers/testing.h"

enum { FLOOR, WALL, GOAL, FILLED };

/* The wall pixels of one layer at one position, as offsets into the canvas. */
typedef LIST(int) Stamp;

struct PixelReference {
    Error error;
    Pool pool;
    const Puzzle *puzzle;
    Layers layers;
    int width, height;
    Point center;
    Stamp **stamps; /* by layer and position */
    uint8_t *canvas;
    int *queue; /* a pixel is marked as it enters, so it enters once */
};

typedef struct {
    double cosine, sine;
} Rotation;

/* Clockwise on screen, where y runs down. */
static Rotation rotation_of(const PixelReference *reference, const Layer *layer, int position) {
    if (layer->ring == BOARD)
        return (Rotation){1, 0};
    const Ring *ring = &reference->puzzle->rings[layer->ring];
    double degrees = ring->direction * (ring->angle + 360.0 * position / ring->positions);
    return (Rotation){cos(degrees * FULL_TURN / 360), sin(degrees * FULL_TURN / 360)};
}

static Cell carry(Cell cell, Point from, Rotation by, Point to) {
    double right = cell.x + 0.5 - from.x, down = cell.y + 0.5 - from.y;
    return (Cell){(int)floor(to.x + right * by.cosine - down * by.sine),
                  (int)floor(to.y + right * by.sine + down * by.cosine)};
}

static Stamp stamp_of(PixelReference *reference, const Layer *layer, int position) {
    Rotation back = rotation_of(reference, layer, position);
    back.sine = -back.sine;
    Stamp stamp = {0};
    for (int y = 0; y < reference->height; y++)
        for (int x = 0; x < reference->width; x++) {
            Cell source = carry((Cell){x, y}, reference->center, back, layer->center);
            if (mask_holds(&layer->walls, source.x, source.y) &&
                mask_get(&layer->walls, source.x, source.y))
                assert_true(PUSH(&reference->pool, stamp, y * reference->width + x));
        }
    return stamp;
}

PixelReference *pixel_reference_new(const ringproof_puzzle *puzzle) {
    PixelReference *reference = calloc(1, sizeof *reference);
    assert_non_null(reference);
    Pool *pool = &reference->pool;
    pool->error = &reference->error;
    reference->puzzle = &puzzle->puzzle;
    if (puzzle->puzzle.has_maps)
        assert_true(map_art_draw(pool, reference->puzzle, (MapArtSize){0}, 1, &reference->layers));
    else
        reference->layers = puzzle->layers;

    const Layer *board = layers_last(&reference->layers);
    reference->width = board->walls.width;
    reference->height = board->walls.height;
    reference->center = board->center;
    reference->canvas = NEW(pool, uint8_t, reference->width * reference->height);
    reference->queue = NEW(pool, int, reference->width * reference->height);
    reference->stamps = NEW(pool, Stamp *, reference->layers.list.count);
    assert_true(reference->canvas && reference->queue && reference->stamps);
    for (size_t index = 0; index < reference->layers.list.count; index++) {
        const Layer *layer = &reference->layers.list.items[index];
        int positions = layer_positions(reference->puzzle, layer);
        reference->stamps[index] = NEW(pool, Stamp, positions);
        assert_non_null(reference->stamps[index]);
        for (int position = 0; position < positions; position++)
            reference->stamps[index][position] = stamp_of(reference, layer, position);
    }
    return reference;
}

void pixel_reference_free(PixelReference *reference) {
    pool_free(&reference->pool);
    free(reference);
}

static int position_of(const Layer *layer, const uint16_t *state) {
    return layer->ring == BOARD ? 0 : state[layer->ring];
}

static int spot_pixel(const PixelReference *reference, const Spot *spot, size_t index,
                      const uint16_t *state) {
    const Layer *layer = &reference->layers.list.items[spot->layer];
    Rotation rotation = rotation_of(reference, layer, position_of(layer, state));
    Cell cell = carry(spot->cells.items[index], layer->center, rotation, reference->center);
    assert_true(mask_holds(&layers_last(&reference->layers)->walls, cell.x, cell.y));
    return cell.y * reference->width + cell.x;
}

static void draw(PixelReference *reference, const uint16_t *state) {
    const Layers *layers = &reference->layers;
    memset(reference->canvas, FLOOR, (size_t)reference->width * reference->height);
    for (size_t i = 0; i < layers->goal.cells.count; i++)
        reference->canvas[spot_pixel(reference, &layers->goal, i, state)] = GOAL;
    for (size_t layer = 0; layer < layers->list.count; layer++) {
        Stamp stamp = reference->stamps[layer][position_of(&layers->list.items[layer], state)];
        for (size_t i = 0; i < stamp.count; i++)
            reference->canvas[stamp.items[i]] = WALL;
    }
}

/* True at the goal. */
static bool step_on(PixelReference *reference, int pixel, int *queued) {
    if (reference->canvas[pixel] == FLOOR) {
        reference->canvas[pixel] = FILLED;
        reference->queue[(*queued)++] = pixel;
    }
    return reference->canvas[pixel] == GOAL;
}

bool pixel_reference_solves(PixelReference *reference, const uint16_t *state) {
    draw(reference, state);
    const Spot *start = &reference->layers.start;
    int queued = 0;
    for (size_t i = 0; i < start->cells.count; i++)
        if (step_on(reference, spot_pixel(reference, start, i, state), &queued))
            return true;
    /* The board's frame keeps every step on the canvas. */
    const int sides[] = {-1, 1, -reference->width, reference->width};
    for (int next = 0; next < queued; next++)
        for (size_t side = 0; side < LENGTH(sides); side++)
            if (step_on(reference, reference->queue[next] + sides[side], &queued))
                return true;
    return false;
}
