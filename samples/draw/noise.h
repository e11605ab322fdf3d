/* Repeatable unevenness, for textures. */
#pragma once

#include "puzzles/puzzle.h"

/* From -1 to 1, and unrelated from one pair of numbers to the next. */
double noise_at(int x, int y);
/* From -1 to 1, in soft blotches about `size` pixels across. */
double noise_smooth(Point point, double size);
/* The same with finer blotches on top. */
double noise_cloudy(Point point, double size);

/* One stone of a crazy paving. */
typedef struct {
    double depth; /* from its edge, in pixels */
    double shade; /* from -1 to 1, the same all over the stone */
} Flagstone;

Flagstone noise_flagstone(Point point, double size);
