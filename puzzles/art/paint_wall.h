/* Paints a wall into the art, to match the walls beside it. Its colour is taken from a wall pixel
 * near it. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"
#include "support/image/svg.h"

/* `picture` is the whole image, or the whole mask, that the wall's ring comes from: `art`, as read.
 * Returns the same wall as a stroke in that file's units. */
SvgStroke paint_wall(const ringproof_puzzle *original, const Wall *wall, Art art, Picture *picture);
