/* Fetches the pixels that a puzzle names, from its files or from what the caller supplied in their
 * place, and brings them to the board's scale. */
#pragma once

#include "puzzles/puzzle.h"
#include "support/image/picture.h"

/* Checks a caller's picture, and copies it without gaps between rows. */
bool source_copy(Pool *pool, const ringproof_picture *given, Source source, Picture *picture);
/* Has a copy of `given` stand in for the file of `art`, unless another already does. */
bool source_supply(Pool *pool, Puzzle *puzzle, Art art, const ringproof_picture *given);

/* Has the pixels that were supplied to `earlier` stand in too, without a copy, where none do. */
bool source_share_supplied(Pool *pool, Puzzle *puzzle, const Puzzle *earlier);

/* The whole picture, or only `region` of it if that has a width: the puzzle's `frame` of a GIF, and
 * an SVG at the puzzle's scale. The caller gets pixels of its own to change. */
bool source_read(Pool *pool, const Puzzle *puzzle, Art art, Region region, Picture *picture,
                 PictureFacts *facts);
/* The same, but the pixels may be those that were supplied, and are only to be read. */
bool source_view(Pool *pool, const Puzzle *puzzle, Art art, Region region, Picture *picture,
                 PictureFacts *facts);
/* Reads a file that regions will be cut from, and has its pixels stand in for it, so that it is
 * decoded once. An SVG, an animation or a file with a fault is left to be read as usual. */
bool source_hold_atlas(Pool *pool, Puzzle *puzzle, Art art);
/* Whether picture `number` of a puzzle is sure to have the pixels that it had when `earlier` was
 * read from the same text. */
bool source_is_same(const Puzzle *puzzle, const Puzzle *earlier, int number);
/* Pixels are not kept as they were read, so a file that is needed again must not have changed. */
bool source_check_unchanged(Error *error, const Puzzle *puzzle, Art art);
bool source_is_svg(const Puzzle *puzzle, Art art);
/* Adds the files that the puzzle names, and those that its SVGs link to. */
bool source_list(Pool *pool, const Puzzle *puzzle, Paths *paths);
bool source_list_art(Pool *pool, Art art, Paths *paths);
/* Scales a ring's sprite so that none of its walls, however thin, is lost. */
bool source_scale(Pool *pool, const Ring *ring, const Picture *sprite, Picture *scaled);
