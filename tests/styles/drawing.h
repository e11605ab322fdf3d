/* What one seed gives: a design, a style, and the picture files of the one in the other. */
#pragma once

#include "support/pool.h"
#include "tests/styles/painter.h"

typedef struct {
    const char *path, *mask_path; /* NULL where there is none */
    int width, height;
    Point center;
} DrawnPicture;

typedef struct {
    Random random;
    const char *stem; /* every file's path begins with it */
    Style style;
    Design design;
    DrawnPicture board; /* or the flat picture */
    DrawnPicture sprites[MOST_RINGS];
    FloorColors floor;
} Drawing;

bool drawing_make(Pool *pool, int seed, const char *folder, Drawing *drawing);
