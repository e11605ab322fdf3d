/* The two halves of a comparison. Each needs both checks, once their results are there. */
#pragma once

#include "verifier/check.h"
#include "verifier/diff/diff.h"

bool diff_doors(Check checks[VERSIONS], Diff *diff);
bool diff_states(Check checks[VERSIONS], size_t limit, Diff *diff);
