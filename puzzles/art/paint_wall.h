/* How a new wall is painted, so that it looks like the walls beside it and is read as one.
 * `picture` is the whole file of the ring's image or mask. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"
#include "support/image/stroke.h"

/* In that picture's pixels, and to be painted in order. Only a plain wall is sure to do no more
 * than close its way. */
bool wall_strokes(Pool *pool, const ringproof_puzzle *original, const Wall *wall,
                  const Picture *picture, Brushstrokes *strokes);
/* The colour of solid wall, or else of floor, near an offset from the maze's centre. */
Pixel paint_color_near(const ringproof_puzzle *original, int ring, const Picture *picture,
                       Point around, bool of_wall);
