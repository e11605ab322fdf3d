/* A seam's junctions, reduced to what they do to groupings. Junctions that do the same are one
 * merge. */
#pragma once

#include "solver/rooms/maze.h"

/* A grouping's members are the goal, the start, and then the layer's rooms that have doors on both
 * of its seams. It holds for each the lowest member of the same group. */
enum { GOAL_MEMBER, START_MEMBER, FIRST_ROOM_MEMBER };

/* A merge is a grouping of the outer layer's members followed by the inner layer's. */
typedef struct {
    uint32_t inner_members, outer_members;
    /* Whether the goal, or the start, is lost unless it joins one of the outer layer's rooms. */
    bool needs_way_on[FIRST_ROOM_MEMBER];
    Intern distinct;
} Merges;

/* Fills in `merge_at`, by offset. */
bool merges_find(Pool *pool, const Maze *maze, int seam, uint32_t *merge_at, Merges *merges);
