/* Draws a generated design as art: thin walls, wide corridors, and a sprite for each ring. The
 * sprites have the same rooms and doors as the maps. */
#pragma once

#include "puzzles/art/annulus.h"
#include "support/image/picture.h"

/* A disc this large shuts the narrow way that is drawn for a gate's cell, and no other way. */
enum { SPRITE_GATE_RADIUS = 11 };
/* No picture is grown past the side that nearly all graphics cards take as a texture. */
enum { SPRITE_DEFAULT_HUB = 25, SPRITE_LARGEST_SIDE = 4096 };

/* The maps must all have the same columns. Even rows are circular walls and odd rows lanes; even
 * columns are slots and odd columns radial walls. The last ring is a rim of one row. */
typedef struct {
    const Puzzle *puzzle;
    int lane;                 /* the width of a corridor, in pixels like all else */
    int radii[MAX_RINGS + 1]; /* where each ring begins, and the last one ends */
    Point center;             /* with the rim's sprite laid at [0, 0] */
} SpriteSizes;

/* The hub takes `hub` percent of the width, as nearly as the doors and the largest side allow. For
 * 0 it takes the default, or less if the doors need no more. */
SpriteSizes sprite_sizes(const Puzzle *puzzle, int hub);
/* What it does take, to the nearest percent. */
int sprite_hub(const SpriteSizes *sizes);
/* The middle of a map's cell on the board, with x the column and y the row. */
Point sprite_place(const SpriteSizes *sizes, int ring, Point cell);
/* Its pivot is its middle, and the default colour rule finds its walls. */
bool sprite_draw(Pool *pool, const SpriteSizes *sizes, int ring, Picture *sprite);
