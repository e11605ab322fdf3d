/* The connected pieces of one layer's walls, as they are drawn at one position. Wall pixels that
 * touch by a corner are joined, since the walker cannot pass between them.
 *
 * A ray runs to the left from each end, just under its row. A loop of wall parts the ends just if
 * it crosses those rays an odd number of times, so each run knows its parity within its piece. */
#pragma once

#include "rasterizer/fill/canvas.h"

typedef struct {
    Run run;
    uint32_t node; /* see support/parity.h; the member is the first run of its piece */
} WallRun;

/* Start from `{.pool = pool, .canvas = canvas, .ends = ...}`; it can be used again and again. */
typedef struct {
    Pool *pool;
    const Canvas *canvas;
    Cell ends[2];

    LIST(WallRun) runs; /* in reading order */
    uint32_t *begins;   /* by row, and one more: where its runs begin */
    bool has_loop;      /* these walls part the ends by themselves */

    const TiledLayer *tiled; /* the last to be drawn */
    Cells corners;           /* of the tiles that it can touch, in reading order */
    LIST(uint32_t) parents;  /* by run */
    Mask strip;              /* a row of tiles */
} Pieces;

bool pieces_find(Pieces *pieces, int layer, int position);

/* 1 if a step from a wall pixel to the row below crosses an odd number of rays, else 0. */
static inline uint32_t pieces_crossings(const Pieces *pieces, int x, int y) {
    const Cell *ends = pieces->ends;
    return (y == ends[0].y && x < ends[0].x) ^ (y == ends[1].y && x < ends[1].x);
}
