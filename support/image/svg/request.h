/* What is asked of the process that reads an SVG, and what it answers. All of it is plain data,
 * since it crosses a pipe. */
#pragma once

#include "support/image/stroke.h"

#include <stdint.h>

/* The longer side of a drawing, in pixels, unless another scale is asked for. */
enum { SVG_SIDE = 1024 };
/* In pixels. However such a line lies, it covers two thirds of each pixel along an unbroken run. */
#define THINNEST_STROKE (4.0 / 3)

typedef struct {
    const char *path;
    Source source;          /* the place that named it */
    double pixels_per_unit; /* 0 to make the longer side SVG_SIDE */
    int max_side;           /* in pixels */
    bool size_only;
    const char *text; /* if set, it stands for the file */
} SvgRequest;

typedef struct {
    double units_wide, units_high; /* of the viewBox; without one, in CSS pixels */
    double pixels_per_unit;
    int width, height;
    uint8_t *rgba; /* row by row, with alpha not multiplied in */
} SvgDrawing;

/* Fills in the scale and the size in pixels, from the size in units. */
bool svg_choose_size(Error *error, const SvgRequest *request, SvgDrawing *drawing);
