/* Writes the pictures that `verify --pictures` asks for. None takes the place of an input. */
#pragma once

#include "cli/inputs.h"

/* Draws the routes of each outcome that has any. One that fails does not stop the rest. */
bool write_pictures(Pool *pool, const Request *request, const Inputs *inputs,
                    const ringproof_outcome *outcomes, size_t count);
