/* A shuffle keeps one state of a maze winnable. This tells what it does to the others. */
#pragma once

#include "support/text.h"

/* Verifies the maze and its rewritten `text`, and says in `remark` how their solutions differ. */
bool maze_compare(const ringproof_puzzle *maze, const char *destination, const char *text,
                  ringproof_options options, Text *remark, Error *error);
