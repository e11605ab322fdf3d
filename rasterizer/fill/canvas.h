/* The board in tiles, and the layers drawn on them: each tile of each position once, when a fill
 * first comes to it. */
#pragma once

#include "rasterizer/fill/turn.h"

#include <stdatomic.h>

/* The position of a ring that is not set yet: it covers all that it could ever touch. */
enum { UNSET = -1 };

typedef struct {
    const Layer *layer;
    int positions;
    Turn *turns; /* by position */
    Annulus cover;
    uint32_t slots; /* the tiles that it can touch */

    /* UNSET and the positions below `cached`, slot by slot. Others are drawn afresh each time. */
    int cached;
    Tile *tiles;
    atomic_uchar *progress;
} Plate;

enum { TILE_BLANK, TILE_CLAIMED, TILE_DRAWN };

/* A plate lies on a tile. */
typedef struct {
    uint32_t plate, slot;
} Overlay;

typedef struct {
    const Puzzle *puzzle;
    const Layers *layers;
    int columns, rows;
    Point center;
    Plate *plates;            /* by layer */
    uint32_t *overlay_begins; /* by tile, and one more */
    Overlay *overlays;
} Canvas;

/* Threads may share a canvas. */
bool canvas_init(Pool *pool, const Puzzle *puzzle, const Layers *layers, size_t cache_bytes,
                 Canvas *canvas);

/* A plate at one position. */
typedef struct {
    const Plate *plate;
    int position;
    Tile *tiles; /* by slot, if the position is cached */
    atomic_uchar *progress;
} View;

View canvas_view(const Canvas *canvas, int layer, int position);
/* Draws a tile into `out`, and into the cache if it may. */
void canvas_draw(const Canvas *canvas, const View *view, uint32_t tile, uint32_t slot, Tile *out);

/* Where a floor pixel of a layer lands. */
Cell canvas_locate(const Canvas *canvas, int layer, int position, Cell cell);
