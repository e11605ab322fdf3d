/* A state as the program reads it. It is painted from the layers, not from the art, so a misreading
 * shows. */
#pragma once

#include "puzzles/routes.h"
#include "render/scene.h"

/* Paints the walls, each room in a colour, the seams and these doors, with a legend below. */
bool rooms_paint(Pool *pool, const Scene *scene, const Position *state, const Doorway *doors,
                 size_t count, Picture *picture);
