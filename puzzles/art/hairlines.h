/* Lines that a person sees and a colour rule misses. Anti-aliasing spreads a thin line over pixels
 * of which few, or none, are dark enough to match. Across such a line the tones dip and rise again,
 * and the sum of the dip is the line's width in the wall's own colour. */
#pragma once

#include "puzzles/art/annulus.h"
#include "support/image/picture.h"

/* Both hold only pixels that are not wall yet, and have no words if there are none. */
typedef struct {
    Mask thin;  /* lines with the ink of a thin wall */
    Mask faint; /* those, and lines with less, which could as well be paler decoration */
} Hairlines;

/* Lines of another hue than the walls' are left out. */
bool hairlines_find(Pool *pool, const Picture *picture, const Rule *rule, Point center,
                    Annulus annulus, const Mask *walls, Hairlines *lines);
enum { SMALL_HOLE = 6 }; /* pixels */

/* Of the holes under `width` wide, the pixels that are `least` of the way from floor to wall, or
 * more. Such holes are left where lines meet or fray, and no floor on both sides shows a dip.
 * `holes` gets no words if there are none. */
bool find_inked_holes(Pool *pool, const Picture *picture, const Rule *rule, const Mask *walls,
                      int width, double least, Mask *holes);
