/* Where the two readings of a doubt differ. The other reading is made in the same way as the
 * verifier makes it. */
#pragma once

#include "puzzles/open.h"
#include "verifier/result.h"

/* As wall_changes_add, of the two readings. */
bool doubt_differences(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                       const Position *state, Mask *differences);

typedef struct {
    Picture picture;
    bool is_solved;
} ReadingPicture;

/* A state as it was read, and then read the other way. */
bool doubt_paint_readings(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                          const Position *state, ReadingPicture readings[2]);
/* Both side by side. `solved` is by the best one. */
bool doubt_paint(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                 const Position *state, Picture *picture, bool *solved);
