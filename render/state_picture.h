/* Pictures of the states of an open puzzle, whether it has art or maps. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"
#include "render/scene.h"
#include "verifier/routes/route.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    const ringproof_puzzle *handle;
    Scene scene;
    Layers map_layers;
} Studio;

/* Fails with RINGPROOF_WRONG_ENGINE for maps that are too fine to draw. */
bool studio_open(Pool *pool, const ringproof_puzzle *handle, Studio *studio);

typedef struct {
    const Position *state;
    bool tint;          /* wherever the walker gets to */
    bool route;         /* as a line, if the state is solved */
    const Doorway *way; /* the doors that the line is to take, if they are known */
    size_t way_count;
    Waypoints waypoints; /* and the keys that it is to fetch */
    /* Places to circle, which turn with their rings. A door is a WALL_IN_DOOR. */
    const Wall *circled;
    size_t circled_count;
    /* Shows walls, rooms and these doors in place of the art, with a legend below. */
    bool rooms;
    const Doorway *doors;
    size_t door_count;
} Shot;

/* Paints the art, what the shot asks for, keys, gates, the start and the goal. `solved` may be
 * NULL. */
bool studio_paint(Pool *pool, const Studio *studio, const Shot *shot, Picture *picture,
                  bool *solved);
/* Writes a GIF in which the tint spreads from the start, and which ends on the whole shot. */
bool studio_film(Pool *pool, const Studio *studio, const Shot *shot, const char *path,
                 bool *solved);
/* Has the shot draw a way, and circle its offending doors. */
bool shot_follow(Pool *pool, Shot *shot, const Way *way);
