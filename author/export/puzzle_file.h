/* The puzzle file of a drawing. Its art and its places are the geometry's, and all that says how it
 * is played is copied from the original's text. */
#pragma once

#include "author/export/geometry.h"
#include "puzzles/file/tree.h"
#include "support/text.h"

typedef struct {
    const Puzzle *puzzle;
    const Node *original;
    const Geometry *geometry;
    const char *drawing; /* the SVG's name */
    Cuts cuts;
    LIST(const char *) accepted; /* ids of doubts */
} DrawingFile;

/* Lengths are multiplied by `scale`: 1 for the SVG, and more or less for a picture of it. */
void drawing_file_write(Text *out, const DrawingFile *file, double scale);
