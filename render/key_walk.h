/* A walk over the pixels of one state, on which gates open as keys are picked up. */
#pragma once

#include "puzzles/routes.h"
#include "render/reached.h"

/* The line of a solved state, in the picture's pixels. It fetches the keys among `plan` in order,
 * and then, for as long as the goal is barred, the nearest key that a shut gate names. */
bool tour_line(Pool *pool, const Scene *scene, const Position *state, const Spill *spill,
               const Mask *shunned, Waypoints plan, Line *line);

/* The floor in the order that it floods: all that can be reached, then on through the gates that
 * its keys open, and so on. */
typedef struct {
    Terrain terrain;
    uint32_t *opens_at; /* by gate: the plots' steps when it opens, or UINT32_MAX */
} Flood;

bool tour_flood(Pool *pool, const Scene *scene, const Position *state, const Spill *spill,
                Flood *flood);
