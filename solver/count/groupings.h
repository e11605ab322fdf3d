/* Carries every grouping of a layer across every bridge of the next seam. */
#pragma once

#include "solver/count/frontier.h"
#include "solver/count/merges.h"

/* `inner` and `outer` number groupings from 0, not from FIRST_GROUPING. This fills in `outer` and
 * the crossing's table. */
bool groupings_cross(Pool *scratch, const Bridges *bridges, const Intern *inner, Intern *outer,
                     Crossing *crossing);
/* The innermost layer's one grouping, in which nothing is joined. */
bool groupings_begin(Intern *groupings);
