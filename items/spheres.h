/* The order in which a layout's items can be taken. Each item lies in the earliest sphere that it
 * can. */
#pragma once

#include "items/logic.h"

/* Slots, ascending. Sphere 0 needs nothing, and each later one what the earlier ones hold. */
typedef LIST(uint32_t) Sphere;

typedef struct {
    LIST(Sphere) spheres;
    bool winnable;
} Playthrough;

/* Takes all that can be taken, and leaves the layout's search there. */
bool spheres_find(Pool *pool, Layout *layout, Playthrough *playthrough);
/* Empties the layout's slots, last of the winnable `playthrough` first, as long as the goal stays
 * in reach. No single item that is left can be spared. */
bool spheres_cull(Pool *pool, Layout *layout, const Playthrough *playthrough);
/* Plays it on the world as written, holding only what it lists. False, with an internal error, if
 * a slot is listed out of its sphere or the ending differs. */
bool spheres_replay(Pool *pool, const Logic *logic, const Playthrough *playthrough);
