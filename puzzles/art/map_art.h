/* Draws maps as layers, so that the raster can check them too. It refuses to draw so small that a
 * door could close. */
#pragma once

#include "puzzles/art/layers.h"

typedef struct {
    int least_side;    /* for a picture that is to be looked at; 0 for as small as is safe */
    size_t most_bytes; /* 0 for the default */
    bool is_round;     /* the corners are wall, so that a fill from scratch need not cover them */
    /* Doors beside a free ring can overlap by a hair, so a drawing is only sure for this one state.
     * Without it, it is sure where they overlap by half a cell. */
    const Position *state;
} MapArtSize;

/* Fails with RINGPROOF_WRONG_ENGINE if the maps are too fine or too large to draw. */
bool map_art_draw(Pool *pool, const Puzzle *puzzle, MapArtSize size, int threads, Layers *layers);

/* Where the middle of a cell lies, from the maze's centre, if the map is drawn in this band. */
Point map_point(const Map *map, Annulus band, Point cell);
/* The cell at a radius within that band, and at an angle in turns: where it is, and what. */
Cell map_cell_under(const Map *map, Annulus band, double radius, double angle);
char map_cell_at(const Map *map, Annulus band, double radius, double angle);
