#include "rasterizer/fill/turn.h"

#include <string.h>

#define ONE (1 << TURN_FRACTION_BITS)

/* A turned tile fits in a square of this side. */
enum { WINDOW_SIDE = 24 };

Turn turn_of(Point from, double angle, Point to) {
    Turn turn = {.cos = (int32_t)lround(cos(angle * FULL_TURN) * ONE),
                 .sin = (int32_t)lround(sin(angle * FULL_TURN) * ONE)};
    double x = 0.5 - to.x;
    double y = 0.5 - to.y;
    turn.x0 = llround(from.x * ONE + x * turn.cos + y * turn.sin);
    turn.y0 = llround(from.y * ONE - x * turn.sin + y * turn.cos);
    return turn;
}

static int64_t source_x(const Turn *turn, Cell pixel) {
    return turn->x0 + (int64_t)pixel.x * turn->cos + (int64_t)pixel.y * turn->sin;
}

static int64_t source_y(const Turn *turn, Cell pixel) {
    return turn->y0 - (int64_t)pixel.x * turn->sin + (int64_t)pixel.y * turn->cos;
}

bool turn_sample(const Turn *turn, const Mask *mask, Cell pixel) {
    return mask_sample(
        mask, (Point){(double)source_x(turn, pixel) / ONE, (double)source_y(turn, pixel) / ONE});
}

/* The part of the mask under a tile. */
typedef struct {
    uint32_t rows[WINDOW_SIDE];
    int32_t x, y; /* where the tile's first pixel falls in it, in fixed point */
    bool all_wall, all_floor;
} Window;

static void window_read(Window *window, const Turn *turn, const Mask *mask, Cell corner) {
    const int32_t span = TILE_SIDE - 1;
    int64_t x = source_x(turn, corner);
    int64_t y = source_y(turn, corner);
    int left = (int)((x + span * (MIN(turn->cos, 0) + MIN(turn->sin, 0))) / ONE);
    int right = (int)((x + span * (MAX(turn->cos, 0) + MAX(turn->sin, 0))) / ONE);
    int top = (int)((y + span * (MIN(turn->cos, 0) - MAX(turn->sin, 0))) / ONE);
    int bottom = (int)((y + span * (MAX(turn->cos, 0) - MIN(turn->sin, 0))) / ONE);

    uint32_t columns = (2U << (right - left)) - 1;
    uint32_t some = 0;
    uint32_t all = columns;
    for (int row = top; row <= bottom; row++) {
        uint32_t bits;
        memcpy(&bits, (const unsigned char *)mask_row(mask, row) + left / 8, sizeof bits);
        bits = window->rows[row - top] = bits >> left % 8 & columns;
        some |= bits;
        all &= bits;
    }
    window->x = (int32_t)(x - (int64_t)left * ONE);
    window->y = (int32_t)(y - (int64_t)top * ONE);
    window->all_wall = all == columns;
    window->all_floor = some == 0;
}

Tile turn_draw(const Turn *turn, const Mask *mask, Cell corner) {
    Window window;
    window_read(&window, turn, mask, corner);
    Tile tile = {0};
    if (window.all_wall)
        memset(&tile, 0xff, sizeof tile);
    if (window.all_wall || window.all_floor)
        return tile;

    for (int row = 0; row < TILE_SIDE; row++) {
        int32_t x = window.x + row * turn->sin;
        int32_t y = window.y + row * turn->cos;
        unsigned bits = 0;
        for (int column = 0; column < TILE_SIDE; column++, x += turn->cos, y -= turn->sin)
            bits |= (window.rows[y >> TURN_FRACTION_BITS] >> (x >> TURN_FRACTION_BITS) & 1)
                    << column;
        tile_add_row(&tile, row, bits);
    }
    return tile;
}
