/* A state as the player sees it: the art, or the maps, turned and stacked. This is for people only:
 * no engine reads it. */
#pragma once

#include "puzzles/art/layers.h"
#include "puzzles/art/sheet.h"

typedef struct {
    const Puzzle *puzzle;
    const Sheets *sheets; /* NULL if there is no art to show, but only walls */
    const Layers *layers;
    int threads;
} Scene;

enum { MAP_PICTURE_SIDE = 900 };

/* Refuses a result that does not come from this puzzle as it is now. */
bool result_is_of(const ringproof_result *result, const ringproof_puzzle *handle, Error *error);

/* Fails with RINGPROOF_WRONG_ENGINE for maps that are too fine to draw, and then fills in all but
 * the layers. */
bool scene_open(Pool *pool, const ringproof_puzzle *handle, Scene *scene);
/* The same, but maps with a free ring are drawn so large that no door of this state closes. */
bool scene_open_for(Pool *pool, const ringproof_puzzle *handle, const Position *state,
                    Scene *scene);
/* For pictures that are shrunk: where that would take some thousands of pixels, and leave the rings
 * a thin band, it makes do with the usual size. */
bool scene_open_near(Pool *pool, const ringproof_puzzle *handle, const Position *state,
                     Scene *scene);
/* The radii at which a ring's tabs are drawn once more, walls alone, because the next ring is drawn
 * over them and yet hides none of their walls. Mostly empty. */
Annulus scene_buried_tabs(const Scene *scene, int ring);
/* Paints the art, opaque and as large as the board. */
bool scene_paint(Pool *pool, const Scene *scene, const Position *state, Picture *picture);
/* What lies under the rings of a scene with sheets, shrunk by a whole factor. */
bool scene_paint_board(Pool *pool, const Scene *scene, int step, Picture *picture);
/* Paints over a part of a picture, if the scene has no sheets. */
void scene_paint_maps(const Scene *scene, const Position *state, Annulus part, Picture *picture);
