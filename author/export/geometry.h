/* A puzzle as shapes: where its walls, gates and keys lie before any ring turns. Points are in
 * pixels from the maze's centre. Maps have no size of their own, and are given one. */
#pragma once

#include "author/export/polygons.h"
#include "puzzles/open.h"

/* A ring, or a part of the board. */
typedef struct {
    int ring;
    Annulus band;
    Polygons walls; /* as drawn, whatever the clearance */
} Part;

/* The start, the goal or a key. */
typedef struct {
    int ring;
    bool is_outside; /* anywhere on the board's edge, so `at` means nothing */
    Point at;
} Pin;

typedef struct {
    Point at;
    double radius;
} Disc;

typedef struct {
    int ring;
    Polygons walls;   /* while it is shut */
    LIST(Disc) discs; /* as a puzzle of pictures has it; for a map, only nearly the same */
} GateShape;

typedef struct {
    Point size, center; /* of the board */
    bool has_edge;      /* that the walker cannot pass */
    double pixels_per_unit, clearance;
    LIST(Part) parts;
    Pin start, goal, *keys;
    GateShape *gates;
    int hider;        /* a ring that hides walls in some states, so that no polygons hold; or -1 */
    bool shares_wall; /* at some cut */
    bool is_too_fine; /* maps whose doors may meet by less than `clearance` */
} Geometry;

/* For a drawing, round rings end at their seams, so that they fit in one picture. */
bool geometry_make(Pool *pool, const ringproof_puzzle *handle, bool for_drawing, int threads,
                   Geometry *geometry);

const Part *geometry_part(const Geometry *geometry, int ring);

/* A length in the puzzle's units, rounded to a hundredth of a pixel or finer. */
double geometry_units(const Geometry *geometry, double pixels);
