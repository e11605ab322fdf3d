/* Reads a puzzle file. What it returns holds all that puzzle.h promises. No picture is opened. */
#pragma once

#include "puzzles/puzzle.h"

bool puzzle_load(Pool *pool, const char *path, Puzzle *puzzle);
/* The same from memory. `path` names the text in messages, and pictures are found beside it. */
bool puzzle_parse(Pool *pool, const char *path, const char *text, size_t size, Puzzle *puzzle);
