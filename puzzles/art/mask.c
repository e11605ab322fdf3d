#include "puzzles/art/mask.h"

#include "support/numbers.h"
#include "support/platform/processor.h"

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
    if (run.from >= run.to)
        return;
    uint64_t *word = mask_row(mask, y) + (unsigned)run.from / 64,
             *last = mask_row(mask, y) + (unsigned)(run.to - 1) / 64;
    uint64_t bits = UINT64_MAX << (unsigned)run.from % 64;
    for (; word < last; bits = UINT64_MAX)
        *word++ |= bits;
    *last |= bits & UINT64_MAX >> (unsigned)-run.to % 64;
}

void mask_clear_run(Mask *mask, int y, Run run) {
    for (int word = run.from / 64; word * 64 < run.to; word++)
        mask_row(mask, y)[word] &= ~run_bits(run, word);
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

/* Whether a row may have any such corner. Unlike closing them, this can be vectorised. */
static inline bool has_corner(const uint64_t *upper, const uint64_t *lower, int words) {
    uint64_t corners = 0;
    for (int i = 0; i < words; i++)
        corners |= (upper[i] ^ lower[i]) & (upper[i] ^ (upper[i] >> 1 | upper[i + 1] << 63)) &
                   (lower[i] ^ (lower[i] >> 1 | lower[i + 1] << 63));
    return corners != 0;
}

VECTORIZED void mask_close_corners(Mask *walls) {
    /* A pixel is only ever added under a wall pixel, which makes no new corner with the row
     * above; a corner that it makes with the row below is met next. */
    for (int y = 1; y < walls->height; y++)
        if (has_corner(mask_row(walls, y - 1), mask_row(walls, y), walls->stride - 1))
            close_corners_below(mask_row(walls, y - 1), mask_row(walls, y), walls->stride - 1);
}

/* Some rows of a mask. They are worked on as one row of words, with the spare ones between. */
typedef struct {
    int from, to;
} Rows;

/* Each step may be as long as what has been added so far, and one more. */
static inline void widen_rows(Mask *mask, Rows rows, int pixels) {
    uint64_t *words = mask_row(mask, rows.from);
    ptrdiff_t last = (ptrdiff_t)(rows.to - rows.from) * mask->stride - 1;
    for (int done = 0, step; done < pixels; done += step) {
        step = MIN(MIN(done + 1, pixels - done), 32);
        for (ptrdiff_t i = 0; i < last; i++)
            words[i] |= words[i] >> step | words[i + 1] << (64 - step);
        for (ptrdiff_t i = last; i > 0; i--)
            words[i] |= words[i] << step | words[i - 1] >> (64 - step);
        words[0] |= words[0] << step;
        for (ptrdiff_t spare = last; spare > 0; spare -= mask->stride)
            words[spare] = 0;
    }
}

/* Adds to each row the one of `source` that is `dy` below it. */
static inline void add_rows(Mask *mask, Rows rows, const Mask *source, int dy) {
    rows = (Rows){MAX(rows.from, -dy), MIN(rows.to, mask->height - dy)};
    ptrdiff_t stride = mask->stride;
    for (ptrdiff_t i = rows.from * stride; i < rows.to * stride; i++)
        mask->words[i] |= source->words[i + dy * stride];
}

static bool is_clear_near(const Mask *mask, Rows rows, int reach) {
    const uint64_t *word = mask_row(mask, MAX(rows.from - reach, 0));
    const uint64_t *end = mask_row(mask, MIN(rows.to + reach, mask->height));
    while (word < end && *word == 0)
        word++;
    return word == end;
}

/* A disc, as a stack of rows. */
typedef struct {
    int radius;
    int *half_widths; /* by distance from its middle row */
} Disc;

/* Nearer rows join first, and so are widened the most. */
VECTORIZED static void thicken_rows(const Mask *mask, Rows rows, Disc disc, Mask *thick) {
    int last = mask->stride - 2;
    memcpy(mask_row(thick, rows.from), mask_row(mask, rows.from),
           (rows.to - rows.from) * sizeof(uint64_t) * mask->stride);
    for (int dy = 1; dy <= disc.radius; dy++) {
        widen_rows(thick, rows, disc.half_widths[dy - 1] - disc.half_widths[dy]);
        add_rows(thick, rows, mask, -dy);
        add_rows(thick, rows, mask, dy);
    }
    widen_rows(thick, rows, disc.half_widths[disc.radius]);
    for (int y = rows.from; y < rows.to; y++)
        mask_row(thick, y)[last] &= run_bits((Run){0, mask->width}, last);
}

/* Whether so few words hold anything that it is quicker to go run by run. */
static bool is_sparse(const Mask *mask) {
    enum { ONE_IN = 12 };
    size_t words = (size_t)mask->height * mask->stride, used = 0;
    for (size_t i = 0; i < words; i++)
        used += mask->words[i] != 0;
    return used < words / ONE_IN;
}

static inline void thicken_run(int y, Run run, Disc disc, Mask *thick) {
    for (int dy = 0; dy <= disc.radius; dy++) {
        int half = disc.half_widths[dy];
        Run wider = {MAX(run.from - half, 0), MIN(run.to + half, thick->width)};
        if (y - dy >= 0)
            mask_set_run(thick, y - dy, wider);
        if (y + dy < thick->height)
            mask_set_run(thick, y + dy, wider);
    }
}

VECTORIZED static void thicken_runs(const Mask *mask, Disc disc, Mask *thick) {
    for (int y = 0; y < mask->height; y++)
        for (Run run = {0, 0};
             (run.from = mask_find(mask, y, (Run){run.to, mask->width}, true)) < mask->width;) {
            run.to = mask_find(mask, y, (Run){run.from, mask->width}, false);
            thicken_run(y, run, disc, thick);
        }
}

static void thicken_words(const Mask *mask, Disc disc, int threads, Mask *thick) {
    enum { CACHED_WORDS = 1024 };
    int at_once = CACHED_WORDS / mask->stride + 1;
#pragma omp parallel for num_threads(threads) schedule(dynamic)
    for (int y = 0; y < mask->height; y += at_once) {
        Rows rows = {y, MIN(y + at_once, mask->height)};
        if (!is_clear_near(mask, rows, disc.radius))
            thicken_rows(mask, rows, disc, thick);
    }
}

bool mask_thicken(Pool *pool, Mask *mask, double radius, int threads) {
    return mask_thicken_unevenly(pool, mask, radius, radius, threads);
}

bool mask_thicken_unevenly(Pool *pool, Mask *mask, double radius, double aslant, int threads) {
    if (radius < 1)
        return true;
    enum { SMALL_RADIUS = 3 };
    Mask thick;
    Disc disc = {(int)radius, NEW(pool, int, (size_t)radius + 1)};
    if (!disc.half_widths || !mask_new(pool, mask->width, mask->height, &thick))
        return false;
    disc.half_widths[0] = disc.radius;
    for (int dy = 1; dy <= disc.radius; dy++)
        disc.half_widths[dy] = (int)sqrt(MAX(aslant * aslant - dy * dy, 0));
    if (disc.radius > SMALL_RADIUS && is_sparse(mask))
        thicken_runs(mask, disc, &thick);
    else
        thicken_words(mask, disc, threads, &thick);
    pool_drop(pool, disc.half_widths);
    pool_drop(pool, mask->words);
    *mask = thick;
    return true;
}
