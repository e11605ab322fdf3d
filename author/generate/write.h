/* A generated maze as a puzzle file. */
#pragma once

#include "author/generate/design/design.h"
#include "support/text.h"

/* The opening comment, with the command that makes the maze again; and the version and name. */
void write_heading(Text *out, const ringproof_generate_options *options);
void write_maps(Text *out, const Layout *layout);
/* `solutions` and `initial`. */
void write_states(Text *out, const Layout *layout);
