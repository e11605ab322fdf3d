/* Places in a corridor that are narrower than a way's doors, such as a crack in a wall. */
#pragma once

#include "puzzles/art/regions.h"
#include "support/intern.h"
#include "verifier/check/routes/way.h"

/* Start from `{.pool = pool, .layers = layers}`. It keeps what it finds for later ways. */
typedef struct {
    Pool *pool;
    const Layers *layers;
    Intern keys;         /* a layer, and by how much its walls were thickened */
    LIST(Regions) rooms; /* what that left */
} Pinches;

/* Lowers `gap` if the way has to squeeze between two of its doors. */
bool pinches_narrow(Pinches *pinches, double clearance, const Way *way, Gap *gap);
