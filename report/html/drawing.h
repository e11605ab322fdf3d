/* A puzzle's art as the viewer takes it. web/viewer/types.d.ts describes the values that this
 * folder makes. Points are in board pixels from the maze's centre. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"
#include "render/badges.h"

#include <jansson.h>

/* Larger art is shrunk to this. */
enum { MOST_DRAWN_SIDE = 2048 };

typedef struct {
    Pool *pool;
    const ringproof_puzzle *handle;
    Scene scene;          /* without layers, if maps are too fine or too large for pixels */
    const Annulus *bands; /* by ring */
    Point corner, size;   /* of the board */
    Badges badges;
} Drawing;

bool drawing_open(Pool *pool, const ringproof_puzzle *handle, Drawing *drawing);

/* Hands a picture to the viewer. It lasts only for the call. */
typedef json_t *PictureValue(Pool *pool, const Picture *picture);

/* The `Art`, or NULL. `pool` is for its pictures. */
json_t *drawing_art(Pool *pool, const Drawing *drawing, PictureValue *picture_value);

json_t *box_value(Point corner, Point size);
/* A `Shape`, on a ring as that is drawn. */
json_t *shape_value(int ring, const Point *points, size_t count, bool sketched);
json_t *drawing_end(const Drawing *drawing, bool is_start, bool sketched);
/* The middle of a door. */
Point drawing_door(const Drawing *drawing, const Doorway *door);
/* A `Reach`: the floor that the walker covers, if its middle gets to these pixels. */
json_t *drawing_reach(const Drawing *drawing, const Mask *reached);
