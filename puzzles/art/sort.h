/* Sorts a picture's pixels into wall and floor. This is the colour rule alone, pixel by pixel;
 * walls.h looks at lines. */
#pragma once

#include "puzzles/art/annulus.h"
#include "support/image/picture.h"

bool sorts_as_wall(Pixel pixel, const Rule *rule);
/* Overwrites an annulus of `walls`, which is as large as the picture. True if it finds wall. */
bool sort_pixels(const Picture *picture, const Rule *rule, Point center, Annulus annulus,
                 Mask *walls);
