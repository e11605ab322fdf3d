/* The floor that some pixels lead to, how far each piece of it is, and the best path across it.
 * This is for drawing, which needs distances that the raster does not keep. No verdict rests on
 * it.
 *
 * It goes from block to block of pixels, so its cost hardly grows with a picture's size. A block
 * has a piece for each connected part of its floor, so it misses no gap and crosses no wall. */
#pragma once

#include "puzzles/art/layers.h"

typedef LIST(Point) Polyline;

typedef struct {
    uint64_t pixels; /* bit 8 y + x of its block */
    Cell block;
    Cell edge;      /* the nearest block that is not all floor */
    uint32_t steps; /* from the nearest seed */
    uint32_t other; /* the next piece of its block, + 1 */
    bool shunned, has_edge;
} FloorPiece;

/* The caller fills in the first four, whose memory must last. */
typedef struct {
    const Mask *floor;
    const Mask *shunned; /* floor that a path crosses only if it must; may be NULL */
    Cells seeds;         /* those that are not floor are passed over */
    int side;            /* of a block; see flood_side */

    int columns, rows;
    uint64_t full;           /* all the pixels of a block */
    LIST(FloorPiece) pieces; /* in the order of their steps */
    uint32_t *piece_of;      /* by block: its first, + 1 */
} Flood;

/* Of blocks that are too small to be seen in a picture of these layers. */
int flood_side(const Layers *layers);

bool flood_explore(Pool *pool, Flood *flood);
/* Goes on from all that has been explored, once there is more floor. */
bool flood_explore_on(Pool *pool, Flood *flood);
/* A smooth line from a seed to one of `ends`, clear of the walls; empty if there is none. */
bool flood_path(Pool *pool, Flood *flood, Cells ends, Polyline *line);

/* Those of the farthest piece. */
uint32_t flood_steps(const Flood *flood);
/* The piece that has a pixel; NULL if that was not reached. */
FloorPiece *flood_piece(const Flood *flood, Cell cell);
/* Sets a piece's pixels in a mask like the floor. */
void flood_mark(const Flood *flood, const FloorPiece *piece, Mask *mask);

/* A mask of the pixels of another that lie in an annulus and equal `value`. */
bool floor_within(Pool *pool, const Mask *mask, bool value, Point center, Annulus annulus,
                  Mask *floor);
