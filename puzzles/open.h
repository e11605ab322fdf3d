/* An open puzzle. */
#pragma once

#include "puzzles/art/alternative.h"

struct ringproof_puzzle {
    Pool pool;
    Puzzle puzzle;

    /* Only for pictures. Maps are drawn when the raster needs them. */
    Sheets sheets;
    Layers layers;
    Readings readings;
};

/* An empty handle, whose puzzle is to be filled in before its art is read. */
ringproof_puzzle *handle_new(Error *error);
bool handle_read_art(ringproof_puzzle *handle, Supplied supplied);
