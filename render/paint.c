#include "render/paint.h"

#include <assert.h>
#include <string.h>

static uint8_t mixed(uint8_t under, uint8_t over, double weight) {
    return (uint8_t)lrint(under + (over - under) * weight);
}

void paint_blend(Pixel *pixel, Pixel color, double cover) {
    if (cover == 1 && color.a == 255) {
        *pixel = color;
        return;
    }
    double weight = cover * color.a / 255;
    *pixel = (Pixel){mixed(pixel->r, color.r, weight), mixed(pixel->g, color.g, weight),
                     mixed(pixel->b, color.b, weight), 255};
}

Pixel paint_sample(const Picture *picture, Point point) {
    /* Most of most art is plain. */
    if (point.x >= 1 && point.y >= 1 && point.x < picture->width - 1 &&
        point.y < picture->height - 1) {
        const Pixel *above = picture_at(picture, (int)(point.x - 0.5), (int)(point.y - 0.5));
        if (memcmp(above, above + 1, sizeof *above) == 0 &&
            memcmp(above, picture_at(picture, (int)(point.x - 0.5), (int)(point.y + 0.5)),
                   2 * sizeof *above) == 0)
            return above->a > 0 ? *above : (Pixel){0};
    }
    double left = floor(point.x - 0.5);
    double top = floor(point.y - 0.5);
    double sums[4] = {0};
    for (int corner = 0; corner < 4; corner++) {
        double x = left + (corner & 1);
        double y = top + (corner >> 1);
        if (x < 0 || y < 0 || x >= picture->width || y >= picture->height)
            continue;
        Pixel pixel = *picture_at(picture, (int)x, (int)y);
        /* Weighted by alpha, so that the colour of transparent pixels does not show. */
        double weight = (1 - fabs(x + 0.5 - point.x)) * (1 - fabs(y + 0.5 - point.y)) * pixel.a;
        sums[0] += weight * pixel.r;
        sums[1] += weight * pixel.g;
        sums[2] += weight * pixel.b;
        sums[3] += weight;
    }
    if (sums[3] <= 0)
        return (Pixel){0};
    return (Pixel){lround(sums[0] / sums[3]), lround(sums[1] / sums[3]), lround(sums[2] / sums[3]),
                   lround(sums[3])};
}

Pixel paint_average(const Picture *picture, Region box) {
    uint64_t red = 0, green = 0, blue = 0, alpha = 0;
    for (int y = MAX(box.y, 0); y < MIN(box.y + box.height, picture->height); y++)
        for (int x = MAX(box.x, 0); x < MIN(box.x + box.width, picture->width); x++) {
            Pixel pixel = *picture_at(picture, x, y);
            uint64_t weight = pixel.a;
            red += pixel.r * weight;
            green += pixel.g * weight;
            blue += pixel.b * weight;
            alpha += weight;
        }
    return alpha == 0
               ? (Pixel){0}
               : (Pixel){red / alpha, green / alpha, blue / alpha, alpha / box.width / box.height};
}

void paint_mask(Picture *picture, const Mask *mask, Pixel color, double cover) {
    Pixel over[256]; /* each grey */
    for (int level = 0; level < 256; level++) {
        over[level] = (Pixel){level, level, level, 255};
        paint_blend(&over[level], color, cover);
    }
    for (Scan scan = scan_mask(mask); scan_next_of(&scan, true) && scan.y < picture->height;)
        for (int x = scan.run.from; x < MIN(scan.run.to, picture->width); x++) {
            Pixel *pixel = picture_at(picture, x, scan.y);
            *pixel = (Pixel){over[pixel->r].r, over[pixel->g].g, over[pixel->b].b, 255};
        }
}

void paint_annulus(Picture *picture, Point center, Annulus annulus, Pixel color) {
    Mask bounds = {.width = picture->width, .height = picture->height};
    for (Scan scan = scan_annulus(&bounds, center, annulus_widened(annulus, 1)); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            double radius = distance(center, (Point){x + 0.5, scan.y + 0.5});
            double depth =
                MIN(annulus.outer - radius, annulus.inner > 0 ? radius - annulus.inner : 1);
            paint_blend(picture_at(picture, x, scan.y), color, CLAMP(depth + 0.5, 0, 1));
        }
}

void paint_stroke(Picture *picture, Point from, Point to, double width, Pixel color) {
    Mask bounds = {.width = picture->width, .height = picture->height};
    Point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    Annulus around = {0, (distance(from, to) + width) / 2 + 1};
    for (Scan scan = scan_annulus(&bounds, middle, around); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            double depth =
                width / 2 - distance_to_segment((Point){x + 0.5, scan.y + 0.5}, from, to);
            paint_blend(picture_at(picture, x, scan.y), color, CLAMP(depth + 0.5, 0, 1));
        }
}

void paint_picture(Picture *picture, int x, int y, const Picture *part) {
    assert(x + part->width <= picture->width && y + part->height <= picture->height);
    for (int row = 0; row < part->height; row++)
        memcpy(picture_at(picture, x, y + row), picture_at(part, 0, row),
               part->width * sizeof(Pixel));
}
