#include "puzzles/art/shapes.h"

#include "puzzles/art/regions.h"
#include "support/platform/processor.h"

#include <assert.h>

static size_t word_count(const Mask *mask) {
    return (size_t)mask->stride * mask->height;
}

void mask_add(Mask *mask, const Mask *other) {
    assert(mask->width == other->width && mask->height == other->height);
    for (size_t i = 0, count = word_count(mask); i < count; i++)
        mask->words[i] |= other->words[i];
}

void mask_remove(Mask *mask, const Mask *other) {
    for (size_t i = 0, count = word_count(mask); i < count; i++)
        mask->words[i] &= ~other->words[i];
}

void mask_intersect(Mask *mask, const Mask *other) {
    for (size_t i = 0, count = word_count(mask); i < count; i++)
        mask->words[i] &= other->words[i];
}

void mask_toggle(Mask *mask, const Mask *other) {
    for (size_t i = 0, count = word_count(mask); i < count; i++)
        mask->words[i] ^= other->words[i];
}

void mask_invert(Mask *mask) {
    for (size_t i = 0, count = word_count(mask); i < count; i++)
        mask->words[i] = ~mask->words[i];
    int last = mask->stride - 2;
    for (int y = 0; y < mask->height; y++) {
        mask_row(mask, y)[last] &= run_bits((Run){0, mask->width}, last);
        mask_row(mask, y)[last + 1] = 0;
    }
}

VECTORIZED size_t mask_area(const Mask *mask) {
    size_t area = 0;
    for (size_t i = 0; i < word_count(mask); i++)
        area += __builtin_popcountll(mask->words[i]);
    return area;
}

void mask_clear_annulus(Mask *mask, Point center, Annulus annulus) {
    for (Scan scan = scan_annulus(mask, center, annulus); scan_next(&scan);)
        mask_clear_run(mask, scan.y, scan.run);
}

void mask_keep_annulus(Mask *mask, Point center, Annulus annulus) {
    if (annulus.inner > 0)
        mask_clear_annulus(mask, center, (Annulus){0, annulus.inner});
    if (!isinf(annulus.outer))
        mask_clear_annulus(mask, center, (Annulus){annulus.outer, INFINITY});
}

bool mask_gather(Pool *pool, Mask *mask, const Mask *other) {
    if (!other->words || mask_area(other) == 0)
        return true;
    if (mask->words) {
        mask_add(mask, other);
        return true;
    }
    *mask = *other;
    return mask_copy(pool, mask);
}

bool mask_keep_apart(Pool *pool, Mask *mask, const Mask *other) {
    SCOPED Pool scratch = pool_scratch(pool);
    Mask near = *other, apart = *mask;
    mask_remove(mask, other);
    bool ok = mask_copy(&scratch, &near) && mask_copy(&scratch, &apart) &&
              mask_thicken(&scratch, &near, 1.5, 1);
    if (ok)
        mask_remove(&apart, &near);
    ok = ok && mask_thicken(&scratch, &apart, 2.9, 1);
    if (ok)
        mask_intersect(mask, &apart);
    return ok;
}

bool mask_contact(Pool *pool, const Mask *mask, const Mask *other, double *share) {
    Mask round = *mask;
    if (!mask_copy(pool, &round) || !mask_thicken(pool, &round, 3, 1))
        return false;
    mask_remove(&round, mask);
    size_t all = mask_area(&round);
    mask_intersect(&round, other);
    *share = all > 0 ? (double)mask_area(&round) / (double)all : 1;
    pool_drop(pool, round.words);
    return true;
}

/* Keeps the squares of 2 x 2 pixels: no disc of whole pixels is so small. */
static void open_by_squares(Mask *mask) {
    size_t stride = mask->stride;
    size_t words = word_count(mask);
    uint64_t *at = mask->words;
    /* Each row ends in a clear word, so nothing passes from one row to the next. */
    for (size_t i = 0; i + 1 < words; i++)
        at[i] &= at[i] >> 1 | at[i + 1] << 63;
    for (size_t i = 0; i < words; i++)
        at[i] &= i + stride < words ? at[i + stride] : 0;
    for (size_t i = words; i-- > stride;)
        at[i] |= at[i - stride];
    for (size_t i = words; i-- > 0;)
        at[i] |= at[i] << 1 | (i > 0 ? at[i - 1] >> 63 : 0);
}

bool mask_open(Pool *pool, Mask *mask, double width) {
    double radius = (width - 1) / 2;
    if (radius < 1) {
        if (width > 1)
            open_by_squares(mask);
        return true;
    }
    mask_invert(mask);
    if (!mask_thicken(pool, mask, radius, 1))
        return false;
    mask_invert(mask);
    return mask_thicken(pool, mask, radius, 1);
}

bool mask_slits(Pool *pool, const Mask *mask, double width, Mask *slits) {
    *slits = *mask;
    if (!mask_copy(pool, slits))
        return false;
    mask_invert(slits);
    if (!mask_open(pool, slits, width))
        return false;
    mask_add(slits, mask);
    mask_invert(slits);
    return true;
}

bool mask_drop_short(Pool *pool, Mask *mask, int length) {
    SCOPED Pool scratch = pool_scratch(pool);
    Mask joined = *mask;
    Regions pieces;
    const RegionBox *boxes = NULL;
    if (mask_copy(&scratch, &joined)) {
        mask_close_corners(&joined);
        boxes = regions_measure(&scratch, &joined, &pieces);
    }
    for (size_t i = 0; boxes && i < pieces.strips.count; i++) {
        Strip strip = pieces.strips.items[i];
        if (box_length(boxes[strip.region]) < length)
            mask_clear_run(mask, strip.y, strip.run);
    }
    return boxes != NULL;
}

bool mask_count_gaps(Pool *pool, const Mask *mask, Point center, Annulus annulus, int least,
                     int *count) {
    SCOPED Pool scratch = pool_scratch(pool);
    Regions gaps;
    int *areas = regions_find(&scratch, mask, center, annulus, false, &gaps)
                     ? NEW(&scratch, int, gaps.count)
                     : NULL;
    for (size_t i = 0; areas && i < gaps.strips.count; i++)
        areas[gaps.strips.items[i].region] +=
            gaps.strips.items[i].run.to - gaps.strips.items[i].run.from;
    for (uint32_t i = 0; areas && i < gaps.count; i++)
        *count += areas[i] > least;
    return areas != NULL;
}
