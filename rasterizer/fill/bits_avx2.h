/* A tile in one AVX2 register, a row in each 16-bit lane. See bits_portable.h for the meanings. */
#pragma once

#include "rasterizer/fill/tile.h"

#include <immintrin.h>

typedef __m256i Bits;

enum { TILES_AT_ONCE = 2 };

#define BITS_TARGET __attribute__((target("avx2")))
#define BITS_INLINE static inline __attribute__((always_inline)) BITS_TARGET

BITS_INLINE Bits bits_none(void) {
    return _mm256_setzero_si256();
}

BITS_INLINE Bits bits_load(const Tile *tile) {
    return _mm256_load_si256((const Bits *)tile);
}

BITS_INLINE void bits_store(Tile *tile, Bits bits) {
    _mm256_store_si256((Bits *)tile, bits);
}

BITS_INLINE Bits bits_or(Bits x, Bits y) {
    return x | y;
}

BITS_INLINE Bits bits_and(Bits x, Bits y) {
    return x & y;
}

BITS_INLINE Bits bits_not(Bits x) {
    return ~x;
}

BITS_INLINE bool bits_exceed(Bits x, Bits y) {
    return !_mm256_testc_si256(y, x);
}

BITS_INLINE Bits bits_right(Bits x, int by) {
    return _mm256_slli_epi16(x, by);
}

BITS_INLINE Bits bits_left(Bits x, int by) {
    return _mm256_srli_epi16(x, by);
}

BITS_INLINE Bits bits_down(Bits x, int by) {
    Bits swapped = _mm256_permute2x128_si256(x, x, 0x01);
    return by == 1   ? _mm256_blend_epi32(_mm256_slli_si256(swapped, 2), swapped, 0xf0)
           : by == 2 ? _mm256_slli_si256(x, 2)
           : by == 4 ? _mm256_slli_si256(x, 4)
           : by == 8 ? _mm256_slli_si256(x, 8)
                     : _mm256_slli_si256(_mm256_permute2x128_si256(x, x, 0x08), 14);
}

BITS_INLINE Bits bits_up(Bits x, int by) {
    Bits swapped = _mm256_permute2x128_si256(x, x, 0x01);
    return by == 1   ? _mm256_blend_epi32(swapped, _mm256_srli_si256(swapped, 2), 0xf0)
           : by == 2 ? _mm256_srli_si256(x, 2)
           : by == 4 ? _mm256_srli_si256(x, 4)
           : by == 8 ? _mm256_srli_si256(x, 8)
                     : _mm256_srli_si256(_mm256_permute2x128_si256(x, x, 0x81), 14);
}

BITS_INLINE Bits bits_add(Bits x, Bits y) {
    return _mm256_add_epi16(x, y);
}
