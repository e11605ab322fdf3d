#include "support/image/stroke.h"

#include "support/image/overlay.h"

#include <math.h>

static Point divided(Point point, double by) {
    return (Point){point.x / by, point.y / by};
}

Brushstroke stroke_in_units(Brushstroke stroke, double pixels_per_unit) {
    stroke.from = divided(stroke.from, pixels_per_unit);
    stroke.to = divided(stroke.to, pixels_per_unit);
    stroke.center = divided(stroke.center, pixels_per_unit);
    stroke.width /= pixels_per_unit;
    stroke.radius /= pixels_per_unit;
    stroke.inner /= pixels_per_unit;
    stroke.outer /= pixels_per_unit;
    stroke.source.shift = divided(stroke.source.shift, pixels_per_unit);
    stroke.source.fade_from /= pixels_per_unit;
    stroke.source.fade_to /= pixels_per_unit;
    stroke.source.fade_sides /= pixels_per_unit;
    return stroke;
}

Brushstroke stroke_rounded(Brushstroke stroke) {
    StrokeSource *source = &stroke.source;
    double *numbers[] = {
        &stroke.from.x,     &stroke.from.y,   &stroke.to.x,        &stroke.to.y,
        &stroke.width,      &stroke.center.x, &stroke.center.y,    &stroke.radius,
        &stroke.inner,      &stroke.outer,    &source->shift.x,    &source->shift.y,
        &source->fade_from, &source->fade_to, &source->fade_sides, &source->shade};
    for (size_t i = 0; i < LENGTH(numbers); i++)
        *numbers[i] = round(*numbers[i] * 1e3) / 1e3;
    source->turn = round(source->turn * 1e8) / 1e8;
    return stroke;
}

static bool is_clockwise(Point center, Point a, Point b) {
    return (a.x - center.x) * (b.y - center.y) >= (a.y - center.y) * (b.x - center.x);
}

static bool covers(const Brushstroke *stroke, Point point) {
    double radius = distance(stroke->center, point), half = stroke->width / 2;
    if (stroke->outer > 0 && (radius < stroke->inner || radius >= stroke->outer))
        return false;
    if (stroke->radius == 0)
        return distance_to_segment(point, stroke->from, stroke->to) <= half;
    bool is_past_from = is_clockwise(stroke->center, stroke->from, point);
    bool is_before_to = is_clockwise(stroke->center, point, stroke->to);
    return radius >= stroke->radius - half && radius < stroke->radius + half &&
           (stroke->is_over_half ? is_past_from || is_before_to : is_past_from && is_before_to);
}

static double faded(double inside, double fade) {
    return inside < 0 ? 0 : inside >= fade ? 1 : inside / fade;
}

/* Of a copy, at a point that it covers. */
static double strength_at(const Brushstroke *stroke, Point point) {
    double length = distance(stroke->from, stroke->to);
    double past = distance(stroke->from, point), before = distance(stroke->to, point);
    double aside = distance_to_segment(point, stroke->from, stroke->to);
    if (stroke->radius > 0) {
        double radius = distance(stroke->center, point);
        Point way = divided(point_minus(point, stroke->center), radius / stroke->radius);
        past = distance(stroke->from, point_plus(stroke->center, way));
        before = distance(stroke->to, point_plus(stroke->center, way));
        aside = fabs(radius - stroke->radius);
    } else if (length > 0) {
        past = (past * past - before * before + length * length) / (2 * length);
        before = length - past;
    }
    return faded(past, stroke->source.fade_from) * faded(before, stroke->source.fade_to) *
           faded(stroke->width / 2 - aside, stroke->source.fade_sides);
}

/* Catmull-Rom, since a copy that is blurred stands out. */
static double tap_weight(double away) {
    away = fabs(away);
    return away < 1 ? (1.5 * away - 2.5) * away * away + 1
                    : ((2.5 - 0.5 * away) * away - 4) * away + 2;
}

