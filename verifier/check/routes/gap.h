/* The narrowest place of a way. */
#pragma once

#include "verifier/check/routes/router.h"

/* Of a way that this router gave for `state`. In maps only the doors are measured. */
bool gap_of_way(const Router *router, const Position *state, const Way *way, Gap *gap);
