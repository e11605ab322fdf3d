/* Decides what is wall. The colour rule comes first. Then lines too thin for it to match are
 * mended, and lines that are decoration, like the lead between panes of glass, are dropped. */
#pragma once

#include "puzzles/art/parts.h"

/* Fills in each part's sheet: its walls, and the lines that could be read the other way.
 * `thinnest_wall` is in pixels, or negative to judge it by the art. */
bool walls_sort(Pool *pool, const Parts *parts, double thinnest_wall, int threads, LineRule *lines);
/* The walls that a part would have with another picture or colour rule. */
bool walls_sort_again(Pool *pool, const Part *part, const Picture *picture, const Rule *rule,
                      LineRule lines, Mask *walls);
