/* A state's way as the reports tell it: plain data. */
#pragma once

#include "puzzles/routes.h"

typedef struct {
    Doorway door;
    bool offending; /* no intended state's way uses it */
    Point source; /* in the ring's picture file; in a map, x is the column and y the row, from 0 */
    /* In a group: the first listed unwanted state of the group that does without this door, or
     * SIZE_MAX. Only kept for offending doors. */
    size_t shared_until;
} WayDoor;

/* From start to goal. */
typedef struct {
    WayDoor *items; /* a LIST */
    size_t count, capacity;
    Waypoints waypoints;
} Way;

/* The narrowest place of a way. */
typedef struct {
    bool known;
    double width;       /* from wall to wall in board pixels; in maps, in degrees */
    size_t door, doors; /* it lies in or beside these doors of the way: the first, and how many */
    int rings[2];       /* whose walls make it, or BOARD */
    bool in_corridor;
    bool unplaced; /* it is in no door, and too narrow to be found */
} Gap;
