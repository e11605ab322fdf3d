/* A scene's art in pieces, for something else to turn and stack. Stacked in the order given, they
 * show what scene_paint does. */
#pragma once

#include "render/scene.h"

typedef struct {
    int ring;        /* that it turns with, or BOARD */
    Picture picture; /* as drawn, and transparent where it has no part */
    Point corner;    /* its top left, in board pixels from the maze's centre */
    int step;        /* board pixels to one of its own */
} Cutout;

/* The picture lasts only for the call. Return false, with the error filled in, to stop. */
typedef bool CutoutVisitor(void *user, const Cutout *cutout);

/* Gives the pieces of a scene with sheets, from the bottom up. A large board is shrunk by a whole
 * factor, to at most `most_side` pixels. */
bool cutouts_each(Pool *pool, const Scene *scene, int most_side, CutoutVisitor *visit, void *user);
