/* A tile in registers, in plain C. bits_avx2.h has the same functions, which give the same bits. */
#pragma once

#include "rasterizer/fill/tile.h"

typedef struct {
    uint64_t a, b, c, d;
} Bits;

/* How many tiles are best flooded together. Here the four words of one keep the processor busy. */
enum { TILES_AT_ONCE = 1 };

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
    if (by == 1)
        return (Bits){x.c << 16, x.d << 16 | x.c >> 48, x.a, x.b};
    if (by >= 8)
        return by == 8 ? (Bits){0, x.a, 0, x.c} : (Bits){0, 0, 0, x.a << 48};
    int in = by / 2 * TILE_SIDE;
    return (Bits){x.a << in, x.b << in | x.a >> (64 - in), x.c << in, x.d << in | x.c >> (64 - in)};
}

BITS_INLINE Bits bits_up(Bits x, int by) {
    if (by == 1)
        return (Bits){x.c, x.d, x.a >> 16 | x.b << 48, x.b >> 16};
    if (by >= 8)
        return by == 8 ? (Bits){x.b, 0, x.d, 0} : (Bits){x.d >> 48, 0, 0, 0};
    int in = by / 2 * TILE_SIDE;
    return (Bits){x.a >> in | x.b << (64 - in), x.b >> in, x.c >> in | x.d << (64 - in), x.d >> in};
}

/* Adds row to row, with no carry from one into the next. */
BITS_INLINE uint64_t add_rows(uint64_t x, uint64_t y) {
    const uint64_t last = EVERY_ROW << 15;
    return ((x & ~last) + (y & ~last)) ^ ((x ^ y) & last);
}

BITS_INLINE Bits bits_add(Bits x, Bits y) {
    return (Bits){add_rows(x.a, y.a), add_rows(x.b, y.b), add_rows(x.c, y.c), add_rows(x.d, y.d)};
}
