/* The angles at which a thin annulus holds wall: its shadow, seen from the centre. Even one pixel
 * of wall shows in it. */
#pragma once

#include "puzzles/art/annulus.h"

enum { BINS_PER_PIXEL = 4 };

typedef struct {
    int bins; /* round the circle, clockwise from the top */
    bool *walled;
} Profile;

/* Each wall pixel casts a shadow one pixel wide on the circle of `radius`. Profiles taken on the
 * same circle can be compared bin by bin. */
bool profile_take(Pool *pool, const Mask *walls, Point center, Annulus annulus, double radius,
                  Profile *profile);
/* The fraction of the circle that is wall. */
double profile_cover(const Profile *profile);
/* Walls up the pixels of an annulus that lie in the shadow. */
void profile_cast(const Profile *profile, Mask *walls, Point center, Annulus annulus);
