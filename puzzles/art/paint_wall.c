#include "puzzles/art/paint_wall.h"

#include "puzzles/art/copy_crossing.h"
#include "puzzles/art/copy_rim.h"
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
    const Picture *picture;

    Annulus radii;     /* of a door's wall */
    double half_angle; /* likewise */
    Point from, to;    /* of its middle line */
    double width;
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

static const Pixel *pixel_under(const Painter *painter, Point offset) {
    Point point = in_source(painter, offset);
    bool inside = point.x >= 0 && point.y >= 0 && point.x < painter->picture->width &&
                  point.y < painter->picture->height;
    return inside ? picture_at(painter->picture, (int)point.x, (int)point.y) : NULL;
}

/* Opaque before transparent, and deep in a patch before on its blurred edge. The search widens
 * until it finds some. */
static Pixel color_near(const Painter *painter, Point around, bool of_wall) {
    Pixel best = {0};
    double best_score = -INFINITY;
    for (int reach = 8; isinf(best_score) && reach <= 512; reach *= 4)
        for (int dy = -reach; dy <= reach; dy++)
            for (int dx = -reach; dx <= reach; dx++) {
                Point offset = {around.x + dx, around.y + dy};
                const Pixel *pixel = pixel_under(painter, offset);
                if (!pixel || is_wall(painter, offset) != of_wall)
                    continue;
                double score = pixel->a / 8.0 - hypot(dx, dy) / reach;
                for (int i = 0; i < 8; i++)
                    score += is_wall(painter, polar(offset, 2.5, i / 8.0)) == of_wall;
                if (score > best_score) {
                    best = *pixel;
                    best_score = score;
                }
            }
    return best;
}

static Painter painter_of(const ringproof_puzzle *original, const Wall *wall,
                          const Picture *picture) {
    int ring = wall->door.ring;
    return (Painter){.original = original,
                     .wall = wall,
                     .sheet = sheet_of_ring(&original->sheets, ring),
                     .rule = ring_rule(&original->puzzle, ring),
                     .picture = picture};
}

Pixel paint_color_near(const ringproof_puzzle *original, int ring, const Picture *picture,
                       Point around, bool of_wall) {
    Wall wall = {.door.ring = ring};
    Painter painter = painter_of(original, &wall, picture);
    return color_near(&painter, around, of_wall);
}

static Brushstroke plain_stroke(Painter *painter) {
    const Wall *wall = painter->wall;
    const Doorway *door = &wall->door;
    double radius = 0;
    if (wall->kind == WALL_IN_DOOR) {
        radius = annulus_middle(painter->radii);
        painter->width = annulus_width(painter->radii);
        /* An arc whose ends meet is not drawn. */
        double half_angle = MIN(painter->half_angle, 0.4999);
        painter->from = polar(ORIGIN, radius, door->angle - half_angle);
        painter->to = polar(ORIGIN, radius, door->angle + half_angle);
    }
    Point jamb = wall->kind == WALL_IN_DOOR ? painter->to : painter->from;
    return (Brushstroke){.from = painter->from,
                         .to = painter->to,
                         .width = painter->width,
                         .color = color_near(painter, jamb, true),
                         .radius = radius,
                         .is_over_half = painter->half_angle > 0.25};
}

/* A mask and its image get the same wall, so neither is copied into if one is an SVG. */
static bool is_drawing(const Puzzle *puzzle, int ring) {
    return ring_art(puzzle, ring, false).pixels_per_unit > 0 ||
           ring_art(puzzle, ring, true).pixels_per_unit > 0;
}

/* Each of these adds copies if it can, and else leaves the measures of a plain stroke. */
static bool plan_door(Pool *pool, Painter *painter, WallLook look, Brushstrokes *copies) {
    measure_door(painter);
    DoorRim rim;
    if (look == LOOK_PLAIN ||
        !door_rim_measure(painter->original, &painter->wall->door, painter->radii, &rim))
        return true;
    painter->radii = rim.radii;
    painter->half_angle = MAX(rim.gap + rim.jambs[0].rounding, rim.gap + rim.jambs[1].rounding) /
                          (annulus_middle(rim.radii) * FULL_TURN);
    return look == LOOK_FITTED || rim_copy(pool, &rim, look == LOOK_SHADOWED, copies);
}

static bool plan_corridor(Pool *pool, Painter *painter, WallLook look, Brushstrokes *copies) {
    const ringproof_puzzle *original = painter->original;
    measure_corridor(painter);
    painter->width = corridor_wall_thickness(&original->puzzle, painter->wall->door.ring);
    Crossing crossing;
    if (look == LOOK_PLAIN || !crossing_find(original, painter->wall, &crossing))
        return true;
    painter->from = crossing.from;
    painter->to = crossing.to;
    painter->width = crossing.width;
    return look == LOOK_FITTED || !crossing.can_be_copied ||
           PUSH(pool, *copies, crossing_copy(&crossing, look == LOOK_SHADOWED));
}

bool wall_strokes(Pool *pool, const ringproof_puzzle *original, const Wall *wall,
                  const Picture *picture, Brushstrokes *strokes) {
    Painter painter = painter_of(original, wall, picture);
    WallLook look =
        is_drawing(&original->puzzle, wall->door.ring) ? MIN(wall->look, LOOK_FITTED) : wall->look;
    *strokes = (Brushstrokes){0};
    if (!(wall->kind == WALL_IN_DOOR ? plan_door : plan_corridor)(pool, &painter, look, strokes) ||
        (strokes->count == 0 && !PUSH(pool, *strokes, plain_stroke(&painter))))
        return false;
    for (Brushstroke *at = strokes->items; at < strokes->items + strokes->count; at++) {
        Brushstroke stroke = stroke_in_units(*at, painter.sheet->scale);
        stroke.from = in_source(&painter, at->from);
        stroke.to = in_source(&painter, at->to);
        stroke.center = in_source(&painter, ORIGIN);
        *at = look == LOOK_PLAIN ? stroke : stroke_rounded(stroke);
    }
    return true;
}
