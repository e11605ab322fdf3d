/* Where the pictures lie. This is known even if the art has an error. */
#pragma once

#include "web/engine/engine.h"

/* In the board's pixels. */
Point setup_center(const Engine *engine);

typedef struct {
    Picture picture;
    double scale; /* board pixels to one of its own */
    Point center; /* from its top left, in board pixels */
} Placed;

/* `art` is the image or the mask of the BOARD, or of a ring with a sprite. */
bool placed_read(Pool *pool, const Engine *engine, int number, Art art, Placed *placed);

json_t *color_value(const uint8_t *rgb);
