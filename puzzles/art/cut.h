/* Reads a circle along which the board's picture is parted: which walls go to which side. Where the
 * picture leaves that open, the other reading is recorded too. */
#pragma once

#include "puzzles/art/alternative.h"
#include "puzzles/art/edges.h"

/* A cut takes in the wall within this many pixels, or ignores about as many. */
#define CUT_DEPTH 2.0

typedef struct {
    Annulus crack;   /* between the two bands; usually of no width */
    int ring;        /* one that is cut here */
    int facing;      /* the way from that ring to the cut */
    bool faces_ring; /* and not the board */
} Cut;

typedef struct {
    Edge inside, outside; /* how the layer on each side ends */
    bool is_shared;
} CutEdges;

/* By `cuts`, or else by the picture. How it was judged, and how else it could be, go to
 * `readings`. */
bool cut_read(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, Cut cut, Readings *readings,
              CutEdges *edges);
