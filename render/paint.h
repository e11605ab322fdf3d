/* Simple anti-aliased painting on a picture. Shapes are cut off at its edges. */
#pragma once

#include "puzzles/art/annulus.h"
#include "support/image/picture.h"

/* Lays `color` over an opaque pixel; `cover` in [0, 1] scales its alpha. */
void paint_blend(Pixel *pixel, Pixel color, double cover);
/* The colour at a point, from the four pixels round it. Beyond the picture is transparent. */
Pixel paint_sample(const Picture *picture, Point point);
/* The mean of a box of pixels, which may likewise reach beyond the picture. */
Pixel paint_average(const Picture *picture, Region box);
/* Blends a colour into each pixel that is set in the mask. */
void paint_mask(Picture *picture, const Mask *mask, Pixel color, double cover);
/* A disc, if the annulus starts at 0. */
void paint_annulus(Picture *picture, Point center, Annulus annulus, Pixel color);
/* A line with round ends, in an opaque colour. */
void paint_stroke(Picture *picture, Point from, Point to, double width, Pixel color);
/* Copies `part`, which must fit, with its top left at (x, y). */
void paint_picture(Picture *picture, int x, int y, const Picture *part);
