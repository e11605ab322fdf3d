/* A flat maze with one way that is meant, and a second that a single wall, the bar, shuts. How a
 * test paints the bar decides between the two answers. */
#pragma once

#include "tests/helpers/sketch.h"

#define BAR_SHUT "0,0"
#define BAR_OPEN "0,0 2,0"
#define TWO_WAYS_RINGS                                                                             \
    "rings:\n- {positions: 4, radii: [0, 70]}\n- {positions: 1, radii: [70, 120]}\n"

/* Pictures are painted this many times larger, so that shrinking them softens their edges. */
enum { TWO_WAYS_FINE = 4 };

/* All but the bar. Lengths are in pixels of the shrunk picture. */
Sketch two_ways_new(double line, Pixel ink, Pixel ground);
void two_ways_bar(Sketch *sketch, double line, Pixel ink);
/* Gives the picture its true size. */
void two_ways_shrink(Sketch *sketch);
/* The same, and saves it. */
void two_ways_save(Sketch *sketch, const char *name);
