/* Draws SVG files with librsvg, which is loaded only then, and in a child process. So a drawing
 * that hangs or crashes it ends in an error like any other. */
#pragma once

#include "support/image/svg/request.h"

/* With `size_only`, it gives the size in units and nothing else. */
bool svg_read(Pool *pool, const SvgRequest *request, SvgDrawing *drawing);

/* Adds the picture files that it shows, as it names them, whether they are there or not. */
bool svg_linked_pictures(Pool *pool, const char *path, Paths *names);

/* The file's text as plain UTF-8, with the strokes on top in a group of their own. */
bool svg_with_strokes(Pool *pool, const char *path, Source source, Brushstrokes strokes,
                      Bytes *text);