/* Kept within the four nearest pixels, or edges would get a halo of a new colour. */
static Pixel sample(const Picture *picture, Point at) {
    at = (Point){CLAMP(at.x, 0, picture->width) - 0.5, CLAMP(at.y, 0, picture->height) - 0.5};
    int left = (int)floor(at.x), top = (int)floor(at.y);
    double sum[4] = {0}, least[4] = {255, 255, 255, 255}, most[4] = {0};
    for (int y = top - 1; y <= top + 2; y++)
        for (int x = left - 1; x <= left + 2; x++) {
            Pixel pixel = *picture_at(picture, CLAMP(x, 0, picture->width - 1),
                                      CLAMP(y, 0, picture->height - 1));
            double alpha = pixel.a / 255.0, weight = tap_weight(x - at.x) * tap_weight(y - at.y);
            double values[4] = {pixel.r * alpha, pixel.g * alpha, pixel.b * alpha, pixel.a};
            bool is_near = x >= left && x <= left + 1 && y >= top && y <= top + 1;
            for (int i = 0; i < 4; i++) {
                sum[i] += weight * values[i];
                least[i] = is_near ? MIN(least[i], values[i]) : least[i];
                most[i] = is_near ? MAX(most[i], values[i]) : most[i];
            }
        }
    for (int i = 0; i < 4; i++)
        sum[i] = CLAMP(sum[i], least[i], most[i]);
    double alpha = MAX(sum[3], 1) / 255;
    return pixel_rounded(sum[0] / alpha, sum[1] / alpha, sum[2] / alpha, sum[3]);
}

/* Cover is only ever added, and no more than the copy has, so soft edges and shadows do not pile
 * up. Where a sprite's own soft edge only gets another colour, its outline stays as it is. */
static Pixel blended(Pixel old, Pixel copied, double strength) {
    bool is_outline = old.a > 0 && copied.a - old.a < 64 &&
                      (pixel_is_opaque(copied) || pixel_difference(copied, old) > 16);
    double added = is_outline ? 0 : strength * MAX(copied.a - old.a, 0);
    if (copied.a == 0 || old.a + added < 0.5)
        return old;
    /* The colour of a much clearer pixel counts for little. */
    double weight = strength * MIN(4.0 * copied.a, MAX(copied.a, old.a));
    double rest = old.a == 0 ? 0 : MAX(old.a + added - weight, 0);
    return pixel_mixed(old, copied, weight / (weight + rest), old.a + added);
}

static Pixel copy_onto(const Brushstroke *stroke, const Picture *picture, Point point, Pixel old) {
    double sine = sin(stroke->source.turn * FULL_TURN),
           cosine = cos(stroke->source.turn * FULL_TURN);
    Point way = point_minus(point, stroke->center);
    way = (Point){way.x * cosine - way.y * sine, way.x * sine + way.y * cosine};
    Pixel copied =
        sample(picture, point_plus(point_plus(stroke->center, way), stroke->source.shift));
    copied = pixel_mixed(copied, (Pixel){0}, stroke->source.shade, copied.a);
    double strength = strength_at(stroke, point);
    return strength > 0 ? blended(old, copied, strength) : old;
}

void stroke_paint(const Brushstroke *stroke, Picture *picture) {
    Point middle = midpoint(stroke->from, stroke->to);
    /* Up to half a circle, an arc lies within the circle that has its chord as a diameter. */
    double reach = stroke->width + 1 +
                   (stroke->is_over_half ? 2 * stroke->radius : distance(middle, stroke->to));
    int left = (int)CLAMP(middle.x - reach, 0, picture->width);
    int right = (int)CLAMP(middle.x + reach, 0, picture->width);
    int bottom = (int)CLAMP(middle.y + reach, 0, picture->height);
    for (int y = (int)CLAMP(middle.y - reach, 0, picture->height); y < bottom; y++)
        for (int x = left; x < right; x++) {
            Point point = {x + 0.5, y + 0.5};
            Pixel *pixel = picture_at(picture, x, y);
            if (covers(stroke, point))
                *pixel =
                    stroke->is_copy ? copy_onto(stroke, picture, point, *pixel) : stroke->color;
        }
}
