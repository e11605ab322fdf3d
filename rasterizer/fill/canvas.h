/* The board in tiles, and the layers drawn on them: each tile of each position once, when a fill
 * first comes to it. A tile depends only on its layer and position, so the size of the cache, and
 * which thread drew it, change nothing. */
#pragma once

#include "rasterizer/fill/kernels.h"

#include <stdatomic.h>

/* In place of a position. Such a ring covers all that it or its gates could ever touch, and such a
 * gate covers nothing. */
enum { UNSET = -1 };

/* A drawn pixel's centre is up to 0.71 from that of the pixel it shows. Far from the centre,
 * turning in fixed point adds a little. */
#define DRAWING_ERROR 1.0

/* A layer, a gate or an underlay, with the tiles that have been drawn of it. */
typedef struct {
    const Layer *layer;       /* for an underlay, the first variant */
    const Underlay *underlay; /* or NULL. It then has each variant at each position of its ring. */
    int positions;
    Turn *turns; /* by position of the ring */
    Annulus cover;
    uint32_t slots; /* the tiles that it can touch */

    /* A gate is small, so its slots are a square of so many tiles a side, which moves as it turns.
     */
    int side;
    Point middle; /* of that square, in the gate's mask */

    /* UNSET and the positions below `cached`, by slot. Others are drawn afresh. */
    int cached;
    Tile *tiles;
    atomic_uchar *progress;
} TiledLayer;

enum { TILE_BLANK, TILE_CLAIMED, TILE_DRAWN };

/* Where a tiled layer keeps one tile: its number on the canvas, and a slot of its cache. */
typedef struct {
    uint32_t tiled, slot;
} TileSlot;

/* The tiled layers on a tile, but for gates. Few tiles have over two; one that has fewer repeats
 * one. */
typedef struct {
    TileSlot first, second;
    uint32_t more, more_at; /* how many others, and where they are in the canvas's list */
} OnTile;

typedef struct {
    const Puzzle *puzzle;
    const Layers *layers;
    const Kernels *kernels; /* the fastest, to begin with */
    int columns, rows;
    Point center;
    int tiled_count;
    TiledLayer *tiled_layers; /* the layers, then the gates, then the underlays */
    OnTile *on_tiles;         /* by tile */
    LIST(TileSlot) more_slots;
    atomic_uchar *never_drawn; /* the progress of a position that is not cached */
} Canvas;

/* Threads may share a canvas. */
bool canvas_init(Pool *pool, const Puzzle *puzzle, const Layers *layers, size_t cache_bytes,
                 Canvas *canvas);

/* A tiled layer at one position. */
typedef struct {
    Tile unset; /* full if the position is UNSET, else empty */
    const TiledLayer *tiled;
    int position;
    Tile *tiles; /* by slot; of no use unless `progress` says that one is drawn */
    atomic_uchar *progress;
    Cell first_tile; /* of a gate's square, as a column and a row */
} View;

View canvas_view(const Canvas *canvas, int index, int position);
/* Whether that layer can touch the tile. */
bool canvas_lies_on(const Canvas *canvas, uint32_t tile, int tiled);
/* Unites the tiled layers on a tile, the set and the unset ones apart, drawing any that are not
 * cached. `views` are by tiled layer. */
void canvas_compose(const Canvas *canvas, const View *views, uint32_t tile, Tile *walls,
                    Tile *unset);

/* Adds the gates that are shut there to `walls`. */
void canvas_add_gates(const Canvas *canvas, const View *views, uint32_t tile, Tile *walls);

/* Draws one tile afresh, at a position that is set. False if it is all floor. */
bool canvas_draw(const Canvas *canvas, const TiledLayer *tiled, int position, Cell corner,
                 Tile *tile);

/* Where a floor pixel of a layer lands. */
Cell canvas_locate(const Canvas *canvas, int layer, int position, Cell cell);
