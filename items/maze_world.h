/* One state of a maze with keys, as a world. Its goal can be reached just if that state is
 * solved. */
#pragma once

#include "puzzles/logic/world.h"
#include "puzzles/puzzle.h"

/* A way into a piece of a gate. `from` and `to` are names of the world's goals. */
typedef struct {
    const Gate *gate;
    uint32_t from, to;
} Entrance;

typedef LIST(Entrance) Entrances;

/* `state` fits the rings, or is NULL for the first intended solution. Fills in all of `world`, with
 * the maze's goal as its `goal`; the caller numbers the groups. */
bool world_of_maze(Pool *pool, const ringproof_puzzle *puzzle, const Position *state, World *world,
                   Entrances *entrances);
