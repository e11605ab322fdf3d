/* Small arithmetic that several folders need. The macros evaluate their arguments more than
 * once. */
#pragma once

#include <math.h>
#include <stdint.h>

#define FULL_TURN 6.283185307179586
/* Steps of this fraction of a turn spread evenly, and keep in step with no pattern. */
#define GOLDEN_TURN 0.381966011250105

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)
#define LENGTH(array) (sizeof(array) / sizeof *(array))
/* For qsort: -1, 0 or 1. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static inline int compare_doubles(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

static inline int64_t gcd(int64_t a, int64_t b) {
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static inline int64_t lcm(int64_t a, int64_t b) {
    return a / gcd(a, b) * b;
}

/* The remainder in [0, period), for negative values too. */
static inline int64_t wrap(int64_t value, int64_t period) {
    int64_t rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/* In pixels: x runs right, y down, and pixel (0, 0) covers [0, 1) x [0, 1). */
typedef struct {
    double x, y;
} Point;

#define ORIGIN ((Point){0, 0})

static inline Point point_plus(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point midpoint(Point a, Point b) {
    return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static inline double distance(Point a, Point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline double distance_to_segment(Point point, Point from, Point to) {
    Point along = point_minus(to, from);
    double squared = along.x * along.x + along.y * along.y;
    double ahead = (point.x - from.x) * along.x + (point.y - from.y) * along.y;
    double part = squared > 0 ? CLAMP(ahead / squared, 0, 1) : 0;
    return distance(point, (Point){from.x + part * along.x, from.y + part * along.y});
}
