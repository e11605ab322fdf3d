/* Why a goal is out of reach: what it waits for, what that waits for, and so on. The chain is cut
 * at MAX_OBSTACLES, and the further slots that those wait for are counted. */
#pragma once

#include "items/logic.h"

enum { MAX_OBSTACLES = 20 };

/* Fills in the obstacles. The layout is as written, and its search has gone as far as it can.
 * `spent` is by name, or NULL. */
bool obstacles_find(Pool *pool, const Layout *layout, const uint32_t *spent,
                    ringproof_playthrough_data *playthrough);
