#include "samples/draw/canvas.h"

#include "support/image/picture.h"

/* Channels go down from 255 in steps of this: the texture hides it, and the files shrink. */
enum { CHANNEL_STEP = 7 };

static Paint *paint_at(const Canvas *canvas, int x, int y) {
    return &canvas->paints[(size_t)y * canvas->side + x];
}

static Point point_at(const Canvas *canvas, int x, int y) {
    return (Point){x + 0.5 - canvas->side / 2.0, y + 0.5 - canvas->side / 2.0};
}

/* The nearest column or row. */
static int index_of(const Canvas *canvas, double coordinate) {
    return (int)CLAMP(coordinate + canvas->side / 2.0, 0, canvas->side - 1);
}

bool canvas_new(Pool *pool, int side, Canvas *canvas) {
    *canvas = (Canvas){side, NEW(pool, Paint, (size_t)side * side)};
    return canvas->paints != NULL;
}

void canvas_shade(Canvas *canvas, Annulus area, Shader *shader, const void *context) {
    for (int y = 0; y < canvas->side; y++)
        for (int x = 0; x < canvas->side; x++) {
            Point point = point_at(canvas, x, y);
            Paint *paint = paint_at(canvas, x, y);
            if (annulus_depth(area, radius_of(point)) > -1)
                *paint = shader(context, point, *paint);
        }
}

void canvas_dab(Canvas *canvas, Dab dab) {
    double reach = fmax(dab.length, dab.width) + dab.blur + 1;
    int left = index_of(canvas, dab.center.x - reach), top = index_of(canvas, dab.center.y - reach);
    int right = index_of(canvas, dab.center.x + reach);
    int bottom = index_of(canvas, dab.center.y + reach);
    Point axis = polar(ORIGIN, 1, dab.angle);
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            Point point = point_at(canvas, x, y);
            double dx = point.x - dab.center.x, dy = point.y - dab.center.y;
            double along = (dx * axis.x + dy * axis.y) / dab.length;
            double across = (dx * axis.y - dy * axis.x) / dab.width;
            double depth = (1 - hypot(along, across)) * dab.width;
            Paint *paint = paint_at(canvas, x, y);
            *paint =
                mix(*paint, dab.paint, coverage(depth / (1 + dab.blur)) * (1 - dab.transparency));
        }
}

static uint8_t channel(double value) {
    return (uint8_t)(255 - CHANNEL_STEP * lround(CLAMP(255 - value, 0, 255) / CHANNEL_STEP));
}

bool canvas_save(Pool *pool, const Canvas *canvas, Annulus area, const char *folder,
                 const char *name) {
    Picture picture;
    const char *path = pool_format(pool, "%s/%s.png", folder, name);
    if (!path || !picture_new(pool, canvas->side, canvas->side, &picture))
        return false;
    for (int y = 0; y < canvas->side; y++)
        for (int x = 0; x < canvas->side; x++) {
            Paint paint = *paint_at(canvas, x, y);
            double depth = annulus_depth(area, radius_of(point_at(canvas, x, y)));
            uint8_t alpha = (uint8_t)lround(255 * coverage(depth));
            if (alpha > 0)
                *picture_at(&picture, x, y) =
                    (Pixel){channel(paint.r), channel(paint.g), channel(paint.b), alpha};
        }
    return picture_write_png(&picture, path, pool->error);
}
