/* A seam's junctions, reduced to what they do to groupings. */
#pragma once

#include "solver/rooms/maze.h"

/* A grouping's members are the goal, the start, and then the layer's rooms that have doors on both
 * of its seams. It holds for each the lowest member of the same group. */
enum { GOAL_MEMBER, START_MEMBER, FIRST_ROOM_MEMBER };

/* A bridge is a grouping of the outer layer's members followed by the inner layer's. */
typedef struct {
    uint32_t inner_members, outer_members;
    /* Whether the goal, or the start, is lost unless it joins one of the outer layer's rooms. */
    bool needs_way_on[FIRST_ROOM_MEMBER];
    Intern distinct;
} Bridges;

/* Fills in `bridge_at`, by offset. */
bool bridges_find(Pool *pool, const Maze *maze, int seam, uint32_t *bridge_at, Bridges *bridges);
