/* The player's power against the challenge of a maze's gates. This is advice: challenge never bars
 * the way. */
#pragma once

#include "items/open.h"

/* A sphere of the playthrough that takes every item. */
typedef struct {
    int power_before, power; /* without and with its own items */
    const Gate *hardest;     /* of those that open in it; NULL if none does */
} Stage;

typedef struct {
    enum { SPIKE_ABOVE_POWER, SPIKE_JUMP } kind;
    const Gate *gate;
    int against; /* the power, or the challenge that it jumps from */
} Spike;

typedef struct {
    bool is_rated; /* something has a power or a challenge */
    LIST(Stage) stages;
    LIST(Spike) spikes;
    LIST(const Gate *) shut; /* the player comes to these, and can never open them */
} Progression;

/* For the world of a maze. */
bool progression_find(Pool *pool, const ringproof_world *world, Progression *progression);
