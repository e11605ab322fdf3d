/* The connected regions of a mask, with pixels joined by their sides. */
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
uint32_t regions_at(const Regions *regions, int x, int y);
