/* The cross-check of a puzzle with too many states to draw. */
#pragma once

#include "verifier/check/engines.h"

/* Puts a fixed sample of intended, solved and unsolved states to both engines. */
bool sample_replay(Check *check);
