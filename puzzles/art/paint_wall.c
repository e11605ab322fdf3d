#include "puzzles/art/paint_wall.h"

#include "puzzles/art/cut.h"
#include "puzzles/art/sort.h"

/* In board pixels. A wall must reach behind the fringe that cuts and sprites ignore. */
#define LEAST_DEPTH 4.0
#define MOST_DEPTH 40.0
/* How far new wall runs into the old, to leave no slit. */
#define BOND 2.0

/* All points here are offsets from the maze's centre, in board pixels, as drawn. */
typedef struct {
    const ringproof_puzzle *original;
    const Wall *wall;
    const Sheet *sheet;
    const Rule *rule;
    Picture *picture;

    Annulus radii;     /* of a door's wall */
    double half_angle; /* likewise */
    Point from, to;    /* of a corridor's wall */
} Painter;

static Point in_source(const Painter *painter, Point offset) {
    return source_point(&painter->original->puzzle, &painter->original->sheets,
                        painter->wall->door.ring, offset);
}

static bool is_wall(const Painter *painter, Point offset) {
    const Sheet *sheet = painter->sheet;
    Cell cell = cell_under(point_plus(sheet->center, offset));
    return mask_holds(&sheet->walls, cell.x, cell.y) &&
           sorts_as_wall(*picture_at(&sheet->picture, cell.x, cell.y), painter->rule);
}

static bool is_wall_at(const Painter *painter, double radius, double angle) {
    return is_wall(painter, polar(ORIGIN, radius, angle));
}

/* How far the wall at this angle goes on from `radius`, in steps of `step`. */
static double wall_depth(const Painter *painter, double radius, double angle, int step) {
    int depth = 0;
    while (depth < MOST_DEPTH && is_wall_at(painter, radius + (depth + 1) * step, angle))
        depth++;
    return depth;
}

/* The thinner jamb tells, since the other may stand on a cross wall. */
static double jamb_depth(const Painter *painter, double radius, int step) {
    const Doorway *door = &painter->wall->door;
    double aside = painter->half_angle + 1 / (door->radius * FULL_TURN);
    double depth = MIN(wall_depth(painter, radius, door->angle - aside, step),
                       wall_depth(painter, radius, door->angle + aside, step));
    return depth == MOST_DEPTH ? 0 : depth + 0.5;
}

/* A door's wall is as thick as the rim beside it. */
static void measure_door(Painter *painter) {
    const Doorway *door = &painter->wall->door;
    const Layer *layer = &painter->original->layers.list.items[door->layer];
    double pixel = 1 / (door->radius * FULL_TURN);
    double walker = clearance_radius(painter->original->puzzle.clearance);
    painter->half_angle = door->width / 2 + (walker + MAX(BOND, painter->sheet->scale)) * pixel;

    int inwards = door->outer_edge ? -1 : 1;
    double edge = door->outer_edge ? layer->band.outer : layer->band.inner;
    bool shared = (door->outer_edge ? layer : layer - 1)->shares_outer_wall;
    double behind = edge + inwards * (shared ? 0 : CUT_DEPTH);
    if (fabs(door->radius - edge) > LEAST_DEPTH + walker) {
        /* The rim stands back, and the floor before it stays open. */
        double half =
            corridor_wall_thickness(&painter->original->puzzle, painter->wall->door.ring) / 2;
        painter->radii = (Annulus){door->radius - MAX(jamb_depth(painter, door->radius, -1), half),
                                   door->radius + MAX(jamb_depth(painter, door->radius, 1), half)};
        return;
    }
    double depth = jamb_depth(painter, behind, inwards);
    depth = shared ? MAX(depth, CUT_DEPTH) : MAX(depth + CUT_DEPTH, LEAST_DEPTH);
    /* Or it would be read as decoration. */
    depth = MAX(depth, (painter->original->puzzle.thinnest_wall + 2) / (shared ? 2 : 1));
    depth = MAX(depth, fabs(door->radius - edge) + 1 - walker);
    depth = MAX(depth, 2 * painter->sheet->scale);

    double deep = edge + inwards * depth;
    double shallow = shared ? edge - inwards * depth : edge;
    painter->radii = (Annulus){MIN(deep, shallow), MAX(deep, shallow)};
    if (painter->sheet != &painter->original->sheets.board) {
        Annulus band = painter->original->sheets.bands[door->ring];
        painter->radii = door->outer_edge ? (Annulus){painter->radii.inner, band.outer}
                                          : (Annulus){band.inner, painter->radii.outer};
    }
}

static void measure_corridor(Painter *painter) {
    Point from = painter->wall->from;
    Point to = painter->wall->to;
    double length = distance(from, to);
    double beyond =
        clearance_radius(painter->original->puzzle.clearance) + MAX(BOND, painter->sheet->scale);
    Point step =
        length == 0 ? ORIGIN
                    : (Point){(to.x - from.x) / length * beyond, (to.y - from.y) / length * beyond};
    painter->from = point_minus(from, step);
    painter->to = point_plus(to, step);
}

