/* Pixels that may have been sorted to the wrong side. Each search makes a mask of them, which has
 * no words if it finds none. */
#pragma once

#include "puzzles/art/parts.h"

typedef struct {
    Mask pixels;
    Color ink, pen; /* the usual colours of the walls and of the marks */
} Marks;

/* Whether nearly all the walls have one colour. */
bool walls_are_even(Pool *pool, const Picture *picture, const Mask *walls, bool *are_even);

/* Wall pixels that look like a solution line or a marker: of another hue than nearly all the walls,
 * and standing free of them. */
bool find_marks(Pool *pool, const Picture *picture, const Mask *walls, Marks *marks);

/* Floor pixels that look like a wall drawn too pale, or too transparent, for a `wall` rule: strokes
 * of the walls' hue with an even tone, as a shadow does not have. */
bool find_pale_strokes(Pool *pool, const Part *part, double usual_wall, Mask *strokes);

/* Where the art shows the other thing than its mask does. Which colours are wall is learnt from the
 * places where the two agree. */
bool find_stale_mask(Pool *pool, const Part *part, double wall_width, Mask *stale);
