/* What is drawn over a state to explain it. The picture may be taller than the scene. */
#pragma once

#include "render/trace.h"

/* Tints all that the walker covers when its middle is on `reached`. */
bool mark_reached(Pool *pool, const Scene *scene, const Mask *reached, Picture *picture);
/* With arrows that point to the goal. */
void mark_route(const Scene *scene, Polyline line, Picture *picture);
/* Places that overlap, such as doors that face each other, share one circle. */
bool mark_places(Pool *pool, const Scene *scene, const Position *state, const Walls *places,
                 Picture *picture);
/* The start and the goal; at the ends of the line, if it has any. */
void mark_ends(const Scene *scene, const FilledArea *filled, Polyline line, Picture *picture);
