/* A tile in registers, in plain C. */
#pragma once

#include "rasterizer/fill/tile.h"

typedef struct {
    uint64_t a, b, c, d;
} Bits;

#define BITS_INLINE static inline __attribute__((always_inline))

BITS_INLINE Bits bits_none(void) {
    return (Bits){0};
}

BITS_INLINE Bits bits_load(const Tile *tile) {
    return (Bits){tile->words[0], tile->words[1], tile->words[2], tile->words[3]};
}

BITS_INLINE void bits_store(Tile *tile, Bits bits) {
    *tile = (Tile){{bits.a, bits.b, bits.c, bits.d}};
}

BITS_INLINE Bits bits_or(Bits x, Bits y) {
    return (Bits){x.a | y.a, x.b | y.b, x.c | y.c, x.d | y.d};
}

BITS_INLINE Bits bits_and(Bits x, Bits y) {
    return (Bits){x.a & y.a, x.b & y.b, x.c & y.c, x.d & y.d};
}

BITS_INLINE Bits bits_not(Bits x) {
    return (Bits){~x.a, ~x.b, ~x.c, ~x.d};
}

/* Whether `x` has a pixel that `y` has not. */
BITS_INLINE bool bits_exceed(Bits x, Bits y) {
    return ((x.a & ~y.a) | (x.b & ~y.b) | (x.c & ~y.c) | (x.d & ~y.d)) != 0;
}

#define EVERY_ROW 0x0001000100010001U

BITS_INLINE Bits bits_right(Bits x, int by) {
    uint64_t kept = EVERY_ROW * (uint16_t)(0xffff << by);
    return (Bits){x.a << by & kept, x.b << by & kept, x.c << by & kept, x.d << by & kept};
}

BITS_INLINE Bits bits_left(Bits x, int by) {
    uint64_t kept = EVERY_ROW * (0xffff >> by);
    return (Bits){x.a >> by & kept, x.b >> by & kept, x.c >> by & kept, x.d >> by & kept};
}

/* Up and down, `by` is 1, 2, 4, 8 or 15. */
BITS_INLINE Bits bits_down(Bits x, int by) {
    if (by >= 4)
        return by == 4   ? (Bits){0, x.a, x.b, x.c}
               : by == 8 ? (Bits){0, 0, x.a, x.b}
                         : (Bits){0, 0, 0, x.a << 48};
    int in = by * TILE_SIDE;
    int out = 64 - in;
    return (Bits){x.a << in, x.b << in | x.a >> out, x.c << in | x.b >> out,
                  x.d << in | x.c >> out};
}

BITS_INLINE Bits bits_up(Bits x, int by) {
    if (by >= 4)
        return by == 4   ? (Bits){x.b, x.c, x.d, 0}
               : by == 8 ? (Bits){x.c, x.d, 0, 0}
                         : (Bits){x.d >> 48, 0, 0, 0};
    int in = by * TILE_SIDE;
    int out = 64 - in;
    return (Bits){x.a >> in | x.b << out, x.b >> in | x.c << out, x.c >> in | x.d << out,
                  x.d >> in};
}
