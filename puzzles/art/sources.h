/* Fetches the pixels that a puzzle names, and brings them to the board's scale. */
#pragma once

#include "puzzles/puzzle.h"
#include "support/image/picture.h"

/* Pictures that stand in for files of the same name. */
typedef struct {
    const ringproof_picture *items;
    size_t count;
    bool by_path; /* their names are whole paths, not ones relative to the puzzle */
} Supplied;

/* The whole picture, or only `region` of it if that has a width: the puzzle's `frame` of a GIF,
 * and an SVG at the puzzle's scale. */
bool source_read(Pool *pool, const Puzzle *puzzle, Supplied supplied, Art art, Region region,
                 Picture *picture);
/* The same, and tells how many frames the file has. */
bool source_read_with(Pool *pool, const Puzzle *puzzle, Supplied supplied, Art art, Region region,
                      Picture *picture, PictureFacts *facts);
bool source_is_svg(const Puzzle *puzzle, Supplied supplied, Art art);
/* Adds the files that the puzzle names, and those that its SVGs link to. */
bool source_list(Pool *pool, const Puzzle *puzzle, Paths *paths);
/* Scales a ring's sprite so that none of its walls, however thin, is lost. */
bool source_scale(Pool *pool, const Ring *ring, const Picture *sprite, Picture *scaled);
