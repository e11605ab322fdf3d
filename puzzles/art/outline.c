#include "puzzles/art/outline.h"

#include "puzzles/art/edges.h"

#include <stdlib.h>

#define RAY_STEP 0.5
/* The staircase of pixels takes a drawn circle this far from the true one. */
#define RAGGEDNESS 1.25
/* An edge is round if this share of it lies on one circle. */
#define ROUND_SHARE 0.75
/* Walls on transparency fill less of their outline than this. */
#define SOLID_SHARE 0.9

static double ray_angle(int ray) {
    return (double)ray / OUTLINE_RAYS;
}

static int contrast(Pixel a, Pixel b) {
    return MAX(MAX(abs(a.r - b.r), abs(a.g - b.g)), abs(a.b - b.b));
}

static void cast_rays(const Picture *picture, const Mask *opaque, Point center, Outline *outline) {
    enum { LEAST_CONTRAST = 32 }; /* between wall and floor */
    Annulus extent = outline->extent;
    int steps = (int)((extent.outer - extent.inner) / RAY_STEP);
    const Pixel *first = NULL;
    bool has_two_colors = false;
    double filled = 0, spanned = 0;
    for (int ray = 0; ray < OUTLINE_RAYS; ray++) {
        Point along = polar(ORIGIN, 1, ray_angle(ray));
        Annulus span = EMPTY_ANNULUS;
        for (int step = 0; step < steps; step++) {
            double radius = extent.inner + (step + 0.5) * RAY_STEP;
            Point at = {center.x + radius * along.x, center.y + radius * along.y};
            if (at.x < 0 || at.y < 0 || !mask_has(opaque, (int)at.x, (int)at.y))
                continue;
            span = (Annulus){MIN(span.inner, radius - RAY_STEP / 2), radius + RAY_STEP / 2};
            filled += RAY_STEP;
            if (!has_two_colors) {
                const Pixel *pixel = picture_at(picture, (int)at.x, (int)at.y);
                first = first ? first : pixel;
                has_two_colors = contrast(*first, *pixel) >= LEAST_CONTRAST;
            }
        }
        outline->rays[ray] = span;
        spanned += annulus_is_empty(span) ? 0 : span.outer - span.inner;
    }
    outline->is_solid = has_two_colors && filled >= SOLID_SHARE * spanned;
}

/* Sorts the values, one for each ray. */
static double quantile(double *values, double share) {
    qsort(values, OUTLINE_RAYS, sizeof *values, compare_doubles);
    return values[(int)(share * OUTLINE_RAYS)];
}

/* The circle on which most of one edge lies. A pivot that is a little off moves its middle. */
typedef struct {
    double radius;
    Point middle;
} Circle;

static double miss(const Outline *outline, int facing, Circle circle, int ray) {
    Point along = polar(ORIGIN, 1, ray_angle(ray));
    return band_end(outline->rays[ray], facing) - circle.radius - circle.middle.x * along.x -
           circle.middle.y * along.y;
}

static Circle fit_circle(const Outline *outline, int facing) {
    enum { ROUNDS = 4 };
    Circle circle = {0};
    double misses[OUTLINE_RAYS];
    for (int round = ROUNDS; round > 0 && isfinite(circle.radius); round--) {
        for (int ray = 0; ray < OUTLINE_RAYS; ray++)
            misses[ray] = miss(outline, facing, circle, ray);
        circle.radius += quantile(misses, 0.5);
        /* Least squares, over fewer rays each round, so that tabs have no say. */
        Point middle = circle.middle;
        for (int ray = 0; ray < OUTLINE_RAYS; ray++) {
            double by = miss(outline, facing, circle, ray);
            if (fabs(by) <= round * outline->raggedness)
                middle = polar(middle, 2 * by / OUTLINE_RAYS, ray_angle(ray));
        }
        circle.middle = middle;
    }
    return circle;
}

/* Whether the edge is round. If so, and tabs stick out of it, `end` moves back to the circle. */
static bool find_round_edge(const Outline *outline, int facing, double *end) {
    Circle circle = fit_circle(outline, facing);
    int on_circle = 0;
    for (int ray = 0; ray < OUTLINE_RAYS; ray++)
        on_circle += fabs(miss(outline, facing, circle, ray)) <= outline->raggedness;
    if (on_circle < ROUND_SHARE * OUTLINE_RAYS)
        return false;
    double farthest = circle.radius + facing * distance(circle.middle, ORIGIN);
    if (facing * (*end - farthest) > outline->raggedness)
        *end = farthest;
    return true;
}

/* Bare walls that run along circles end at one radius after another, and so need not pass for
 * round. Those of a polygon slope. */
static bool edge_slopes(const Outline *outline, int facing) {
    enum { STRIDE = OUTLINE_RAYS / 72 };
    int sloping = 0;
    for (int ray = 0; ray < OUTLINE_RAYS; ray++) {
        double ends[3];
        for (int i = 0; i < 3; i++)
            ends[i] = band_end(outline->rays[(ray + i * STRIDE) % OUTLINE_RAYS], facing);
        double before = ends[1] - ends[0], after = ends[2] - ends[1];
        sloping += isfinite(before + after) && before * after > 0 &&
                   MIN(fabs(before), fabs(after)) > outline->raggedness / 2;
    }
    return sloping > OUTLINE_RAYS / 3;
}

bool outline_measure(Pool *pool, const Picture *picture, const Mask *opaque, Point center,
                     Annulus extent, double scale, Outline *outline) {
    *outline = (Outline){extent, extent, extent, RAGGEDNESS * MAX(scale, 1),
                         .rays = NEW(pool, Annulus, OUTLINE_RAYS)};
    if (!outline->rays)
        return false;
    cast_rays(picture, opaque, center, outline);
    for (int facing = INWARDS; facing <= OUTWARDS; facing += 2) {
        double *end = facing == INWARDS ? &outline->body.inner : &outline->body.outer;
        if (!find_round_edge(outline, facing, end))
            outline->is_shaped |= outline->is_solid || edge_slopes(outline, facing);
    }
    if (outline->is_shaped)
        outline->body = extent;
    return true;
}

Annulus outline_at(const Outline *outline, double angle) {
    int ray = (int)(angle * OUTLINE_RAYS);
    Annulus before = outline->rays[ray % OUTLINE_RAYS];
    Annulus after = outline->rays[(ray + 1) % OUTLINE_RAYS];
    return (Annulus){MAX(before.inner, after.inner), MIN(before.outer, after.outer)};
}

double outline_gap(const Outline *inner, const Outline *outer) {
    double gaps[OUTLINE_RAYS];
    for (int ray = 0; ray < OUTLINE_RAYS; ray++)
        gaps[ray] = outer->rays[ray].inner - inner->rays[ray].outer;
    return quantile(gaps, 0.25);
}
