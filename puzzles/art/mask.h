/* Pictures of one bit a pixel. Only the functions that say so allow for pixels beyond the edge. */
#pragma once

#include "puzzles/puzzle.h"
#include "support/numbers.h"

#include <math.h>

typedef struct {
    int width, height;
    int stride;      /* words in a row, with a spare one so that reads may run past the end */
    uint64_t *words; /* bit x % 64 of word x / 64; bits past `width` are clear */
} Mask;

typedef struct {
    int x, y;
} Cell;

typedef LIST(Cell) Cells;

/* The steps to the pixels beside one. */
static const Cell BESIDE[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static inline Point cell_center(Cell cell) {
    return (Point){cell.x + 0.5, cell.y + 0.5};
}

static inline Cell cell_under(Point point) {
    return (Cell){(int)floor(point.x), (int)floor(point.y)};
}

/* A clear mask. */
bool mask_new(Pool *pool, int width, int height, Mask *mask);

/* Gives the mask words of its own. */
bool mask_copy(Pool *pool, Mask *mask);

static inline uint64_t *mask_row(const Mask *mask, int y) {
    return mask->words + (size_t)y * mask->stride;
}

static inline bool mask_get(const Mask *mask, int x, int y) {
    return mask_row(mask, y)[(unsigned)x / 64] >> (unsigned)x % 64 & 1;
}

static inline void mask_set(Mask *mask, int x, int y) {
    mask_row(mask, y)[(unsigned)x / 64] |= (uint64_t)1 << (unsigned)x % 64;
}

static inline void mask_clear(Mask *mask, int x, int y) {
    mask_row(mask, y)[(unsigned)x / 64] &= ~((uint64_t)1 << (unsigned)x % 64);
}

static inline bool mask_holds(const Mask *mask, int x, int y) {
    return x >= 0 && y >= 0 && x < mask->width && y < mask->height;
}

/* False beyond the mask. */
static inline bool mask_has(const Mask *mask, int x, int y) {
    return mask_holds(mask, x, y) && mask_get(mask, x, y);
}

/* The pixel under a point, or the nearest one if the point is off the mask. */
static inline bool mask_sample(const Mask *mask, Point point) {
    int x = point.x <= 0 ? 0 : point.x >= mask->width ? mask->width - 1 : (int)point.x;
    int y = point.y <= 0 ? 0 : point.y >= mask->height ? mask->height - 1 : (int)point.y;
    return mask_get(mask, x, y);
}

/* The pixels [from, to) of a row. */
typedef struct {
    int from, to;
} Run;

/* The part of a run that falls in one word of its row. */
static inline uint64_t run_bits(Run run, int word) {
    int from = run.from - word * 64;
    int to = run.to - word * 64;
    if (from >= to || from >= 64 || to <= 0)
        return 0;
    return (from <= 0 ? UINT64_MAX : UINT64_MAX << from) &
           (to >= 64 ? UINT64_MAX : UINT64_MAX >> (64 - to));
}

void mask_set_run(Mask *mask, int y, Run run);
void mask_clear_run(Mask *mask, int y, Run run);
/* Sets the pixels of `run` that are set in `source` at (x + dx, y + dy). */
void mask_add_run(Mask *mask, int y, Run run, const Mask *source, int dx, int dy);
/* The first pixel of `run` that equals `value`, or run.to. */
static inline int mask_find(const Mask *mask, int y, Run run, bool value) {
    if (run.from >= run.to)
        return run.to;
    const uint64_t *word = mask_row(mask, y) + (unsigned)run.from / 64;
    uint64_t flip = value ? 0 : UINT64_MAX;
    uint64_t hits = (*word ^ flip) & UINT64_MAX << (unsigned)run.from % 64;
    int x = run.from & ~63;
    for (; hits == 0; hits = *++word ^ flip)
        if ((x += 64) >= run.to)
            return run.to;
    return MIN(x + __builtin_ctzll(hits), run.to);
}

/* Walls up one of any two floor pixels that touch only by a corner. Two neighbouring pixels of a
 * turned copy come from pixels that touch at least by a corner, so no wall can then leak. */
void mask_close_corners(Mask *walls);
/* Sets every pixel whose centre is within `radius` of the centre of a set pixel. */
bool mask_thicken(Pool *pool, Mask *mask, double radius, int threads);
/* The same, but off the set pixel's own row and column it only reaches as far as `aslant`. */
bool mask_thicken_unevenly(Pool *pool, Mask *mask, double radius, double aslant, int threads);
