/* An open puzzle. */
#pragma once

#include "puzzles/walls/layers.h"
#include "puzzles/walls/sheet.h"

struct ringproof_puzzle {
    Pool pool;
    Puzzle puzzle;

    /* Only for pictures. Maps are drawn when the raster needs them. */
    Sheets sheets;
    Layers layers;
    Notes readings;
};

/* Puts the puzzle's file in front of a message that names none, such as "out of memory". */
void error_name_file(Error *error, const char *file);
