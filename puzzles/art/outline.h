/* Where a sprite's opaque pixels end: on two circles, on circles with tabs, or on neither. Stray
 * specks do not move it. */
#pragma once

#include "puzzles/art/annulus.h"
#include "support/image/picture.h"

enum { OUTLINE_RAYS = 720 };

typedef struct {
    Annulus extent;      /* of the art that is read: the band, and all that sticks out of it */
    Annulus with_specks; /* the extent, were stray specks read too */
    Annulus body;        /* the extent without tabs */
    double raggedness;   /* how far a round edge may stray from its circle */
    bool is_solid;       /* floor and walls are both painted */
    bool is_shaped;      /* not round: a polygon, say, or a gear */
    Annulus *rays; /* clockwise from the top: from first to last opaque pixel, or else empty */
} Outline;

/* The sprite's band, before its neighbours have a say. */
static inline Annulus outline_band(const Outline *outline) {
    return outline->is_solid ? outline->body : outline->extent;
}

/* Reads the art within `extent`. `scale` is the size of the artist's pixels. */
bool outline_measure(Pool *pool, const Picture *picture, const Mask *opaque, Point center,
                     Annulus extent, double scale, Outline *outline);

/* The radii that the sprite spans at an angle, as far as the rays on both sides agree. */
Annulus outline_at(const Outline *outline, double angle);
/* The gap between two sprites as they are drawn, where it is narrow: its lower quartile. It is
 * negative if they overlap. */
double outline_gap(const Outline *inner, const Outline *outer);
