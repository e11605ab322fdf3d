#include "support/image/overlay.h"

#include <stdlib.h>
#include <string.h>

static uint8_t channel(double value) {
    return (uint8_t)(CLAMP(value, 0, 255) + 0.5);
}

Pixel pixel_rounded(double r, double g, double b, double a) {
    return (Pixel){channel(r), channel(g), channel(b), channel(a)};
}

int pixel_difference(Pixel a, Pixel b) {
    int red = abs(a.r - b.r), green = abs(a.g - b.g), blue = abs(a.b - b.b);
    return MAX(MAX(red, green), blue);
}

Pixel pixel_mixed(Pixel from, Pixel to, double part, double alpha) {
    return pixel_rounded(from.r + (to.r - from.r) * part, from.g + (to.g - from.g) * part,
                         from.b + (to.b - from.b) * part, alpha);
}

static Pixel layer_between(Pixel old, Pixel new) {
    if (memcmp(&old, &new, sizeof old) == 0 || (old.a == 0 && new.a == 0))
        return (Pixel){0};
    if (new.a == UINT8_MAX)
        return new;
    if (new.a < old.a)
        return ERASE_MARK;
    /* No layer changes a colour without adding cover, so a new colour on a soft edge takes more. */
    double lacking = 255.0 * (new.a - old.a) / (255 - old.a);
    double alpha = lacking + (new.a - lacking) * MIN(pixel_difference(old, new) / 64.0, 1);
    return alpha < 0.5 ? (Pixel){0} : pixel_rounded(new.r, new.g, new.b, alpha);
}

void overlay_extract(Picture *picture, const Picture *changed) {
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            *picture_at(picture, x, y) =
                layer_between(*picture_at(picture, x, y), *picture_at(changed, x, y));
}
