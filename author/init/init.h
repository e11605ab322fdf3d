/* A first puzzle file, guessed from the art and then tried. Nothing here writes a file. */
#pragma once

#include "author/init/draft.h"

typedef struct {
    ringproof_guessed data; /* first, since callers hold a pointer to it */
    Draft draft;
    Picture preview;
    Error problem;
} Guess;

/* From the files at `paths`, for a puzzle that is to be saved as `file`. For ringproof_release. */
Guess *guess_from_files(const char *const *paths, size_t count,
                        const ringproof_guess_options *options, const char *file, Error *error);
