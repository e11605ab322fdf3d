/* The part of a picture that becomes one layer, and how it ends at its two seams. A wall that comes
 * to a seam is carried across any crack there, so that no way runs along it. */
#pragma once

#include "puzzles/art/layers.h"
#include "puzzles/art/profile.h"

/* Turning moves a pixel by up to 0.71, so layers run past their seam to leave no slit. */
#define SEAM_OVERRUN 0.75

/* Measured bands come out a little short, so a sprite's 3 px crack may measure more. */
#define WIDEST_CRACK 3.0
#define MEASURING_SLACK 0.4
/* Sprites that overlap by less than this just meet. */
#define LEAST_OVERLAP 1.5

/* Thickening closes slits by itself, and an overrun would then only narrow the ways past it. */
static inline double seam_overrun(const Puzzle *puzzle) {
    return clearance_radius(puzzle->clearance) < 1 ? SEAM_OVERRUN : 0;
}

/* Which way an edge faces. */
enum { INWARDS = -1, OUTWARDS = 1 };

/* Copy the art up to `copied`, then take the shadow of the walls in `sampled` and cast it on
 * `cast`. */
typedef struct {
    double seam; /* where the layer's band ends */
    double copied;
    Annulus sampled, cast; /* empty if nothing is extended */
    Profile shadow;        /* if it has bins, it stands for that of `sampled` */
} Edge;

typedef struct {
    int ring; /* or BOARD */
    Edge inner, outer;
    bool shares_outer_wall;
} Slice;

static inline Annulus between(double a, double b) {
    return (Annulus){MIN(a, b), MAX(a, b)};
}

static inline double band_end(Annulus band, int facing) {
    return facing == OUTWARDS ? band.outer : band.inner;
}

Edge plain_edge(double radius);
/* Ignores the art beyond `trusted` and extends what lies behind it to the seam. */
Edge extended_edge(double trusted, double seam, int facing);

/* Adds the walls of `source`, which turns about `center`, to an annulus of the layer. */
void layer_copy(Layer *layer, Annulus annulus, const Mask *source, Point center);
/* The same for a whole slice, with its edges. */
bool slice_fill(Pool *scratch, Layer *layer, const Slice *slice, const Mask *source, Point center);
