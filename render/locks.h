/* Keys and gates, drawn over a state. `opened` is by gate. */
#pragma once

#include "puzzles/inventory.h"
#include "render/badges.h"

/* A shut gate is solid, and an opened one only an outline. They go under the route. */
void mark_gates(const Scene *scene, const Position *state, const Badges *badges, const bool *opened,
                Picture *picture);
/* The keys, and all the words. They go over the route. Keys that are taken in `inventory`, which
 * may be NULL, are left out. */
void mark_badges(const Scene *scene, const Position *state, const Badges *badges,
                 const bool *opened, const Inventory *inventory, Picture *picture);
