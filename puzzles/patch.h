/* A puzzle with walls added, in memory. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"
#include "support/image/svg.h"

typedef struct {
    const char *path;   /* of the original, as in Art */
    Picture picture;    /* the whole file, atlas and all */
    SvgStrokes strokes; /* the same walls, for an SVG */
} PatchedPicture;

typedef struct {
    LIST(PatchedPicture) pictures; /* only those that change: images and masks */
    Ring *rings;                   /* the original's, with patched maps */
} Patch;

/* Paints the walls into copies of the original's pictures, or writes them into its maps. */
bool patch_apply(Pool *pool, const ringproof_puzzle *original, const Walls *walls, Patch *patch);
/* Opens the result as its files would open. Close it, with ringproof_close, before the original. */
ringproof_puzzle *patch_open(const ringproof_puzzle *original, const Walls *walls, Error *error);
