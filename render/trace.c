#include "render/trace.h"

#include "render/key_walk.h"

enum { DOOR_SEARCH = 3 }; /* pixels round a door's middle in which its floor is looked for */

static double door_radius(const Scene *scene, const Doorway *door) {
    Annulus band = scene->layers->list.items[door->layer].band;
    double radius = door->radius > 0 ? door->radius : door->outer_edge ? band.outer : band.inner;
    return CLAMP(radius, band.inner + 1, band.outer - 1);
}

Point trace_door_middle(const Scene *scene, const Doorway *door) {
    return polar(ORIGIN, door_radius(scene, door), door->angle);
}

/* Copies a line out of working memory, and measures it from `center`. */
static bool keep_line(Pool *pool, Polyline found, Point center, Polyline *line) {
    for (size_t i = 0; i < found.count; i++)
        if (!PUSH(pool, *line, turned(found.items[i], center, 0, ORIGIN)))
            return false;
    return true;
}

/* The floor nearest to a door's middle, kept in `cell`; or else the spot. */
static Cells end_of_leg(const Scene *scene, const Mask *floor, const Doorway *door,
                        const Spot *spot, Cell *cell) {
    if (!door)
        return (Cells){spot->cells.items, spot->cells.count, 0};
    const Layer *layer = &scene->layers->list.items[door->layer];
    Point middle = polar(layer->center, door_radius(scene, door), door->angle);
    double nearest = INFINITY;
    for (int down = -DOOR_SEARCH; down <= DOOR_SEARCH; down++)
        for (int across = -DOOR_SEARCH; across <= DOOR_SEARCH; across++) {
            Cell at = cell_under((Point){middle.x + across, middle.y + down});
            if (mask_has(floor, at.x, at.y) && distance(middle, cell_center(at)) < nearest) {
                nearest = distance(middle, cell_center(at));
                *cell = at;
            }
        }
    return (Cells){cell, nearest < INFINITY, 0};
}

bool trace_leg(Pool *pool, const Scene *scene, const Doorway *from, const Doorway *to,
               Polyline *leg) {
    const Layers *layers = scene->layers;
    *leg = (Polyline){0};
    int index = from ? from->layer : layers->start.layer;
    if (index != (to ? to->layer : layers->goal.layer))
        return true;
    const Layer *layer = &layers->list.items[index];
    SCOPED Pool scratch = pool_scratch(pool);
    Mask floor;
    if (!floor_within(&scratch, &layer->walls, false, layer->center, layer->band, &floor))
        return false;
    Cell first, last;
    Flood flood = {&floor, NULL, end_of_leg(scene, &floor, from, &layers->start, &first),
                   .side = flood_side(layers)};
    Polyline line;
    return flood_explore(&scratch, &flood) &&
           flood_path(&scratch, &flood, end_of_leg(scene, &floor, to, &layers->goal, &last),
                      &line) &&
           keep_line(pool, line, layer->center, leg);
}

/* Sets or clears an arc of a circle that is too thick to step over. */
static void mark_arc(const Scene *scene, double radius, double angle, double width, bool value,
                     Mask *mask) {
    Point center = layers_center(scene->layers);
    for (Scan scan = scan_annulus(mask, center, (Annulus){radius - 1, radius + 1});
         scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            double apart = remainder(angle_of(center, cell_center((Cell){x, scan.y})) - angle, 1);
            if (fabs(apart) <= width / 2)
                (value ? mask_set : mask_clear)(mask, x, scan.y);
        }
}

bool trace_fences(Pool *pool, const Scene *scene, const Position *state, const Doorway *doors,
                  size_t count, Mask *fences) {
    const Layers *layers = scene->layers;
    if (!mask_new(pool, layers->width, layers->height, fences))
        return false;
    for (const Layer *layer = layers->list.items; count > 0 && layer < layers_last(layers); layer++)
        mark_arc(scene, layer->band.outer, 0, 1, true, fences);
    for (const Doorway *door = doors; count > 0 && door < doors + count; door++)
        mark_arc(scene, door_radius(scene, door), 0, 1, true, fences);
    for (size_t i = 0; i < count; i++) {
        const Doorway *door = &doors[i];
        const Layer *layer = &layers->list.items[door->layer];
        double angle = door->angle + layer_turn(scene->puzzle, layer, layer_position(layer, state));
        double seam = door->outer_edge ? layer->band.outer : layer->band.inner;
        mark_arc(scene, door_radius(scene, door), angle, door->width, false, fences);
        mark_arc(scene, seam, angle, door->width, false, fences);
    }
    return true;
}

bool trace_route(Pool *pool, const Scene *scene, const Position *state, const FilledArea *filled,
                 const Route *route, Polyline *line) {
    *line = (Polyline){0};
    if (!filled->solved)
        return true;
    SCOPED Pool scratch = pool_scratch(pool);
    Mask fences;
    Polyline found;
    return trace_fences(&scratch, scene, state, route->doorways, route->count, &fences) &&
           key_walk_line(&scratch, scene, state, filled, &fences, route->waypoints, &found) &&
           keep_line(pool, found, layers_center(scene->layers), line);
}
