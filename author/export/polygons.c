#include "author/export/polygons.h"

#include "author/export/borders.h"

/* In pixels: how far a chord may be from its arc, and how wide a joint two cells get that only meet
 * at a corner. */
#define SAG 0.1
#define JOINT 0.5

typedef struct {
    Pool *pool;
    Polygons *polygons;
    LIST(Loop) holes;
    Point center;   /* of a mask */
    double leeway;  /* likewise: how far from its middle a loop may cross a side */
    const Map *map; /* or else these two */
    Annulus band;
} Maker;

static double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

/* Positive if it runs clockwise on screen. */
static double area_of(const Loop *loop) {
    double twice = 0;
    for (size_t i = 0; i < loop->count; i++)
        twice += cross(loop->items[i], loop->items[(i + 1) % loop->count]);
    return twice / 2;
}

static bool keep(Maker *maker, Loop loop) {
    return area_of(&loop) > 0 ? PUSH(maker->pool, *maker->polygons, (Polygon){.outline = loop})
                              : PUSH(maker->pool, maker->holes, loop);
}

static bool encloses(const Loop *loop, Point point) {
    bool inside = false;
    for (size_t i = 0, before = loop->count - 1; i < loop->count; before = i++) {
        Point a = point_minus(loop->items[before], point), b = point_minus(loop->items[i], point);
        inside ^= (a.y > 0) != (b.y > 0) && (cross(a, b) > 0) == (b.y > 0);
    }
    return inside;
}

/* Each hole goes to the innermost outline round it. */
static bool give_out_holes(const Maker *maker) {
    for (size_t hole = 0; hole < maker->holes.count; hole++) {
        Loop loop = maker->holes.items[hole];
        Polygon *owner = NULL;
        for (size_t i = 0; i < maker->polygons->count; i++) {
            Polygon *polygon = &maker->polygons->items[i];
            if (encloses(&polygon->outline, loop.items[0]) &&
                (!owner || encloses(&owner->outline, polygon->outline.items[0])))
                owner = polygon;
        }
        if (!owner)
            return FAIL(maker->pool->error, RINGPROOF_INTERNAL, NOWHERE, "a hole is in no wall");
        if (!PUSH(maker->pool, owner->holes, loop))
            return false;
    }
    return true;
}

/* The middle of a side, moved `across` to its right. */
static Point beside(const Border *border, size_t index, double across) {
    Side side = border->items[index % border->count];
    Cell step = HEADING[side.heading];
    return (Point){side.from.x + 0.5 * step.x - across * step.y,
                   side.from.y + 0.5 * step.y + across * step.x};
}

/* Where a loop may bend on a side. On a staircase that is where the slope crosses it, or lines
 * would have to follow the steps. A true corner stays where it is. */
static Point bend_on(const Border *border, size_t index) {
    enum { REACH = 3 };
    Point middle = beside(border, index, 0), sum = ORIGIN;
    unsigned doubled = 0;
    for (size_t i = 0, at = index + (border->count - 1) * REACH; i <= REACH + REACH; i++, at++) {
        int heading = border->items[at % border->count].heading;
        if (i > 0 && heading == border->items[(at - 1) % border->count].heading)
            doubled |= 1U << heading;
        sum = point_plus(sum, point_minus(beside(border, at, 0), middle));
    }
    Cell step = HEADING[border->items[index % border->count].heading];
    bool is_corner = (doubled & (doubled - 1)) != 0;
    double across = is_corner ? 0 : cross((Point){step.x, step.y}, sum) / (2 * REACH + 1);
    /* Sixteenths of a pixel keep all sums exact. */
    return beside(border, index, CLAMP(round(16 * across) / 16, -0.25, 0.25));
}

/* The last side that can be reached in a line that passes between the two pixel centres of every
 * side on the way. Such a line stays within squares of four centres, and no other part of any
 * border enters those, so loops cannot meet. */
