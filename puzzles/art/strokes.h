/* The strokes that rays from the centre cross, whatever their colours. The rays are fixed, so the
 * same picture gives the same sample. */
#pragma once

#include "puzzles/art/parts.h"

enum { STROKE_RAYS = 96 };

typedef struct {
    Pixel core;      /* where it differs most from the ground */
    Pixel beside[2]; /* just clear of each edge, and so in any shadow that it casts */
    Pixel ground;    /* the nearer in lightness of the two farthest from it */
    int depth;       /* from there to the core, in levels */
    int width;
    int radius; /* of its middle */
} Stroke;

typedef enum { ON_LIGHT, ON_DARK, ON_NOTHING } Ground;

typedef struct {
    Ground ground;
    LIST(Stroke) list;
    LIST(Pixel) pixels; /* all that the rays met */
    LIST(Pixel) inside; /* those well within strokes */
} Strokes;

bool strokes_find(Pool *pool, const Parts *parts, Strokes *strokes);
/* How far a pixel is towards the ground's end of the scale, from 0 to 255. */
int ground_level(Ground ground, Pixel pixel);
