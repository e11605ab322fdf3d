/* The narrowest place of a way, and where it lies among the way's doors. In maps it is the
 * narrowest door or overlap of two, as an exact angle. */
#pragma once

#include "verifier/routes/router.h"

/* Of the way that the router found last, which is for `state`. */
bool gap_find(const Router *router, const Position *state, Gap *gap);
