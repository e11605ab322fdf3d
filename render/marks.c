#include "render/marks.h"

#include "puzzles/places.h"
#include "render/paint.h"

static const Pixel TINT = {20, 140, 255, 135};
static const Pixel ROUTE_COLOR = {255, 222, 40, 255};
static const Pixel ROUTE_EDGE = {30, 26, 20, 255};
static const Pixel CIRCLE_COLOR = {240, 20, 50, 255};
static const Pixel START_COLOR = {16, 170, 70, 255};
static const Pixel GOAL_COLOR = {228, 36, 60, 255};
static const Pixel WALKER_COLOR = {10, 110, 240, 255};
static const Pixel WHITE = {255, 255, 255, 255};

/* In pens. */
enum { ARROW_SPACING = 36, LEAST_CIRCLE = 6, LARGEST_CIRCLE = 18 };

/* The width of the route, which the other marks are measured by. */
static double pen_of(const Scene *scene) {
    return MAX(1.5, MIN(scene->layers->width, scene->layers->height) / 230.0);
}

bool mark_reached(Pool *pool, const Scene *scene, const Mask *reached, double scale,
                  Picture *picture) {
    Mask covered;
    if (!mask_new(pool, scene->layers->width, scene->layers->height, &covered))
        return false;
    for (Scan scan = scan_mask(reached); scan_next_of(&scan, true);)
        mask_set_run(&covered, MIN((int)(scan.y * scale), covered.height - 1),
                     (Run){(int)(scan.run.from * scale),
                           MIN((int)((scan.run.to - 1) * scale) + 1, covered.width)});
    if (!mask_thicken(pool, &covered, clearance_radius(scene->puzzle->clearance), scene->threads))
        return false;
    paint_mask(picture, &covered, TINT, 1);
    pool_drop(pool, covered.words);
    return true;
}

static void stroke_route(const Scene *scene, Polyline line, double width, Pixel color,
                         Picture *picture) {
    double pen = pen_of(scene);
    double walked = ARROW_SPACING * pen / 2;
    for (size_t i = 1; i < line.count; i++) {
        Point from = point_plus(layers_center(scene->layers), line.items[i - 1]),
              to = point_plus(layers_center(scene->layers), line.items[i]);
        paint_stroke(picture, from, to, width, color);
        walked += distance(from, to);
        if (walked < ARROW_SPACING * pen)
            continue;
        walked = 0;
        for (int side = -1; side <= 1; side += 2)
            paint_stroke(picture, to, polar(to, 2.6 * pen, angle_of(to, from) + side * 0.11),
                         width - 0.2 * pen, color);
    }
}

/* The dark edge shows on light art, and the light core on dark. */
void mark_route(const Scene *scene, Polyline line, Picture *picture) {
    stroke_route(scene, line, 1.7 * pen_of(scene), ROUTE_EDGE, picture);
    stroke_route(scene, line, pen_of(scene), ROUTE_COLOR, picture);
}

typedef struct {
    Point center;
    double radius;
} Circle;

static Circle circle_round(const Scene *scene, const Position *state, const Wall *place) {
    const Layer *layer = &scene->layers->list.items[place->door.layer];
    const Point origin = {0, 0};
    Circle circle = {trace_door_middle(scene, &place->door), 0};
    circle.radius = distance(origin, circle.center) * place->door.width * FULL_TURN / 2;
    if (place->kind == WALL_ACROSS_CORRIDOR) {
        Point from = wall_end_offset(scene->puzzle, layer, place->from),
              to = wall_end_offset(scene->puzzle, layer, place->to);
        circle = (Circle){midpoint(from, to), distance(from, to) / 2};
    }
    double pen = pen_of(scene);
    double turn = layer_turn(scene->puzzle, layer, layer_position(layer, state));
    double radius = circle.radius + scene->puzzle->clearance / 2 + 3 * pen;
    return (Circle){turned(circle.center, origin, turn, layers_center(scene->layers)),
                    CLAMP(radius, LEAST_CIRCLE * pen, LARGEST_CIRCLE * pen)};
}

static bool absorb(Circle *circle, Circle other) {
    double apart = distance(circle->center, other.center);
    double radius = MAX(circle->radius, other.radius);
    if (apart >= radius)
        return false;
    *circle = (Circle){midpoint(circle->center, other.center), radius + apart / 4};
    return true;
}

bool mark_places(Pool *pool, const Scene *scene, const Position *state, const Walls *places,
                 Picture *picture) {
    LIST(Circle) circles = {0};
    for (size_t i = 0; i < places->count; i++) {
        Circle circle = circle_round(scene, state, &places->items[i]);
        bool shared = circles.count > 0 && absorb(&circles.items[circles.count - 1], circle);
        if (!shared && !PUSH(pool, circles, circle))
            return false;
    }
    double pen = pen_of(scene);
    for (size_t i = 0; i < circles.count; i++) {
        Annulus line = {circles.items[i].radius, circles.items[i].radius + 1.2 * pen};
        paint_annulus(picture, circles.items[i].center, annulus_widened(line, 0.45 * pen), WHITE);
        paint_annulus(picture, circles.items[i].center, line, CIRCLE_COLOR);
    }
    return true;
}

