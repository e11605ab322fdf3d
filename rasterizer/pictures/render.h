/* A state with what the fill makes of it. */
#pragma once

#include "rasterizer/pictures/scene.h"

/* Paints the art, tints all that the walker reaches, and marks the start and the goal. */
bool render_state(Pool *pool, const Scene *scene, const Position *state, Picture *picture,
                  bool *solved);
