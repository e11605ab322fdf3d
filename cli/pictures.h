/* Writes the pictures that `verify --pictures` asks for. None takes the place of an input. */
#pragma once

#include "cli/inputs.h"

/* A strip of frames, or an animation if the path ends in .gif. */
bool write_sequence(const ringproof_puzzle *puzzle, const ringproof_result *result,
                    ringproof_ending ending, const char *path, Error *error);

/* Draws the unwanted routes of each outcome, and the sequences that fail it. One that cannot be
 * drawn does not stop the rest. */
bool write_pictures(Pool *pool, const Request *request, const Inputs *inputs,
                    const ringproof_outcome *outcomes, size_t count);
