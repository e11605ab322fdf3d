/* Fills a door with other stretches of its rim, turned about the maze's centre. That keeps their
 * curve, thickness, outline and texture. */
#pragma once

#include "puzzles/art/door_rim.h"
#include "support/image/stroke.h"

/* Adds strokes, as offsets from the maze's centre in board pixels. It adds none if the rim has
 * nothing that is fit to copy. */
bool rim_copy(Pool *pool, const DoorRim *rim, bool with_shadow, Brushstrokes *strokes);
