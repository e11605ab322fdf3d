/* What is asked of the process that reads an SVG, and what it answers. All of it is plain data,
 * since it crosses a pipe. */
#pragma once

#include "support/platform/file.h"

#include <stdint.h>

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

/* In units from the box's top left. */
typedef struct {
    double from[2], to[2];
    double radius;     /* of a clockwise arc with flat ends; 0 for a line with round ends */
    bool is_over_half; /* of a circle */
    double width;
    uint8_t rgba[4];
} SvgStroke;

typedef LIST(SvgStroke) SvgStrokes;
