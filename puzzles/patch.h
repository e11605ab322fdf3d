/* A puzzle with walls added, in memory. The original stays as it is, and no file is written. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"
#include "support/image/svg.h"

typedef struct {
    const char *path;     /* of the original, as in Art */
    Picture picture;      /* the whole file, atlas and all */
    Brushstrokes strokes; /* the walls alone, in the picture's own units */
} PatchedPicture;

typedef struct {
    LIST(PatchedPicture) pictures; /* only those that change: images and masks */
    Puzzle puzzle; /* the original, with patched maps and with those pictures supplied */
} Patch;

/* Paints the walls into copies of the original's pictures, or writes them into its maps. */
bool patch_apply(Pool *pool, const ringproof_puzzle *original, const Walls *walls, Patch *patch);
/* Opens the result as its files would open. Close it, with ringproof_close, before the original. */
ringproof_puzzle *patch_open(const ringproof_puzzle *original, const Walls *walls, Error *error);

/* Writes one wall into a map. */
void wall_up_cells(Map *map, const Wall *wall);

/* Whether a wall in the door would cover a key or a gate, which is for the designer to do. */
bool door_holds_lock(const ringproof_puzzle *handle, const Doorway *door);
/* Whether it would also part the room behind, as when a map's door is a corridor along the edge. */
bool door_parts_room(const Puzzle *puzzle, const Doorway *door);
