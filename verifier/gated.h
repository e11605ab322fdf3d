/* The graph engine on a maze with gates. The sweep cannot follow keys, so with every gate open it
 * only says which states may be solved; the reachability core then decides those. */
#pragma once

#include "verifier/check.h"

/* For a puzzle with too many states to visit. If the raster is among the engines, it replays a
 * sample. Fails if the states that could be decided do not settle the verdict. */
bool gated_run(Check *check);
