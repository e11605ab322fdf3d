/* The files of a repaired puzzle, named so that their folder stands alone. No two pictures get the
 * same name, and the text refers to them by those names. */
#pragma once

#include "puzzles/patch.h"
#include "support/chars.h"

typedef struct {
    Art original;
    const char *name;              /* within the folder */
    const PatchedPicture *patched; /* NULL for a plain copy */
    const char *layer;             /* the name of the patch alone; NULL for a copy or an SVG */
} BundledPicture;

typedef struct {
    const char *name, *text; /* of the puzzle file */
    const char *comparison;  /* the name of the before-and-after picture */
    LIST(BundledPicture) pictures;
} Bundle;

/* `text` is the file that `puzzle` was read from. */
bool bundle_make(Pool *pool, const Puzzle *puzzle, Chars text, const Patch *patch, Bundle *bundle);
