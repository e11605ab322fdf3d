/* Reads picture files. The format is told by the content, and a file that is cut off or damaged is
 * refused: no pixel is ever made up. */
#pragma once

#include "support/image/picture.h"

/* Reads PNG, JPEG, BMP, TGA, GIF or SVG. Errors are reported at `source`, which named the file. */
bool picture_read(Pool *pool, const char *path, Source source, Picture *picture);

bool picture_read_with(Pool *pool, const char *path, Source source, PictureOptions options,
                       Picture *picture, PictureFacts *facts);

/* By the file's first bytes. False too if it cannot be read. */
bool picture_is_svg(const char *path);

/* An SVG's width and height in its own units, without drawing it. */
bool picture_measure_svg(Pool *pool, const char *path, Source source, Point *size);
