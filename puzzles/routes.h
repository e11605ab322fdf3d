/* Doors, routes and added walls as plain data, which the solver finds and render/ draws. All are
 * held as the art is drawn, and so are the same in every state. */
#pragma once

#include "puzzles/art/sheet.h"

/* An opening in the edge of a layer, as the art or map is drawn. */
typedef struct {
    int ring;        /* or BOARD */
    int layer;       /* in Layers; maps have a layer for the centre before their rings */
    bool outer_edge; /* else the inner */
    /* Its middle and its width, as fractions of a turn clockwise from the top. In pictures the
     * width is what the clearance leaves of it. */
    double angle, width;
    double radius; /* in board pixels; 0 in maps */
} Doorway;

/* From the maze's centre to the door's middle, in board pixels, as drawn. */
Point doorway_offset(const Doorway *door);
/* Its middle in a state, as a fraction of a turn; it may be outside [0, 1). */
double doorway_angle(const Puzzle *puzzle, const Doorway *door, const Position *state);
/* By how much of a turn two doors overlap in a state; negative if they miss. Wide doors may overlap
 * at both ends, and then this is the wider overlap. */
double doorways_overlap(const Puzzle *puzzle, const Doorway *a, const Doorway *b,
                        const Position *state);
/* The middle cell of a map's door: x is the column and y the row. */
Cell doorway_cell(const Map *map, const Doorway *door);
/* Where such an offset lies in the picture file that a ring, or the BOARD, comes from. */
Point source_point(const Puzzle *puzzle, const Sheets *sheets, int ring, Point offset);

/* The doors from start to goal, as numbers in the maze's list of doorways. Crossing a seam takes
 * one on each side, unless a side is open all round. */
typedef LIST(uint32_t) DoorNumbers;

bool route_takes(const DoorNumbers *route, uint32_t door);

typedef struct {
    char text[8];
} ClockTime;

/* "4:30" for 135 degrees clockwise from the top. */
ClockTime clock_time(double degrees);

/* A key that a route fetches, or a gate that it passes. */
typedef struct {
    bool is_gate;
    uint32_t number; /* in the puzzle's list of keys, or of gates */
    size_t doors;    /* how many of the route's doors come before it */
} Waypoint;

/* The key's name or the gate's label, in `pool`; or NULL. */
const char *waypoint_name(Pool *pool, const Puzzle *puzzle, Waypoint waypoint);

/* In walking order. A gate is there each time that it is passed. */
typedef LIST(Waypoint) Waypoints;

typedef enum { WALL_IN_DOOR, WALL_ACROSS_CORRIDOR } WallKind;

/* In board pixels. No more than this is sure to leave the other ways open. It takes two pixels of
 * an enlarged sprite, or a slanting wall might be painted on none. */
static inline double corridor_wall_thickness(const Puzzle *puzzle, int ring) {
    double least = ring == BOARD ? 4 : MAX(4, 2 * puzzle->rings[ring].scale);
    return MAX(least, puzzle->thinnest_wall + 2);
}

/* How a wall is painted into a picture, from the plainest up. Art that does not allow one gets the
 * one before. */
typedef enum {
    LOOK_PLAIN,   /* one colour, and as little of it as is sure to close the way */
    LOOK_FITTED,  /* one colour, as thick as the walls beside it */
    LOOK_COPIED,  /* a copy of such a wall */
    LOOK_SHADOWED /* and of what lies along it */
} WallLook;

/* A wall that a repair adds. */
typedef struct {
    WallKind kind;
    Doorway door; /* across a corridor, only its ring and layer count */
    /* A corridor's wall is straight. In pictures its ends are in board pixels from the centre, as
     * drawn, and stop half the clearance short of the walls that it must be painted up to. In maps
     * they are its first and last cell, x the column (it may wrap) and y the row. */
    Point from, to;
    WallLook look;
} Wall;

typedef LIST(Wall) Walls;

typedef LIST(ringproof_blocker) Blockers;
