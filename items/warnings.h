/* Names in a world that cannot mean what their writer hoped. They are warned of, and the world
 * stays as it is. */
#pragma once

#include "items/logic.h"

/* Adds to the warnings of `world`, from which `logic` was compiled. `groups` are the chosen tags.
 */
bool world_warn(World *world, const Logic *logic, const Tags *groups);
