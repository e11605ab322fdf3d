/* Shapes, each given by how deep a point lies inside it: in pixels, and negative outside.
 * The origin is the middle of the maze. */
#pragma once

#include "puzzles/art/annulus.h"

#define ORIGIN ((Point){0, 0})

typedef struct {
    double (*depth)(const void *context, Point point);
    const void *context;
} Shape;

static inline double shape_depth(Shape shape, Point point) {
    return shape.depth(shape.context, point);
}

static inline double radius_of(Point point) {
    return distance(ORIGIN, point);
}

static inline double annulus_depth(Annulus annulus, double radius) {
    return fmin(radius - annulus.inner, annulus.outer - radius);
}

/* How far a point is from the nearest of `count` even spokes, the first pointing up. */
static inline double spoke_distance(Point point, int count) {
    return fabs(remainder(angle_of(ORIGIN, point), 1.0 / count)) * FULL_TURN * radius_of(point);
}

/* The same from `count` even spots on a circle. */
static inline double spot_distance(Point point, int count, double radius) {
    return hypot(spoke_distance(point, count), radius_of(point) - radius);
}

/* All light comes from the middle of the maze, so shadows stay true however a ring is turned. */
static inline Point toward_light(Point point, double by) {
    double scale = 1 - by / fmax(radius_of(point), 1);
    return (Point){point.x * scale, point.y * scale};
}

/* 1 where the nearest edge faces the light, -1 where it faces away. */
static inline double shape_facing(Shape shape, Point point) {
    return shape_depth(shape, toward_light(point, -0.5)) -
           shape_depth(shape, toward_light(point, 0.5));
}

/* A star round the origin, whose first ray points up. */
typedef struct {
    int rays;
    double length;
    double slope; /* of a ray's sides: smaller is sharper */
} Star;

static inline double star_depth(Star star, Point point) {
    return (star.length - radius_of(point)) * star.slope - spoke_distance(point, star.rays);
}

/* Each ray has a lit half and a shaded one: 1 and -1. */
static inline double star_facet(Star star, Point point) {
    return CLAMP(sin(angle_of(ORIGIN, point) * star.rays * FULL_TURN) * 6, -1, 1);
}
