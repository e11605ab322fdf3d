/* Paints a wall into the art, to match the walls beside it. */
#pragma once

#include "puzzles/routes.h"
#include "verifier/check/handle.h"

/* `picture` is the whole image, or the whole mask, that the wall's ring comes from. */
void masonry_paint(const ringproof_puzzle *original, const Wall *wall, Picture *picture);
