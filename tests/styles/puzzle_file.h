/* The puzzle file of a drawing, which a designer gets from `init` or writes by hand. */
#pragma once

#include "tests/styles/drawing.h"

/* Adds the colour rule that it chose to the drawing's style. */
bool puzzle_file_write(Pool *pool, Drawing *drawing, const char *path);
