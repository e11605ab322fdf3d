/* Carries every grouping of a layer across every merge of the next seam. Equal groupings get one
 * number, which is what keeps the sweep small. */
#pragma once

#include "solver/count/frontier.h"
#include "solver/count/merges.h"

/* `inner` and `outer` number groupings from 0, not from FIRST_GROUPING. This fills in `outer` and
 * the crossing's table. */
bool groupings_cross(Pool *scratch, const Merges *merges, const Intern *inner, Intern *outer,
                     Crossing *crossing);
/* The innermost layer's one grouping, in which nothing is joined. */
bool groupings_begin(Intern *groupings);
