/* The last check of a generated maze. No maze is handed over without it. */
#pragma once

#include "support/error.h"

/* Verifies the puzzle as any other is verified, requires a rating within `margin` of `wanted`
 * unless its walker rides, and closes it. `puzzle` is NULL if it failed to open, with `error`
 * filled in. */
bool proof_of(ringproof_puzzle *puzzle, double wanted, double margin, double *difficulty,
              Error *error);
