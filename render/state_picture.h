/* Pictures and animations of one state, with whatever explains it drawn on top. The tint and the
 * verdict come from the raster, and the doors from the graph. */
#pragma once

#include "render/scene.h"
#include "verifier/routes/route.h"

typedef struct {
    const Position *state;
    bool tint;        /* wherever the walker gets to */
    bool shows_route; /* as a line, if the state is solved */
    Route route;   /* the doors that the line is to take and the keys to fetch, if they are known */
    Walls circled; /* places that turn with their rings; a door is a WALL_IN_DOOR */

    int most_side; /* a larger scene is shrunk; 0 for no limit */

    /* Shows walls, rooms and these doors in place of the art, with a legend below. */
    bool rooms;
    const Doorway *doors;
    size_t door_count;
} StateView;

/* Has the view draw a route, and circle its offending doors. */
bool view_follow(Pool *pool, StateView *view, const Route *route);

/* Paints the art, what the view asks for, keys, gates, the start and the goal. `solved` may be
 * NULL. */
bool state_paint(Pool *pool, const Scene *scene, const StateView *view, Picture *picture,
                 bool *solved);
/* A GIF in which the tint spreads from the start, and which ends on that picture. A large
 * scene is always shrunk. */
bool state_animate(Pool *pool, const Scene *scene, const StateView *view, Bytes *gif, bool *solved);