void mark_sketch(const Scene *scene, Polyline line, Picture *picture) {
    double pen = pen_of(scene);
    for (size_t i = 1; i < line.count; i++) {
        Point from = line.items[i - 1], to = line.items[i];
        double radius = distance(ORIGIN, from), rise = distance(ORIGIN, to) - radius;
        double angle = angle_of(ORIGIN, radius < 1 ? to : from);
        double turn = radius + rise < 1 ? 0 : remainder(angle_of(ORIGIN, to) - angle, 1);
        int dots = (int)(hypot(rise, turn * FULL_TURN * (radius + rise / 2)) / (4 * pen)) + 1;
        for (int dot = 0; dot < dots; dot++) {
            Point at = polar(layers_center(scene->layers), radius + rise * dot / dots,
                             angle + turn * dot / dots);
            paint_annulus(picture, at, (Annulus){0, 1.2 * pen}, ROUTE_EDGE);
            paint_annulus(picture, at, (Annulus){0, 0.8 * pen}, ROUTE_COLOR);
        }
    }
}

static void stroke_turn(const Scene *scene, double radius, double turn, double width, Pixel color,
                        Picture *picture) {
    Point center = layers_center(scene->layers), tip = polar(center, radius, 0);
    int pieces = (int)(fabs(turn) * 120) + 1;
    for (int i = 0; i < pieces; i++)
        paint_stroke(picture, polar(center, radius, -turn * i / pieces),
                     polar(center, radius, -turn * (i + 1) / pieces), width, color);
    for (int side = -1; side <= 1; side += 2)
        paint_stroke(picture, tip,
                     polar(tip, 5 * pen_of(scene), copysign(0.25, -turn) + side * 0.1), width,
                     color);
}

void mark_turn(const Scene *scene, double radius, double turn, Picture *picture) {
    turn = CLAMP(turn, -0.95, 0.95);
    stroke_turn(scene, radius, turn, 3 * pen_of(scene), WHITE, picture);
    stroke_turn(scene, radius, turn, 1.7 * pen_of(scene), WALKER_COLOR, picture);
}

void mark_walker(const Scene *scene, Point at, bool is_trapped, Picture *picture) {
    double pen = pen_of(scene), size = 4.6 * pen;
    at = point_plus(layers_center(scene->layers), at);
    at = (Point){CLAMP(at.x, size, scene->layers->width - size),
                 CLAMP(at.y, size, scene->layers->height - size)};
    paint_annulus(picture, at, (Annulus){0, size}, ROUTE_EDGE);
    paint_annulus(picture, at, (Annulus){0, size - 0.4 * pen}, WHITE);
    paint_annulus(picture, at, (Annulus){0, size - 1.2 * pen},
                  is_trapped ? CIRCLE_COLOR : WALKER_COLOR);
    for (int side = -1; is_trapped && side <= 1; side += 2)
        paint_stroke(picture, polar(at, 2 * pen, side * 0.125), polar(at, -2 * pen, side * 0.125),
                     pen, WHITE);
}

/* `outside` is a whole edge: it is marked at the top, or where it first has room. */
static Point point_to_mark(const Scene *scene, Cells cells) {
    Cell best = cells.items[0];
    for (size_t i = 1; i < cells.count && cells.items[i].y == best.y; i++)
        if (cells.items[i].x <= layers_center(scene->layers).x)
            best = cells.items[i];
    return cell_center(best);
}

/* The start is a dot and the goal a target, so that they differ without their colours too. */
void mark_end(const Scene *scene, Point at, bool is_goal, Picture *picture) {
    int width = scene->layers->width, height = scene->layers->height;
    double size = MAX(5, MIN(width, height) / 90.0);
    at = (Point){CLAMP(at.x, size, width - size), CLAMP(at.y, size, height - size)};
    paint_annulus(picture, at, (Annulus){0, size}, WHITE);
    paint_annulus(picture, at, (Annulus){0, size * 0.8}, is_goal ? GOAL_COLOR : START_COLOR);
    if (is_goal)
        paint_annulus(picture, at, (Annulus){size * 0.28, size * 0.53}, WHITE);
}

Point end_to_mark(const Scene *scene, const FilledArea *filled, Polyline line, bool is_goal) {
    if (line.count == 0)
        return point_to_mark(scene, is_goal ? filled->goal : filled->start);
    return point_plus(layers_center(scene->layers), line.items[is_goal ? line.count - 1 : 0]);
}
