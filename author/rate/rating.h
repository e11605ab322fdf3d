/* How hard a puzzle is: plain data, and its reports. */
#pragma once

#include "author/rate/player.h"
#include "support/text.h"

typedef struct {
    const Puzzle *puzzle;
    Effort effort;
    bool sampled; /* the effort is a mean over simulated players, not the exact one */

    /* Only if the puzzle is solvable. */
    Position state[MAX_RINGS];
    int seams_crossed, turns_back;
} Rating;

void rating_as_text(const Rating *rating, Text *out);
void rating_as_json(const Rating *rating, Text *out);
