/* `intend: routes`, for rings with positions. A listed solution stands for each state that is
 * solved by no more than the pairs of doors that meet in it. */
#pragma once

#include "verifier/check.h"

/* Adds those states to the check's `intended`, once it is settled which engines run. */
bool same_route_gather(Check *check);

/* Fails, with the reason, unless the connections have doors. */
const Connections *connections_with_doors(Check *check, const char *purpose);
