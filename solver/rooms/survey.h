/* The state of finding one layer's rooms and doors in its wall mask. It lasts for that layer
 * only. */
#pragma once

#include "puzzles/art/regions.h"
#include "solver/rooms/build.h"

typedef struct {
    Annulus zone;
    int circles, samples;
    Point *directions; /* by sample */
} SampleGrid;

typedef struct {
    Pool *pool, *scratch;
    const Layers *layers;
    Maze *maze;
    const SampleGrid *grids; /* by seam */
    int threads;

    int index;
    const Layer *layer;
    Annulus own; /* between its zones */
    Regions regions;
    RoomNumbers numbers;
} Surveyor;

/* A point inside a zone is a door one pixel wide, which the neighbour may cover. */
bool survey_pin(Surveyor *surveyor, Cell cell, uint32_t room);

/* Notes a pixel of the layer as the middle of a room. */
bool survey_middle(Surveyor *surveyor, uint32_t room, Cell cell);
