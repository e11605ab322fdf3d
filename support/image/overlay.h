/* Mixes colours, and takes what was painted on a picture off it again, as a layer. */
#pragma once

#include "support/image/picture.h"

/* Stands in a layer for a pixel that has to be made clearer, which no layer can do. */
#define ERASE_MARK ((Pixel){255, 0, 255, 255})

/* Each channel is brought into its range. */
Pixel pixel_rounded(double r, double g, double b, double a);
/* In the channel of colour that differs most. Alpha does not count. */
int pixel_difference(Pixel a, Pixel b);
/* `part` of the way from one colour to another. */
Pixel pixel_mixed(Pixel from, Pixel to, double part, double alpha);

/* Turns `picture` into the layer that, laid over it, gives `changed`: exactly where that is opaque
 * or `picture` is clear, and elsewhere as nearly as can be. */
void overlay_extract(Picture *picture, const Picture *changed);
