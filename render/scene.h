/* A state as the player sees it. */
#pragma once

#include "puzzles/art/layers.h"
#include "puzzles/art/sheet.h"

typedef struct {
    const Puzzle *puzzle;
    const Sheets *sheets; /* NULL for maps */
    const Layers *layers;
    int threads;
} Scene;

/* The middle of the maze in the scene's picture. */
Point scene_center(const Scene *scene);
/* The cell of a map that fills `band`, at a radius within it and an angle in turns, as drawn. */
char scene_map_cell(const Map *map, Annulus band, double radius, double angle);
/* The radii at which a ring's tabs are drawn once more, walls alone, because the next ring is drawn
 * over them and yet hides none of their walls. Mostly empty. */
Annulus scene_buried_tabs(const Scene *scene, int ring);
/* Paints the art, opaque and as large as the board. */
bool scene_paint(Pool *pool, const Scene *scene, const Position *state, Picture *picture);
