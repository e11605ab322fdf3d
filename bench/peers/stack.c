/* Unpacks ringproof's wall masks for the peers. */
#include "bench/peers/peer.h"
#include "bench/tools/tool.h"

void *zeroed(int64_t count, int size) {
    void *memory = calloc(MAX(count, 1), size);
    require(memory != NULL, "out of memory");
    return memory;
}

static Point stack_center(const Stack *stack) {
    return (Point){stack->center_x, stack->center_y};
}

static void add_to_board(Stack *stack, const Layer *layer) {
    int dx = (int)lround(layer->center.x - stack->center_x);
    int dy = (int)lround(layer->center.y - stack->center_y);
    for (int y = MAX(0, -dy); y < MIN(stack->height, layer->walls.height - dy); y++)
        for (int x = MAX(0, -dx); x < MIN(stack->width, layer->walls.width - dx); x++)
            stack->board[y * stack->width + x] |= mask_get(&layer->walls, x + dx, y + dy);
}

static Disc disc_of(const Puzzle *puzzle, const Layer *layer) {
    const Mask *walls = &layer->walls;
    Annulus reach =
        annulus_is_empty(layer->reach) ? (Annulus){0, 0} : annulus_widened(layer->reach, 1);
    int positions = layer_positions(puzzle, layer);
    Disc disc = {.width = walls->width,
                 .height = walls->height,
                 .pixels = zeroed((int64_t)walls->width * walls->height, 1),
                 .center_x = layer->center.x,
                 .center_y = layer->center.y,
                 .inner = reach.inner,
                 .outer = reach.outer,
                 .positions = positions,
                 .angles = zeroed(positions, sizeof(double))};
    for (int y = 0; y < disc.height; y++)
        for (int x = 0; x < disc.width; x++)
            disc.pixels[y * disc.width + x] = mask_get(walls, x, y);
    for (int position = 0; position < positions; position++)
        disc.angles[position] = layer_turn(puzzle, layer, position) * FULL_TURN;
    return disc;
}

/* The pixel under a turned cell may show a wall beside it; one of the four round it does not. */
static int locate(const Stack *stack, const Layer *layer, double turn, Cell cell) {
    Point exact = turned(cell_center(cell), layer->center, turn, stack_center(stack));
    Cell nearest = {(int)floor(exact.x), (int)floor(exact.y)};
    Cell found = nearest;
    for (int corner = 3; corner >= 0; corner--) {
        Cell pixel = {nearest.x + corner % 2 * (exact.x < nearest.x + 0.5 ? -1 : 1),
                      nearest.y + corner / 2 * (exact.y < nearest.y + 0.5 ? -1 : 1)};
        Point shown = turned(cell_center(pixel), stack_center(stack), -turn, layer->center);
        if (!mask_sample(&layer->walls, shown))
            found = pixel;
    }
    return CLAMP(found.y, 0, stack->height - 1) * stack->width +
           CLAMP(found.x, 0, stack->width - 1);
}

static Marker marker_of(const Stack *stack, const ringproof_puzzle *handle, const Spot *spot) {
    const Layer *layer = &handle->layers.list.items[spot->layer];
    int positions = layer_positions(&handle->puzzle, layer);
    int count = (int)spot->cells.count;
    Marker marker = {layer->ring, count, zeroed((int64_t)positions * count, sizeof(int))};
    for (int position = 0; position < positions; position++)
        for (int i = 0; i < count; i++)
            marker.pixels[position * count + i] = locate(
                stack, layer, layer_turn(&handle->puzzle, layer, position), spot->cells.items[i]);
    return marker;
}

Stack stack_load(const char *path) {
    Error error = {0};
    ringproof_puzzle *handle = require_puzzle(path, &error);
    require(!handle->puzzle.has_maps, "this peer takes pictures, not maps");
    const Layers *layers = &handle->layers;
    Stack stack = {.width = layers->width,
                   .height = layers->height,
                   .board = zeroed((int64_t)layers->width * layers->height, 1),
                   .center_x = layers_last(layers)->center.x - LAYER_MARGIN,
                   .center_y = layers_last(layers)->center.y - LAYER_MARGIN,
                   .ring_count = handle->puzzle.ring_count,
                   .rings = zeroed(handle->puzzle.ring_count, sizeof(Disc))};
    for (size_t i = 0; i < layers->list.count; i++) {
        const Layer *layer = &layers->list.items[i];
        if (layer->ring == BOARD)
            add_to_board(&stack, layer);
        else
            stack.rings[layer->ring] = disc_of(&handle->puzzle, layer);
    }
    stack.start = marker_of(&stack, handle, &layers->start);
    stack.goal = marker_of(&stack, handle, &layers->goal);
    ringproof_close(handle);
    return stack;
}
