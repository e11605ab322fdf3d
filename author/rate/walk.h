/* How far the walker goes, in laps. Once round the centre is one lap at any radius, and across a
 * ring is an eighth at any width, so the figure does not depend on how large a maze is drawn.
 *
 * It is the length of the line that pictures show. Where there is none, as in maps that are too
 * fine to draw, it is taken straight from door to door. */
#pragma once

#include "puzzles/sequence.h"
#include "verifier/routes/router.h"

/* Of the way that the router has last found, which is that of `state`. */
bool walk_of_route(Pool *pool, const Router *router, const Position *state, double *laps);
/* Of all the steps of a win. Being carried by a ring does not count. */
bool walk_of_win(Pool *pool, const ringproof_puzzle *handle, const Sequence *win, double *laps);
