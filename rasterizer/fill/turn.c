#include "rasterizer/fill/turn.h"

#include <assert.h>
#include <string.h>

#define ONE (1 << TURN_FRACTION_BITS)

Turn turn_of(Point from, double angle, Point to) {
    Turn turn = {.cos = (int32_t)lround(cos(angle * FULL_TURN) * ONE),
                 .sin = (int32_t)lround(sin(angle * FULL_TURN) * ONE)};
    double x = 0.5 - to.x;
    double y = 0.5 - to.y;
    turn.x0 = llround(from.x * ONE + x * turn.cos + y * turn.sin);
    turn.y0 = llround(from.y * ONE - x * turn.sin + y * turn.cos);
    return turn;
}

Point turn_point(const Turn *turn, Point point) {
    double x = point.x * ONE - (double)turn->x0, y = point.y * ONE - (double)turn->y0;
    double squared = (double)turn->cos * turn->cos + (double)turn->sin * turn->sin;
    return (Point){(x * turn->cos - y * turn->sin) / squared + 0.5,
                   (x * turn->sin + y * turn->cos) / squared + 0.5};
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

void turn_window(const Turn *turn, const Mask *mask, Cell corner, Window *window) {
    const int32_t span = TILE_SIDE - 1;
    int64_t x = source_x(turn, corner);
    int64_t y = source_y(turn, corner);
    int left = (int)((x + span * (MIN(turn->cos, 0) + MIN(turn->sin, 0))) / ONE);
    int right = (int)((x + span * (MAX(turn->cos, 0) + MAX(turn->sin, 0))) / ONE);
    int top = (int)((y + span * (MIN(turn->cos, 0) - MAX(turn->sin, 0))) / ONE);
    int bottom = (int)((y + span * (MAX(turn->cos, 0) - MIN(turn->sin, 0))) / ONE);

    assert(left >= 0 && top >= 0 && right < mask->width && bottom < mask->height);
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
