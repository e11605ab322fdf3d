/* What is drawn over a state to explain it. The picture may be taller than the scene. */
#pragma once

#include "render/trace.h"

/* Tints all that the walker covers when its middle is on `reached`, which may be the mask of a
 * larger scene: `scale` says how many of this one's pixels go to one of its own. */
bool mark_reached(Pool *pool, const Scene *scene, const Mask *reached, double scale,
                  Picture *picture);
/* With arrows that point to the goal. */
void mark_route(const Scene *scene, Polyline line, Picture *picture);
/* A way that was not traced: dots from point to point, round the centre. */
void mark_sketch(const Scene *scene, Polyline line, Picture *picture);
/* An arrow along a circle, which ends at the top. `turn` is a fraction of a turn, clockwise. */
void mark_turn(const Scene *scene, double radius, double turn, Picture *picture);
/* `at` is from the maze's centre. A walker who is trapped is crossed out. */
void mark_walker(const Scene *scene, Point at, bool is_trapped, Picture *picture);
/* Places that overlap, such as doors that face each other, share one circle. */
bool mark_places(Pool *pool, const Scene *scene, const Position *state, const Walls *places,
                 Picture *picture);
/* The start or the goal, in the picture's pixels. */
void mark_end(const Scene *scene, Point at, bool is_goal, Picture *picture);
/* Where that mark goes: at that end of the line, if it has any. */
Point end_to_mark(const Scene *scene, const FilledArea *filled, Polyline line, bool is_goal);
