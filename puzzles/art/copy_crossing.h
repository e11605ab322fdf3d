/* Finds a wall of the same ring to lay across a corridor: one that is as long, and that meets other
 * walls as the new one will. Points are offsets from the maze's centre, in board pixels. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"
#include "support/image/stroke.h"

typedef struct {
    Point from, to; /* where the new wall meets the old */
    double width;   /* of the wall that was found */
    Annulus band;   /* of the ring */
    bool can_be_copied, has_like_floor;
    StrokeSource source; /* without fades */
} Crossing;

/* False if the ring has no such wall. */
bool crossing_find(const ringproof_puzzle *original, const Wall *wall, Crossing *crossing);
Brushstroke crossing_copy(const Crossing *crossing, bool with_shadow);
