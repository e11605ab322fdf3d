/* A puzzle with walls added, in memory. */
#pragma once

#include "puzzles/routes.h"
#include "verifier/check/handle.h"

/* Paints the walls into copies of the original's art, or writes them into its maps, and opens the
 * result exactly as the written files would open. Release it with ringproof_close. */
ringproof_puzzle *patch_open(const ringproof_puzzle *original, const Walls *walls, Error *error);
