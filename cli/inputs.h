/* The files that a command reads. Everything lives in the pool that is passed. */
#pragma once

#include "cli/batch.h"
#include "cli/request.h"
#include "support/platform/folder.h"

#define NO_PUZZLE_FOUND                                                                            \
    "no puzzle found; a puzzle is a YAML or JSON file with the top-level keys `ringproof` and "    \
    "`rings`"

typedef struct {
    Paths candidates; /* the files that were named, and those in the folders that were */
    bool *named;      /* for each candidate */

    Paths puzzles, pictures;
    size_t *picture_ends; /* by puzzle: where its own end among the pictures */
    Paths skipped;        /* YAML that is no puzzle. Other files that are none are not listed. */
    Intern identities;    /* of all three, once the pictures are added; or else empty */
} Inputs;

/* Finds the candidates, and reads no file. */
bool inputs_find(Pool *pool, const Request *request, Inputs *inputs);
/* Reads the candidates, to tell the puzzles from the files to skip. */
bool inputs_sort(Pool *pool, Inputs *inputs);
/* For a puzzle that does not load, these are all the files that it seems to name. */
bool inputs_add_pictures(Pool *pool, Inputs *inputs);
/* Refuses a path that leads to one of the inputs. */
bool inputs_spare(Pool *pool, const Inputs *inputs, const char *path);
/* Refuses a request that would write over one of its inputs, or twice to one file. */
bool inputs_are_spared(Pool *pool, const Request *request, const Inputs *inputs);
/* Those steps in turn. */
bool inputs_gather(Pool *pool, const Request *request, Inputs *inputs);

/* Checks the puzzles whose entries have no result yet, and writes every report on them all.
 * `*written` is false if one could not be. */
Status verify_inputs(Pool *pool, const Request *request, const Inputs *inputs,
                     const Entries *entries, bool *written);
