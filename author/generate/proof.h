/* The last check of a generated maze. No maze is handed over without it. */
#pragma once

#include "support/error.h"

/* A design was measured as it grew, but it is its text that is checked. NULL gives NULL. */
ringproof_puzzle *proof_open(const char *text, Error *error);
/* Verifies the puzzle as any other is verified, and requires a rating within `margin` of `wanted`
 * unless its walker rides. `puzzle` is NULL if it failed to open, with `error` filled in. */
bool proof_of(const ringproof_puzzle *puzzle, double wanted, double margin, double *difficulty,
              Error *error);
