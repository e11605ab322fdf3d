/* The colour of a design, in a style, at any point. The origin is the centre of the maze. */
#pragma once

#include "samples/draw/shapes.h"
#include "tests/styles/design.h"

enum { ALL_PARTS = -1 };

/* The hub's floor between an ornament and the wall. */
#define HUB_MARGIN 12.0

/* Colours are from 0 to 255 with alpha multiplied in, and alpha is from 0 to 1. */
typedef struct {
    float r, g, b, a;
} Rgba;

/* What a designer would see of the floor when writing a colour rule. Distances are those of a
 * rule's `tolerance`. */
typedef struct {
    double from_ink, from_black; /* the least */
    double from_paper;           /* the most */
} FloorColors;

typedef struct {
    const Design *design;
    const Style *style;
    int part;     /* a ring, `ring_count` for the board, or ALL_PARTS */
    bool is_mask; /* walls alone, black on white */
    double pixel; /* its width */
    Annulus band; /* what the part covers, but for tabs and leaves */
    FloorColors *floor;
} Painter;

Annulus part_band(const Design *design, const Style *style, int part);
/* How far tabs and leaves may stick out of a band. */
double part_overhang(const Style *style);
/* Also widens `painter->floor`. */
Rgba painter_color(const Painter *painter, Point point);
double paint_distance(Paint a, Paint b);
