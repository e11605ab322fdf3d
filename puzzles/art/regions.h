/* The connected regions of a mask, with pixels joined by their sides. Pixels that touch only by a
 * corner are apart, as they are for the walker. */
#pragma once

#include "puzzles/art/annulus.h"

#define NO_REGION UINT32_MAX

typedef struct {
    int y;
    Run run;
    uint32_t region;
} Strip;

typedef struct {
    LIST(Strip) strips; /* in reading order */
    uint32_t count;
} Regions;

/* Numbers the regions of pixels that equal `value` within an annulus. */
bool regions_find(Pool *pool, const Mask *mask, Point center, Annulus annulus, bool value,
                  Regions *regions);

typedef struct {
    size_t area;
    int left, top, right, bottom; /* the last two are just beyond it */
} RegionBox;

/* The regions of set pixels in a whole mask, with a box for each. NULL if memory runs out. */
RegionBox *regions_measure(Pool *pool, const Mask *mask, Regions *regions);

static inline int box_length(RegionBox box) {
    return MAX(box.right - box.left, box.bottom - box.top);
}

uint32_t regions_at(const Regions *regions, int x, int y);

/* By region: a pixel well inside it, and inside the annulus too if it can be. NULL if memory runs
 * out. */
Cell *regions_middles(Pool *pool, const Regions *regions, Point center, Annulus annulus);
