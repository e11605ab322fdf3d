/* Pictures and animations of one state, with whatever explains it drawn on top. */
#pragma once

#include "render/scene.h"
#include "verifier/routes/route.h"

typedef struct {
    const Position *state;
    bool tint;     /* wherever the walker gets to */
    bool route;    /* as a line, if the state is solved */
    Way way;       /* the doors that the line is to take and the keys to fetch, if they are known */
    Walls circled; /* places that turn with their rings; a door is a WALL_IN_DOOR */

    /* Shows walls, rooms and these doors in place of the art, with a legend below. */
    bool rooms;
    const Doorway *doors;
    size_t door_count;
} Shot;

/* Has the view draw a route, and circle its offending doors. */
bool shot_follow(Pool *pool, Shot *shot, const Way *way);

/* Paints the art, what the view asks for, keys, gates, the start and the goal. `solved` may be
 * NULL. */
bool state_paint(Pool *pool, const Scene *scene, const Shot *shot, Picture *picture, bool *solved);
/* A GIF in which the tint spreads from the start, and which ends on that picture. */
bool state_animate(Pool *pool, const Scene *scene, const Shot *shot, Bytes *gif, bool *solved);
