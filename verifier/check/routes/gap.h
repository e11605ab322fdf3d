/* The narrowest place among a way's doors. */
#pragma once

#include "verifier/check/routes/router.h"

/* Of a way that this router gave for `state`. For the corridors between them, see pinch.h. */
Gap gap_of_way(const Router *router, const Position *state, const Way *way);
