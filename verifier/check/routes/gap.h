/* The narrowest place of a way. */
#pragma once

#include "verifier/check/handle.h"
#include "verifier/check/routes/way.h"

/* `pool` is working memory. In maps only the doors are measured. */
bool gap_of_way(Pool *pool, const ringproof_puzzle *handle, const Position *state, const Way *way,
                Gap *gap);
