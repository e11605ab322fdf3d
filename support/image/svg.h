/* Draws SVG files with librsvg, which is loaded only then, and in a child process. */
#pragma once

#include "support/platform/file.h"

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

/* Adds the picture files that it shows, as it names them, whether they are there or not. */
bool svg_linked_pictures(Pool *pool, const char *path, Paths *names);

/* In units from the box's top left. */
typedef struct {
    double from[2], to[2];
    double radius;     /* of a clockwise arc with flat ends; 0 for a line with round ends */
    bool is_over_half; /* of a circle */
    double width;
    uint8_t rgba[4];
} SvgStroke;

typedef LIST(SvgStroke) SvgStrokes;

/* The file's text as plain UTF-8, with the strokes on top in a group of their own. */
bool svg_with_strokes(Pool *pool, const char *path, Source source, SvgStrokes strokes, Bytes *text);
