#include "puzzles/art/mask.h"

#include "support/numbers.h"

bool mask_new(Pool *pool, int width, int height, Mask *mask) {
    *mask = (Mask){.width = width, .height = height, .stride = (width + 63) / 64 + 1};
    mask->words = NEW(pool, uint64_t, (size_t)mask->stride * height);
    return mask->words != NULL;
}

bool mask_copy(Pool *pool, Mask *mask) {
    mask->words = pool_copy(pool, mask->words, mask->height, mask->stride * sizeof(uint64_t));
    return mask->words != NULL;
}

void mask_set_run(Mask *mask, int y, Run run) {
    for (int word = run.from / 64; word * 64 < run.to; word++)
        mask_row(mask, y)[word] |= run_bits(run, word);
}

/* The 64 pixels from `x` on, where x > -64. */
static uint64_t read_bits(const uint64_t *row, int x) {
    if (x < 0)
        return row[0] << -x;
    int shift = x % 64;
    return shift == 0 ? row[x / 64] : row[x / 64] >> shift | row[x / 64 + 1] << (64 - shift);
}

void mask_add_run(Mask *mask, int y, Run run, const Mask *source, int dx, int dy) {
    run = (Run){MAX(run.from, -dx), MIN(run.to, source->width - dx)};
    if (y + dy < 0 || y + dy >= source->height || run.from >= run.to)
        return;
    for (int word = run.from / 64; word * 64 < run.to; word++)
        mask_row(mask, y)[word] |=
            run_bits(run, word) & read_bits(mask_row(source, y + dy), word * 64 + dx);
}

int mask_find(const Mask *mask, int y, Run run, bool value) {
    uint64_t flip = value ? 0 : UINT64_MAX;
    for (int word = run.from / 64; word * 64 < run.to; word++) {
        uint64_t hits = (mask_row(mask, y)[word] ^ flip) & run_bits(run, word);
        if (hits != 0)
            return word * 64 + __builtin_ctzll(hits);
    }
    return run.to;
}

/* Closes the corners between two rows by adding wall to the lower one only. */
static void close_corners_below(const uint64_t *upper, uint64_t *lower, int words) {
    for (int i = 0; i < words; i++) {
        uint64_t upper_right = upper[i] >> 1 | upper[i + 1] << 63;
        uint64_t lower_right = lower[i] >> 1 | lower[i + 1] << 63;
        uint64_t falling = upper[i] & lower_right & ~upper_right & ~lower[i];
        uint64_t rising = upper_right & lower[i] & ~upper[i] & ~lower_right;
        lower[i] |= falling | rising << 1;
        lower[i + 1] |= rising >> 63;
    }
}

void mask_close_corners(Mask *walls) {
    /* A pixel is only ever added under a wall pixel, which makes no new corner with the row
     * above; a corner that it makes with the row below is met next. */
    for (int y = 1; y < walls->height; y++)
        close_corners_below(mask_row(walls, y - 1), mask_row(walls, y), walls->stride - 1);
}

static void widen_row(uint64_t *row, int words, int pixels) {
    for (; pixels > 0; pixels--) {
        uint64_t before = 0;
        for (int i = 0; i < words; i++) {
            uint64_t word = row[i];
            row[i] |= word << 1 | before >> 63 | word >> 1 | row[i + 1] << 63;
            before = word;
        }
    }
}

static void add_row(uint64_t *row, const Mask *mask, int y) {
    if (y < 0 || y >= mask->height)
        return;
    for (int i = 0; i < mask->stride; i++)
        row[i] |= mask_row(mask, y)[i];
}

bool mask_thicken(Pool *pool, Mask *mask, double radius, int threads) {
    return mask_thicken_unevenly(pool, mask, radius, radius, threads);
}

bool mask_thicken_unevenly(Pool *pool, Mask *mask, double radius, double aslant, int threads) {
    if (radius < 1)
        return true;
    Mask thick;
    if (!mask_new(pool, mask->width, mask->height, &thick))
        return false;
    int words = mask->stride - 1;

    /* The disc is a stack of rows. Nearer rows join first, and so are widened the most. */
#pragma omp parallel for num_threads(threads)
    for (int y = 0; y < mask->height; y++) {
        uint64_t *row = mask_row(&thick, y);
        int half_width = (int)radius;
        add_row(row, mask, y);
        for (int dy = 1; dy <= radius; dy++) {
            int narrower = (int)sqrt(MAX(aslant * aslant - dy * dy, 0));
            widen_row(row, words, half_width - narrower);
            half_width = narrower;
            add_row(row, mask, y - dy);
            add_row(row, mask, y + dy);
        }
        widen_row(row, words, half_width);
        row[words - 1] &= run_bits((Run){0, mask->width}, words - 1);
    }
    pool_drop(pool, mask->words);
    *mask = thick;
    return true;
}
