/* Routes as smooth lines down the middle of the corridors. Points are in the scene's pixels from
 * the maze's centre, x to the right and y down. */
#pragma once

#include "puzzles/routes.h"
#include "render/reached.h"
#include "verifier/routes/route.h"

/* The part of a route within one layer, as that layer is drawn: the same in every state. It runs
 * from the middle of one door to the middle of another, and is empty unless one room holds both. A
 * NULL `from` is the start, and a NULL `to` the goal. Gates count as open, and the scene's sheets
 * are not used. */
bool trace_leg(Pool *pool, const Scene *scene, const Doorway *from, const Doorway *to,
               Polyline *leg);

/* The whole way of a state from start to goal, through the route's doors and by its keys, as far as
 * they are known. It keeps to the floor where doors overlap only in part. Empty if the state is not
 * solved. */
bool trace_route(Pool *pool, const Scene *scene, const Position *state, const FilledArea *filled,
                 const Route *route, Polyline *line);

/* Marks every seam and every edge that has one of the doors, but for those doors. With no doors it
 * marks nothing. */
bool trace_fences(Pool *pool, const Scene *scene, const Position *state, const Doorway *doors,
                  size_t count, Mask *fences);

/* The middle of a door as drawn. Unlike doorway_offset, it serves maps too. */
Point trace_door_middle(const Scene *scene, const Doorway *door);
