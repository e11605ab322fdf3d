/* An open world, which playthrough, shuffle and odds share. It is only read once it is open. */
#pragma once

#include "items/logic.h"
#include "items/maze_world.h"
#include "puzzles/puzzle.h"
#include "support/text.h"

#include <jansson.h>

struct ringproof_world {
    Pool pool;
    ringproof_puzzle *maze; /* NULL for Witsaff */
    const Position *state;  /* of the maze; NULL for its first intended solution */
    Entrances entrances;    /* to the gates of the maze */
    World world;
    Logic logic;
};

/* Refuses a world that has no goal, and says how to give one. */
bool world_require_goal(const World *world, Error *error);
