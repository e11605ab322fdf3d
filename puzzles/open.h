/* An open puzzle: its text, what that says, and the walls that were read from its art. Once open it
 * is only read, by any number of threads, until its owner replaces a picture or a map. */
#pragma once

#include "puzzles/art/alternative.h"
#include "puzzles/art/map_art.h"

struct ringproof_puzzle {
    Pool pool;
    Chars text;
    Puzzle puzzle;
    /* All three are empty if the puzzle is exact. */
    Sheets sheets;
    Layers layers;
    Readings readings;
};

/* An empty one, whose `puzzle` is to be filled in before its art is read. */
ringproof_puzzle *puzzle_new(Error *error);
bool puzzle_read_art(ringproof_puzzle *handle);

typedef struct {
    const char *name;
    Chars text;                        /* without a `start`, the file is read */
    const ringproof_picture *pictures; /* in place of files */
    size_t picture_count;
    /* May be NULL. The new puzzle shares the pictures of this one that have not changed, and so
     * must not outlive its memory. */
    const ringproof_puzzle *earlier;
    bool keeps_supplied; /* those of `earlier`, where `pictures` has none of the name */
} OpenRequest;

ringproof_puzzle *puzzle_open(const OpenRequest *request, Error *error);
/* Opens it again under its name, in place. A refusal changes nothing. */
bool puzzle_reopen(ringproof_puzzle *handle, OpenRequest request, Error *error);

/* Its walls as pixels. Maps are drawn, in `pool` and at that size; see map_art_draw. */
const Layers *puzzle_layers(Pool *pool, const ringproof_puzzle *handle, MapArtSize size,
                            int threads);
/* The other ways to read its art. They come in the same order every time. */
bool puzzle_alternatives(Pool *pool, const ringproof_puzzle *handle, int threads,
                         Alternatives *list);
/* The lowest state of the first entry of `solutions`; false if there is none. */
bool puzzle_first_intended(const Puzzle *puzzle, Position *state);
