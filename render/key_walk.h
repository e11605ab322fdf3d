/* A walk over the pixels of one state, on which gates open as keys are picked up. It only crosses
 * floor that the raster reaches with the keys in hand. */
#pragma once

#include "puzzles/routes.h"
#include "render/reached.h"

/* The line of a solved state, in the picture's pixels. It fetches the keys among `plan` in order,
 * and then, for as long as the goal is barred, the nearest key that a shut gate names. */
bool key_walk_line(Pool *pool, const Scene *scene, const Position *state, const FilledArea *filled,
                   const Mask *shunned, Waypoints plan, Polyline *line);

/* The floor in the order that it floods: all that can be reached, then on through the gates that
 * its keys open, and so on. */
typedef struct {
    Flood flood;
    uint32_t *opens_at; /* by gate: the flood's steps when it opens, or UINT32_MAX */
} FloodOrder;

bool key_walk_order(Pool *pool, const Scene *scene, const Position *state, const FilledArea *filled,
                    FloodOrder *order);
