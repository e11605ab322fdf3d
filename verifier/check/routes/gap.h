/* The narrowest place among a way's doors. */
#pragma once

#include "verifier/check/routes/router.h"

/* Of a way that this router gave for `state`. The corridors between the doors are left out: tracing
 * them takes longer than checking the whole puzzle. */
Gap gap_of_way(const Router *router, const Position *state, const Way *way);
