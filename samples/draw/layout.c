#include "samples/draw/layout.h"

#include "samples/draw/paint.h"
#include "support/platform/file.h"

#include <string.h>

enum { MAX_FILE_SIZE = 1 << 16 };

/* Reads rows up to a blank line or the end, and moves `text` past them. */
static bool parse_map(const char **text, RingPlan *plan) {
    const char *row = *text;
    size_t columns = strspn(row, "#.");
    int rows = 0;
    for (; *row != '\n' && *row != '\0'; row += columns + 1, rows++)
        if (strspn(row, "#.") != columns || row[columns] != '\n')
            return false;
    plan->map = *text;
    plan->lanes = rows / 2;
    plan->cells = (int)columns / 2;
    *text = *row == '\n' ? row + 1 : row;
    return rows >= 3 && rows % 2 == 1 && columns % 2 == 0;
}

bool layouts_read(Pool *pool, const char *folder, RingPlan *layouts, int count) {
    Bytes file;
    const char *path = pool_format(pool, "%s/layout.txt", folder);
    if (!path || !file_read(pool, path, MAX_FILE_SIZE, NOWHERE, &file))
        return false;
    const char *text = (const char *)file.data;
    for (int ring = 0; ring < count; ring++)
        if (!parse_map(&text, &layouts[ring]))
            return REFUSE(pool->error, (Source){.file = path},
                          "ring %d needs 3, 5, 7... rows of # and . with one even length",
                          ring + 1);
    return true;
}

static bool is_wall(const RingPlan *plan, int row, int column) {
    int columns = 2 * plan->cells;
    return plan->map[row * (columns + 1) + wrap(column, columns)] == '#';
}

static double row_radius(const RingPlan *plan, int row) {
    return between(plan->rims.outer, plan->rims.inner, row / (2.0 * plan->lanes));
}

/* The distance to the nearest wall on one circle, from a point `offset` turns past mid-cell. */
static double distance_to_arc(const RingPlan *plan, int row, int cell, double radius,
                              double offset) {
    double circle = row_radius(plan, row), half_gap = 0;
    if (!is_wall(plan, row, 2 * cell)) {
        half_gap = FULL_TURN * circle / plan->cells / 2;
        if (row == 0 || row == 2 * plan->lanes)
            half_gap = fmin(half_gap, (plan->door_width + plan->thickness) / 2);
    }
    return hypot(radius - circle, fmax(half_gap - fabs(offset) * FULL_TURN * circle, 0));
}

/* The distance to the wall, if any, on one side of a cell: `side` is -1 or 1. */
static double distance_to_side(const RingPlan *plan, int row, int cell, int side, double radius,
                               double offset) {
    if (!is_wall(plan, row, 2 * cell + side))
        return INFINITY;
    Annulus lane = {row_radius(plan, row + 1), row_radius(plan, row - 1)};
    return hypot(fmin(annulus_depth(lane, radius), 0),
                 (offset - side * 0.5 / plan->cells) * FULL_TURN * radius);
}

/* No wall beyond the point's own column of cells can be nearer than that column's corners. */
static double depth_at(const RingPlan *plan, double radius, double angle) {
    int cell = (int)lround(angle * plan->cells);
    double offset = angle - (double)cell / plan->cells, nearest = INFINITY;
    for (int row = 0; row <= 2 * plan->lanes; row += 2)
        nearest = fmin(nearest, distance_to_arc(plan, row, cell, radius, offset));
    for (int row = 1; row < 2 * plan->lanes; row += 2)
        for (int side = -1; side <= 1; side += 2)
            nearest = fmin(nearest, distance_to_side(plan, row, cell, side, radius, offset));
    return plan->thickness / 2 - nearest;
}

static double stroke_depth(const void *plan, Point point) {
    return depth_at(plan, radius_of(point), angle_of(ORIGIN, point));
}

static double wall_depth(const void *context, Point point) {
    const RingPlan *plan = context;
    double radius = CLAMP(radius_of(point), plan->rims.inner, plan->rims.outer);
    return depth_at(plan, radius, angle_of(ORIGIN, point));
}

Shape plan_strokes(const RingPlan *plan) {
    return (Shape){stroke_depth, plan};
}

Shape plan_walls(const RingPlan *plan) {
    return (Shape){wall_depth, plan};
}
