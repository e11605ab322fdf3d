/* A picture that layers are taken from, sorted into wall and floor. */
#pragma once

#include "puzzles/art/layers.h"
#include "puzzles/art/outline.h"
#include "puzzles/art/sources.h"

typedef struct {
    /* What was sorted, at the board's scale: the mask if there is one. It has no pixels for the
     * endless floor of a puzzle without `image`. */
    Picture picture;
    Point center; /* what it turns about */
    Mask walls;
    Mask opaque;     /* sprites only */
    Outline outline; /* likewise */

    Picture shown; /* what the player sees, unscaled */
    double scale;
} Sheet;

typedef struct {
    Sheet board;
    Sheet *sprites; /* by ring; empty for a ring that is cut from the board */
    Annulus *bands; /* by ring */
} Sheets;

/* Reads and sorts the pictures, and finds each ring's band. Warnings go to the puzzle. */
bool sheets_load(Pool *pool, Puzzle *puzzle, Supplied supplied, Sheets *sheets);

static inline const Sheet *sheet_of_ring(const Sheets *sheets, int ring) {
    bool has_sprite = ring != BOARD && sheets->sprites[ring].picture.pixels;
    return has_sprite ? &sheets->sprites[ring] : &sheets->board;
}
