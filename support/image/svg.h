/* Draws SVG files with librsvg, which is loaded only then, and in a child process. */
#pragma once

#include "support/pool.h"

/* The longer side of a drawing, in pixels, unless another scale is asked for. */
enum { SVG_SIDE = 1024 };

typedef struct {
    const char *path;
    Source source;          /* the place that named it */
    double pixels_per_unit; /* 0 to make the longer side SVG_SIDE */
    int max_side;           /* in pixels */
    bool size_only;
} SvgRequest;

typedef struct {
    double units_wide, units_high; /* of the viewBox; without one, in CSS pixels */
    double pixels_per_unit;
    int width, height;
    uint8_t *rgba; /* row by row, with alpha not multiplied in */
} SvgDrawing;

/* With `size_only`, it gives the size in units and nothing else. */
bool svg_read(Pool *pool, const SvgRequest *request, SvgDrawing *drawing);
