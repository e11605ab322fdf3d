/* Measures the round wall that a door is a gap in. Lengths are in board pixels, and those along the
 * rim are taken on its middle line. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"

/* What a patch may cover beyond the gap, and still keep clear of the next door. */
typedef struct {
    double rounding; /* of the wall's end, which must be hidden */
    double fade;     /* after that */
} Jamb;

typedef struct {
    const Sheet *sheet;
    Annulus radii;     /* of the wall, as it mostly is */
    Annulus uncut;     /* the same, with what goes on in the next ring */
    Annulus paintable; /* beyond this lies what turns with another ring, or another sprite */
    double angle;      /* of the door */
    double gap;        /* half the door's width */
    Jamb jambs[2];     /* anticlockwise of the door, and clockwise */
} DoorRim;

/* `near` are radii at which the wall is looked for. False if there is no such even wall. */
bool door_rim_measure(const ringproof_puzzle *original, const Doorway *door, Annulus near,
                      DoorRim *rim);
