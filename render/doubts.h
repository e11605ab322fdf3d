/* Where the two readings of a doubt differ. The other reading is made in the same way as the
 * verifier makes it. */
#pragma once

#include "puzzles/open.h"
#include "verifier/result.h"

/* Adds the pixels of the board that some ring, or the board itself, has as wall under one reading
 * only. `differences` starts without words. A NULL `state` leaves the rings as they are drawn. */
bool doubt_differences(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                       const Position *state, Mask *differences);
/* Paints them, and a line round them that shows even a single pixel. */
bool doubt_mark(Pool *pool, const Mask *differences, Picture *picture);

/* Both readings side by side. `solved` is by the best one. */
bool doubt_paint(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                 const Position *state, Picture *picture, bool *solved);
