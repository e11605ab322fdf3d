/* An alternative's changes of wall, patch by patch, so that the one that matters can be found. They
 * are numbered alike every time. */
#pragma once

#include "puzzles/art/alternative.h"
#include "puzzles/art/regions.h"

typedef struct {
    const Puzzle *puzzle;
    const Alternative *alternative;
    Regions *regions; /* like its `flips` */
    uint32_t count;   /* in all the pictures */
} Patches;

/* A pixel of a sheet. */
typedef struct {
    int ring; /* one that has a sprite, or BOARD */
    Point at;
} SheetPoint;

bool patches_find(Pool *pool, const Puzzle *puzzle, const Alternative *alternative,
                  Patches *patches);
/* The same alternative, with only the first `count` of them. */
bool patches_take(Pool *pool, const Patches *patches, uint32_t count, Alternative *fewer);
/* A pixel in the middle of one. */
SheetPoint patches_locate(const Patches *patches, uint32_t index);

/* "[120, 31] in maze.png", as a paint program counts. NULL if memory runs out. */
const char *sheet_point_words(Pool *pool, const Puzzle *puzzle, SheetPoint point);
