#include "rasterizer/fill/kernels.h"

#ifdef __x86_64__

#include "rasterizer/fill/bits_avx2.h"
#include "rasterizer/fill/spread.h"

BITS_TARGET static bool spread_avx2(Fill *fill, uint32_t queued) {
    return spread(fill, queued);
}

BITS_TARGET static bool spread_both_avx2(Fill *const *fills) {
    return spread_both(fills);
}

/* Eight pixels in a row come from at most eight rows of the window, which is one register: so a
 * permutation does the work of a gather. `top` is the least y among them. */
BITS_INLINE unsigned sample_eight(const Window *window, __m256i xs, int32_t top,
                                  __m256i below_top) {
    __m256i rows = _mm256_loadu_si256((const __m256i *)&window->rows[top >> TURN_FRACTION_BITS]);
    __m256i ys = _mm256_add_epi32(_mm256_set1_epi32((uint16_t)top), below_top);
    rows = _mm256_permutevar8x32_epi32(rows, _mm256_srli_epi32(ys, TURN_FRACTION_BITS));
    rows = _mm256_srlv_epi32(rows, _mm256_srli_epi32(xs, TURN_FRACTION_BITS));
    return _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_slli_epi32(rows, 31)));
}

BITS_INLINE __m256i eight_steps(int32_t first, int32_t step) {
    __m256i steps =
        _mm256_mullo_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(step));
    return _mm256_add_epi32(_mm256_set1_epi32(first), steps);
}

BITS_TARGET static void sample_avx2(const Window *window, const Turn *turn, Tile *tile) {
    int32_t rise = 7 * MAX(turn->sin, 0);
    __m256i below_top = eight_steps(rise, -turn->sin);
    __m256i left = eight_steps(window->x, turn->cos);
    __m256i to_right = _mm256_set1_epi32(8 * turn->cos);
    __m256i to_next_row = _mm256_set1_epi32(turn->sin);
    int32_t top = window->y - rise;

    Tile sampled = {0};
#pragma GCC unroll 16
    for (int row = 0; row < TILE_SIDE; row++) {
        __m256i right = _mm256_add_epi32(left, to_right);
        tile_add_row(&sampled, row,
                     sample_eight(window, left, top, below_top) |
                         sample_eight(window, right, top - 8 * turn->sin, below_top) << 8);
        left = _mm256_add_epi32(left, to_next_row);
        top += turn->cos;
    }
    *tile = sampled;
}

const Kernels *kernels_fastest(void) {
    static const Kernels avx2 = {spread_avx2, spread_both_avx2, sample_avx2};
    return __builtin_cpu_supports("avx2") ? &avx2 : &PORTABLE_KERNELS;
}

#else

const Kernels *kernels_fastest(void) {
    return &PORTABLE_KERNELS;
}

#endif
