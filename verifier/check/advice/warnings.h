/* Set-ups that can be checked, but whose verdict would mislead. All add to the result's warnings.
 */
#pragma once

#include "verifier/check/engines.h"
#include "verifier/check/result.h"

/* Rings that have no walls, or walls beyond a neighbour. */
bool warn_of_walls(const ringproof_puzzle *handle, Result *result);
/* Rings that cannot be crossed. `maze` is needed for maps, and may be NULL. */
bool warn_of_sealed_rings(const ringproof_puzzle *handle, const Maze *maze, Result *result);
/* A centre, pivot or radius that misses the art's circles. */
bool warn_of_geometry(const ringproof_puzzle *handle, Result *result);
/* A colour rule that much of a ring is on the edge of. */
bool warn_of_colors(const ringproof_puzzle *handle, Result *result);
