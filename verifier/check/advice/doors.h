/* The doors on the two sides of a seam that come nearest to meeting. */
#pragma once

#include "solver/rooms/maze.h"

/* One side of a seam, as it stands in some state. */
typedef struct {
    int side;
    double turn;       /* clockwise, as a fraction of a full turn */
    const bool *rooms; /* by room: whether its doors count. NULL if all do */
} Bank;

typedef struct {
    bool has_door[2];  /* by bank */
    double degrees[2]; /* of their middles, clockwise from the top; if both banks have one */
} DoorPair;

bool doors_nearest(Pool *scratch, const Seam *seam, const Bank banks[2], DoorPair *pair);