static bool covers(const Painter *painter, Point offset) {
    const Point origin = {0, 0};
    if (painter->wall->kind == WALL_IN_DOOR) {
        double radius = distance(origin, offset);
        double apart = fabs(angle_of(origin, offset) - painter->wall->door.angle);
        return radius >= painter->radii.inner && radius < painter->radii.outer &&
               MIN(apart, 1 - apart) <= painter->half_angle;
    }
    return distance_to_segment(offset, painter->from, painter->to) <=
           corridor_wall_thickness(&painter->original->puzzle, painter->wall->door.ring) / 2;
}

static Pixel *pixel_under(const Painter *painter, Point offset) {
    Point point = in_source(painter, offset);
    bool inside = point.x >= 0 && point.y >= 0 && point.x < painter->picture->width &&
                  point.y < painter->picture->height;
    return inside ? picture_at(painter->picture, (int)point.x, (int)point.y) : NULL;
}

/* Solid wall near `around`: opaque before transparent, and deep in a wall before on its blurred
 * edge. The search widens until it finds some. */
static Pixel wall_color(const Painter *painter, Point around) {
    Pixel best = {0};
    double best_score = -INFINITY;
    for (int reach = 8; isinf(best_score) && reach <= 512; reach *= 4)
        for (int dy = -reach; dy <= reach; dy++)
            for (int dx = -reach; dx <= reach; dx++) {
                Point offset = {around.x + dx, around.y + dy};
                const Pixel *pixel = pixel_under(painter, offset);
                if (!pixel || !is_wall(painter, offset))
                    continue;
                double score = pixel->a / 8.0 - hypot(dx, dy) / reach;
                for (int i = 0; i < 8; i++)
                    score += is_wall(painter, polar(offset, 2.5, i / 8.0));
                if (score > best_score) {
                    best = *pixel;
                    best_score = score;
                }
            }
    return best;
}

static SvgStroke as_stroke(const Painter *painter, Pixel color, double pixels_per_unit) {
    Point from = painter->from, to = painter->to;
    double radius = 0,
           width = corridor_wall_thickness(&painter->original->puzzle, painter->wall->door.ring);
    if (painter->wall->kind == WALL_IN_DOOR) {
        radius = (painter->radii.inner + painter->radii.outer) / 2;
        width = painter->radii.outer - painter->radii.inner;
        /* An arc whose ends meet is not drawn. */
        double half_angle = MIN(painter->half_angle, 0.4999);
        from = polar(ORIGIN, radius, painter->wall->door.angle - half_angle);
        to = polar(ORIGIN, radius, painter->wall->door.angle + half_angle);
    }
    from = in_source(painter, from);
    to = in_source(painter, to);
    double scale = painter->sheet->scale * pixels_per_unit;
    return (SvgStroke){.from = {from.x / pixels_per_unit, from.y / pixels_per_unit},
                       .to = {to.x / pixels_per_unit, to.y / pixels_per_unit},
                       .radius = radius / scale,
                       .is_over_half = painter->half_angle > 0.25,
                       .width = width / scale,
                       .rgba = {color.r, color.g, color.b, color.a}};
}

SvgStroke paint_wall(const ringproof_puzzle *original, const Wall *wall, Art art,
                     Picture *picture) {
    const Doorway *door = &wall->door;
    Painter painter = {.original = original,
                       .wall = wall,
                       .sheet = sheet_of_ring(&original->sheets, door->ring),
                       .rule = door->ring == BOARD ? original->puzzle.rule
                                                   : original->puzzle.rings[door->ring].rule,
                       .picture = picture};
    Point middle = doorway_offset(door);
    Point jamb;
    double reach;
    if (wall->kind == WALL_IN_DOOR) {
        measure_door(&painter);
        jamb = polar(ORIGIN, (painter.radii.inner + painter.radii.outer) / 2,
                     door->angle + painter.half_angle);
        reach = painter.half_angle * FULL_TURN * painter.radii.outer + 2 * MOST_DEPTH;
    } else {
        measure_corridor(&painter);
        middle = jamb = painter.from;
        reach = distance(painter.from, painter.to) +
                corridor_wall_thickness(&original->puzzle, door->ring);
    }
    Pixel color = wall_color(&painter, jamb);

    Point origin = in_source(&painter, ORIGIN);
    double scale = painter.sheet->scale;
    Mask bounds = {.width = picture->width, .height = picture->height};
    for (Scan scan =
             scan_annulus(&bounds, in_source(&painter, middle), (Annulus){0, reach / scale});
         scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (covers(&painter,
                       (Point){(x + 0.5 - origin.x) * scale, (scan.y + 0.5 - origin.y) * scale}))
                *picture_at(picture, x, scan.y) = color;
    return as_stroke(&painter, color, art_scale(art));
}
