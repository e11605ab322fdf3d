/* The point that a picture's circles are drawn about, found from a few rays. */
#pragma once

#include "puzzles/art/sheet.h"

enum { RAYS = 64 };

/* A unit vector. None is upright or level, as radial walls so often are. */
static inline Point ray_direction(int ray) {
    return polar((Point){0, 0}, 1, (ray + 0.37) / RAYS);
}

/* The sheet's own centre, unless its circles clearly have another. Only walls within `sorted`
 * count, and a sprite's outline. */
bool circles_center(Pool *scratch, const Sheet *sheet, Annulus sorted, Point *center);
