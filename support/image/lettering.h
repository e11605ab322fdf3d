/* Words on a picture, in a small built-in font. Characters beyond ASCII are drawn as '?', but
 * for the degree sign. */
#pragma once

#include "support/image/picture.h"
#include "support/text.h"

enum { LETTER_LINE = 12 }; /* the height of a line, at scale 1 */

typedef struct {
    int x, y;  /* the top left of the next letter */
    int right; /* letters that would pass this are left out */
    int scale;
    Pixel color;
} Pen;

/* Both stop at the end of the first line. Writing moves the pen along, and returns the rest. */
int lettering_width(const char *text, int scale);
const char *lettering_write(Picture *picture, Pen *pen, const char *text);

/* Adds text as lines of at most this width, broken at spaces where it can be. After `most_lines`
 * it is cut short. */
void lettering_wrap(Text *lines, const char *text, int width, int scale, int most_lines);

/* Fills as much of a box as is on the picture. */
void picture_fill(Picture *picture, Region box, Pixel color);