static size_t farthest_in_line(const Border *border, size_t from, double leeway) {
    Point eye = bend_on(border, from), left = ORIGIN, right = ORIGIN;
    size_t farthest = from + 1;
    for (size_t to = from + 1; to <= border->count && cross(left, right) >= 0; to++) {
        Point floor = point_minus(beside(border, to, -leeway), eye);
        Point wall = point_minus(beside(border, to, leeway), eye);
        Point end = point_minus(bend_on(border, to), eye);
        left = cross(left, floor) >= 0 ? floor : left;
        right = cross(right, wall) <= 0 ? wall : right;
        if (cross(left, end) >= 0 && cross(end, right) >= 0)
            farthest = to;
    }
    return farthest;
}

static bool straighten(void *user, const Border *border) {
    Maker *maker = user;
    Loop loop = {0};
    for (size_t at = 0; at < border->count; at = farthest_in_line(border, at, maker->leeway))
        if (!PUSH(maker->pool, loop, point_minus(bend_on(border, at), maker->center)))
            return false;
    return keep(maker, loop);
}

bool polygons_of_mask(Pool *pool, const Mask *mask, Point center, bool is_snug,
                      Polygons *polygons) {
    *polygons = (Polygons){0};
    Maker maker = {pool, polygons, .center = center, .leeway = (is_snug ? 4.0 : 7.0) / 16};
    return borders_visit(pool, mask, false, straighten, &maker) && give_out_holes(&maker);
}

static double radius_at(const Maker *maker, double row) {
    return maker->band.outer - annulus_width(maker->band) * row / maker->map->rows;
}

/* A corner of the map's grid, moved some pixels along a heading. */
static Point along(const Maker *maker, Cell corner, int heading, double pixels) {
    double width = FULL_TURN * radius_at(maker, corner.y) / maker->map->columns;
    double height = annulus_width(maker->band) / maker->map->rows;
    return (Point){corner.x + HEADING[heading].x * pixels / width,
                   corner.y + HEADING[heading].y * pixels / height};
}

/* Adds a stretch of the grid, without its last point. */
static bool add_stretch(const Maker *maker, Point from, Point to, Loop *loop) {
    double radius = radius_at(maker, from.y);
    double first = from.x / maker->map->columns, turn = (to.x - from.x) / maker->map->columns;
    int chords = MAX((int)ceil(fabs(turn) * FULL_TURN / sqrt(8 * SAG / radius)), 1);
    for (int i = 0; i < chords; i++)
        if (!PUSH(maker->pool, *loop, polar(ORIGIN, radius, first + turn * i / chords)))
            return false;
    return true;
}

static bool curve(void *user, const Border *border) {
    Maker *maker = user;
    Loop loop = {0};
    for (size_t at = 0, end = 0; at < border->count; at = end) {
        Side side = border->items[at];
        while (end < border->count && border->items[end].heading == side.heading)
            end++;
        Cell step = HEADING[side.heading];
        int length = (int)(end - at);
        Cell last = {side.from.x + step.x * length, side.from.y + step.y * length};
        bool is_pinched = border->items[end % border->count].is_pinch;
        Point from = along(maker, side.from, side.heading, side.is_pinch ? JOINT : 0);
        Point to = along(maker, last, side.heading, is_pinched ? -JOINT : 0);
        if (!add_stretch(maker, from, to, &loop) ||
            (is_pinched && !add_stretch(maker, to, to, &loop)))
            return false;
    }
    return keep(maker, loop);
}

bool polygons_of_map(Pool *pool, const Map *map, char cell, Annulus band, Polygons *polygons) {
    SCOPED Pool scratch = pool_scratch(pool);
    Mask mask;
    if (!mask_new(&scratch, map->columns, map->rows, &mask))
        return false;
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++)
            if (map_cell(map, row, column) == cell)
                mask_set(&mask, column, row);
    *polygons = (Polygons){0};
    Maker maker = {pool, polygons, .map = map, .band = band};
    return borders_visit(pool, &mask, true, curve, &maker) && give_out_holes(&maker);
}
