/* A state's route as the reports tell it. It is plain data, and does not refer to the puzzle. */
#pragma once

#include "puzzles/routes.h"

/* Its doors from start to goal. */
typedef struct {
    size_t count;
    Doorway *doorways;     /* as they lie in the layers */
    ringproof_door *doors; /* as the designer is told of them */
    /* In a group, for offending doors: its first listed unwanted state that does without the door,
     * or SIZE_MAX. */
    size_t *shared_until;
    Waypoints waypoints;
    const char **names; /* by waypoint: of the key, or the gate's label */
} Route;

/* The narrowest place of a way. */
typedef struct {
    bool known;
    double width;       /* from wall to wall in board pixels; in maps, in degrees */
    size_t door, doors; /* it lies in or beside these doors of the way: the first, and how many */
    int rings[2];       /* whose walls make it, or BOARD */
    bool in_corridor;
    bool unplaced; /* it is in no door, and too narrow to be found */
} Gap;
