/* Keys and gates in pictures. Rooms are found with the gates shut; each piece of floor under a gate
 * is then a room of its own, joined to what it touches. */
#pragma once

#include "solver/rooms/survey.h"

/* A copy of the layers in which the gates are wall. */
bool gates_shut(Pool *pool, const Layers *layers, Layers *shut);
/* Fails with RINGPROOF_WRONG_ENGINE if gates of two layers could touch across a seam. */
bool gates_check_apart(Error *error, const Puzzle *puzzle, const Layers *layers);
/* Adds the gates and keys of the layer that is being surveyed. `open` has the gates open. */
bool gates_survey(Surveyor *surveyor, const Layers *open);
