/* The fills deal as if nothing were spent and every passage led back. In a world with places, this
 * holds their layouts to the truth. */
#pragma once

#include "items/logic.h"
#include "support/random.h"

/* Whether some order wins, and none loses. With `all_accessible`, one must also take every slot.
 * A world without a goal is won by taking them all.
 * If not, up to `mends` times, it moves an item that a lost game lacks to where that game has been,
 * and looks again. False, with an error, if there is no verdict. */
bool mend_layout(Layout *layout, bool all_accessible, int mends, Random *random, bool *is_sound,
                 Error *error);
