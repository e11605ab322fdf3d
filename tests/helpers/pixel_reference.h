/* The plainest way to decide a state from the unturned masks: draw it pixel by pixel, by nearest
 * neighbour, and fill it pixel by pixel. */
#pragma once

#include "ringproof.h"

typedef struct PixelReference PixelReference;

/* The puzzle must outlive it. */
PixelReference *pixel_reference_new(const ringproof_puzzle *puzzle);
void pixel_reference_free(PixelReference *reference);
bool pixel_reference_solves(PixelReference *reference, const uint16_t *state);
