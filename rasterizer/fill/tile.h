/* 16 x 16 pixels in four words: the unit in which states are drawn and filled. Only these two
 * functions and the bits_*.h know the order of its rows. */
#pragma once

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>

enum { TILE_SIDE = 16, TILE_WORDS = 4 };

/* Four rows a word, with pixel x in bit x of its row. The even rows come first and then the odd
 * ones, so that most moves up and down stay within one half of a vector register. */
typedef struct {
    alignas(32) uint64_t words[TILE_WORDS];
} Tile;

static inline void tile_add_row(Tile *tile, int y, uint16_t pixels) {
    tile->words[y % 2 * 2 + y / 8] |= (uint64_t)pixels << y / 2 % 4 * TILE_SIDE;
}

static inline uint16_t tile_row(const Tile *tile, int y) {
    return (uint16_t)(tile->words[y % 2 * 2 + y / 8] >> y / 2 % 4 * TILE_SIDE);
}
