/* Where a maze's walls run.
 *
 * A layout file holds one map for each ring, from the centre outwards, with a blank line between
 * them. As in a puzzle file, the top row is the outer edge and columns run clockwise. But here
 * walls are thin: even rows and odd columns are the lines between cells, and column 0 is centred
 * on 12 o'clock. */
#pragma once

#include "samples/draw/shapes.h"

typedef struct {
    int lanes, cells; /* across the ring, and round it */
    const char *map;  /* its first row, in the file's text */

    /* The file does not give these. */
    Annulus rims;      /* the middle lines of the inner and the outer wall */
    double thickness;  /* of every wall */
    double door_width; /* in the rims */
} RingPlan;

/* Fills in the maps of `count` rings from FOLDER/layout.txt. */
bool layouts_read(Pool *pool, const char *folder, RingPlan *layouts, int count);

/* Walls as a round pen draws them. */
Shape plan_strokes(const RingPlan *plan);
/* The same, but the rims go on to the sprite's edges. Their doors do not flare there, so two that
 * miss each other leave no chink. */
Shape plan_walls(const RingPlan *plan);
