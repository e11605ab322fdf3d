/* The floor of a design in its solved state, cell by cell: where a gate would bar the way, and
 * where a key would take a detour. It is searched by the reachability core, and the design is not
 * changed. */
#pragma once

#include "author/generate/design/design.h"

typedef struct {
    int ring, row, column;
} MapCell;

/* Better hiding places come later. */
typedef enum { NO_SPOT, SPOT_ON_ROUTE, SPOT_ASIDE, SPOT_DEAD_END } SpotKind;

/* A cell that can be reached. */
typedef struct {
    MapCell cell;  /* of ring -1 for the outside and the centre */
    uint32_t from; /* the spot before it, on a shortest way from the start */
    int behind;    /* how many of the narrows must be passed to get here */
    bool on_route; /* on one shortest way to the goal */
    SpotKind kind; /* as a place for an item */
} FloorSpot;

typedef struct {
    LIST(FloorSpot) spots; /* the nearest to the start first */
    LIST(MapCell) narrows; /* gaps in walls that every way to the goal passes, in order */
} Floor;

/* The design has no keys or gates yet. */
bool floor_survey(Pool *pool, const Design *design, Floor *floor);
