/* What the page needs beside the JSON report. data.js describes it, as `Drawing`. */
#pragma once

#include <jansson.h>

#include "puzzles/open.h"
#include "puzzles/states/state_list.h"
#include "render/badges.h"
#include "report/formats.h"

/* A puzzle, opened again and laid out. Points are in board pixels from the maze's centre. */
typedef struct {
    Pool *pool;
    const ringproof_puzzle *handle;
    const Result *result;
    size_t limit;
    Scene scene;          /* without layers, if maps are too fine or too large for pixels */
    const Annulus *bands; /* by ring */
    Point corner, size;   /* of the board */
    Badges badges;
} Drawing;

/* A puzzle whose art cannot be had gets a note in its place. NULL if memory runs out. */
json_t *drawing_value(const ringproof_outcome *outcome, size_t limit);

/* The members `start`, `goal`, `shapes`, `ways` and `steps`. NULL after an error. */
json_t *drawing_routes(const Drawing *drawing);

/* A state as the page looks it up: "3, 11". */
StateWords drawing_key(const Result *result, const Position *state);
