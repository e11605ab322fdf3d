/* A line or an arc that is added to a picture: in its pixels, or in an SVG's units from the top
 * left of its box. */
#pragma once

#include "support/image/picture.h"

/* Where a stroke takes its colours from, as a clone brush does: each point is turned clockwise
 * about the stroke's centre, and then shifted. */
typedef struct {
    double turn; /* as a fraction of a full one */
    Point shift;
    double fade_from, fade_to, fade_sides; /* how far in from each edge it reaches full strength */
    double shade;                          /* how much darker the copy is, from 0 to 1 */
} StrokeSource;

typedef struct {
    Point from, to;
    double width;
    Pixel color;
    Point center;
    double radius; /* of a clockwise arc about `center`, with flat ends; 0 for a round-ended line */
    bool is_over_half;   /* of a circle */
    double inner, outer; /* unless `outer` is 0, it is cut off at these radii from `center` */
    bool is_copy;        /* of `source`, with flat ends, and `color` is not used; not for an SVG */
    StrokeSource source;
} Brushstroke;

typedef LIST(Brushstroke) Brushstrokes;

/* The same stroke, with all its lengths divided. */
Brushstroke stroke_in_units(Brushstroke stroke, double pixels_per_unit);
/* The same stroke, in numbers that stay as they are when written with nine digits. */
Brushstroke stroke_rounded(Brushstroke stroke);
/* Sets the pixels whose centres it covers. No edge of a plain stroke is blended, so the colour
 * sorts the same way everywhere. A copy is blended in, and makes no pixel clearer. */
void stroke_paint(const Brushstroke *stroke, Picture *picture);
