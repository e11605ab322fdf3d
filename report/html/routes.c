/* The routes of the listed states, and the steps of a game. A leg between two doors is the same in
 * every state, so it is traced and stored once, as a shape that the page turns with its ring. */
#include "report/html/drawing.h"

#include "render/strides.h"
#include "render/trace.h"
#include "report/sequences.h"
#include "report/values.h"
#include "verifier/routes/groups.h"
#include "verifier/routes/router.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_WAYS = 5000,
    SURE_WAYS = 1, /* is traced whatever it costs */
    END = -1,      /* in place of a door: the start or the goal */
    NO_SHAPE = -1,
    RIM_SCRAPS = 4 /* pixels of its edge in which a bare hub may have some of a ring's rim */
};

/* Tracing may search this many of the flood's blocks, which takes a few seconds. The rest is only
 * sketched. */
#define MOST_BLOCKS 3e7

typedef struct {
    const Drawing *drawing;
    Router router;
    json_t *shapes;
    json_t *numbers; /* of the shapes made so far, by name */
    json_t *ways;
    double blocks; /* searched so far, at most */
    bool failed;
} Tracer;

static const Doorway *door_at(const Tracer *tracer, long door) {
    return door == END ? NULL : &tracer->router.doorways.list.items[door];
}

static json_t *shape_value(int ring, const Point *points, size_t count, bool sketched) {
    json_t *numbers = json_array();
    for (size_t i = 0; i < count; i++) {
        numbers = values_append(numbers, json_real(round(points[i].x * 10) / 10));
        numbers = values_append(numbers, json_real(round(points[i].y * 10) / 10));
    }
    return json_pack("{si so sb}", "ring", ring, "points", numbers, "sketched", sketched);
}

static json_int_t add_shape(Tracer *tracer, json_t *shape) {
    tracer->failed |= json_array_append_new(tracer->shapes, shape) != 0;
    return (json_int_t)json_array_size(tracer->shapes) - 1;
}

static json_int_t remember(Tracer *tracer, const char *name, json_int_t shape) {
    tracer->failed |= json_object_set_new(tracer->numbers, name, json_integer(shape)) != 0;
    return shape;
}

/* `outside` is a whole edge, so it is marked at the top. */
static json_t *end_value(const Drawing *drawing, bool is_start, bool sketched) {
    const Scene *scene = &drawing->scene;
    const Place *place = is_start ? &scene->puzzle->start : &scene->puzzle->goal;
    Point at = {0, place->kind == PLACE_OUTSIDE ? drawing->corner.y + drawing->size.y / 80 : 0};
    int ring = BOARD;
    if (place->kind == PLACE_POINT) {
        const Spot *spot = is_start ? &scene->layers->start : &scene->layers->goal;
        const Layer *layer = &scene->layers->list.items[spot->layer];
        Point cell = cell_center(spot->cells.items[0]);
        at = point_minus(cell, layer->center);
        ring = layer->ring;
    }
    return shape_value(ring, &at, 1, sketched);
}

static json_t *door_value(const Drawing *drawing, const Doorway *door, bool sketched) {
    Point at;
    if (drawing->scene.layers) {
        at = trace_door_middle(&drawing->scene, door);
    } else {
        Annulus band = drawing->bands[door->ring];
        at = polar(ORIGIN, door->outer_edge ? band.outer : band.inner, door->angle);
    }
    return shape_value(door->ring, &at, 1, sketched);
}

/* A single point: a door, the start or the goal. */
static json_int_t stop_shape(Tracer *tracer, long door, bool is_start, bool sketched) {
    char name[64];
    snprintf(name, sizeof name, "stop %ld %d %d", door, is_start, sketched);
    const json_t *known = json_object_get(tracer->numbers, name);
    if (known)
        return json_integer_value(known);
    json_t *shape = door == END ? end_value(tracer->drawing, is_start, sketched)
                                : door_value(tracer->drawing, door_at(tracer, door), sketched);
    return remember(tracer, name, add_shape(tracer, shape));
}

static bool afford(Tracer *tracer, Annulus band, int floods) {
    if (tracer->blocks > MOST_BLOCKS && json_object_size(tracer->ways) >= SURE_WAYS)
        return false;
    Point size = tracer->drawing->size;
    double side = flood_side(tracer->drawing->scene.layers);
    double area = (band.outer * band.outer - band.inner * band.inner) * FULL_TURN / 2;
    tracer->blocks += floods * MIN(size.x * size.y, area) / (side * side);
    return true;
}

/* `name` tells the leg from all others. */
static json_int_t leg_shape(Tracer *tracer, const char *name, const Doorway *from,
                            const Doorway *to, int layer_number) {
    const Scene *scene = &tracer->drawing->scene;
    const Layer *layer = &scene->layers->list.items[layer_number];
    const json_t *known = json_object_get(tracer->numbers, name);
    if (known)
        return json_integer_value(known);
    if (!afford(tracer, layer->band, 1))
        return NO_SHAPE;
    SCOPED Pool scratch = pool_scratch(tracer->drawing->pool);
    Polyline leg = {0};
    tracer->failed |= !trace_leg(&scratch, scene, from, to, &leg);
    json_int_t shape = NO_SHAPE;
    if (leg.count != 0)
        shape = add_shape(tracer, shape_value(layer->ring, leg.items, leg.count, false));
    return remember(tracer, name, shape);
}

static void append(Tracer *tracer, json_t *list, json_int_t shape) {
    tracer->failed |= json_array_append_new(list, json_integer(shape)) != 0;
}

static bool faces(const Doorway *door, int layer) {
    return layer == door->layer + (door->outer_edge ? 1 : -1);
}

static bool add_traced(Tracer *tracer, json_t *legs, json_int_t shape) {
    append(tracer, legs, shape);
    return shape != NO_SHAPE;
}

/* Next to the layer of the first or last door may lie the centre or the outside, open all round.
 * If that door is in the far edge, the layer is open all round too, and is left straight across. */
static bool add_open_end(Tracer *tracer, const char *name, const Doorway *door, bool is_start,
                         json_t *legs) {
    const Scene *scene = &tracer->drawing->scene;
    PlaceKind kind = (is_start ? scene->puzzle->start : scene->puzzle->goal).kind;
    int layer = (is_start ? scene->layers->start : scene->layers->goal).layer;
    if (!door || kind == PLACE_POINT || abs(layer - door->layer) != 1)
        return false;
    /* A straight line to the centre would cross the hub's own walls. */
    const Layer *end = &scene->layers->list.items[layer];
    if (kind == PLACE_CENTER && end->reach.inner < end->band.outer - RIM_SCRAPS -
                                                       clearance_radius(scene->puzzle->clearance))
        return false;
    if (kind == PLACE_CENTER && is_start)
        append(tracer, legs, stop_shape(tracer, END, is_start, false));
    if (!faces(door, layer)) {
        Annulus band = scene->layers->list.items[door->layer].band;
        Doorway across = *door;
        across.outer_edge = !door->outer_edge;
        across.radius = across.outer_edge ? band.outer : band.inner;
        if (!add_traced(tracer, legs,
                        leg_shape(tracer, name, is_start ? &across : door,
                                  is_start ? door : &across, door->layer)))
            return false;
    }
    if (kind == PLACE_CENTER && !is_start)
        append(tracer, legs, stop_shape(tracer, END, is_start, false));
    return true;
}

/* False if this step of the route depends on the state, as along a seam from one door to another.
 */
static bool add_step(Tracer *tracer, const Position *state, long from, long to, json_t *legs) {
    char name[64];
    snprintf(name, sizeof name, "leg %ld %ld", from, to);
    const Layers *layers = tracer->drawing->scene.layers;
    const Doorway *first = door_at(tracer, from), *second = door_at(tracer, to);
    int layer = first ? first->layer : layers->start.layer;
    int next = second ? second->layer : layers->goal.layer;
    if (layer == next)
        return add_traced(tracer, legs, leg_shape(tracer, name, first, second, layer));
    return first && second
               ? faces(first, next) && faces(second, layer) &&
                     doorways_overlap(tracer->drawing->scene.puzzle, first, second, state) > 0
               : add_open_end(tracer, name, first ? first : second, !first, legs);
}

static bool add_legs(Tracer *tracer, const Position *state, json_t *legs) {
    const DoorNumbers *route = &tracer->router.route;
    for (size_t i = 0; i <= route->count; i++)
        if (!add_step(tracer, state, i == 0 ? END : (long)route->items[i - 1],
                      i == route->count ? END : (long)route->items[i], legs)) {
            json_array_clear(legs);
            return false;
        }
    return true;
}

static bool add_whole_route(Tracer *tracer, const Position *state, json_t *legs, json_t *gates) {
    Waypoints waypoints = tracer->router.waypoints;
    int legs_flooded = 1;
    for (size_t i = 0; i < waypoints.count; i++)
        legs_flooded += !waypoints.items[i].is_gate;
    if (!afford(tracer, EVERYWHERE, legs_flooded))
        return false;
    SCOPED Pool scratch = pool_scratch(tracer->drawing->pool);
    Route route;
    Polyline line = {0};
    const Scene *scene = &tracer->drawing->scene;
    FilledArea filled;
    tracer->failed |= !router_tell(&tracer->router, &scratch, &route) ||
                      !state_fill(&scratch, scene, state, &filled) ||
                      !trace_route(&scratch, scene, state, &filled, &route, &line);
    /* Where keys are spent, which gates open is the route's choice. */
    bool spends = scene->puzzle->spending_gates > 0;
    for (size_t gate = 0; line.count != 0 && !spends && gate < scene->puzzle->gates.count; gate++)
        if (filled.opened[gate])
            append(tracer, gates, (json_int_t)gate);
    for (size_t i = 0; line.count != 0 && spends && i < waypoints.count; i++)
        if (waypoints.items[i].is_gate)
            append(tracer, gates, waypoints.items[i].number);
    if (line.count != 0)
        append(tracer, legs, add_shape(tracer, shape_value(BOARD, line.items, line.count, false)));
    return line.count != 0;
}

static json_int_t key_shape(Tracer *tracer, uint32_t key) {
    char name[64];
    snprintf(name, sizeof name, "key %u", key);
    const json_t *known = json_object_get(tracer->numbers, name);
    if (known)
        return json_integer_value(known);
    const Badges *badges = &tracer->drawing->badges;
    const Badge *badge =
        &badges->items[badges->count - tracer->drawing->scene.puzzle->keys.count + key];
    return remember(tracer, name, add_shape(tracer, shape_value(badge->ring, &badge->at, 1, true)));
}

/* From door to door and key to key, whatever lies between. */
static void add_sketch(Tracer *tracer, json_t *legs, json_t *gates) {
    const DoorNumbers *route = &tracer->router.route;
    const Waypoints *points = &tracer->router.waypoints;
    append(tracer, legs, stop_shape(tracer, END, true, true));
    for (size_t i = 0, next = 0; i <= route->count; i++) {
        for (; next < points->count && points->items[next].doors == i; next++)
            if (points->items[next].is_gate)
                append(tracer, gates, points->items[next].number);
            else
                append(tracer, legs, key_shape(tracer, points->items[next].number));
        append(tracer, legs,
               stop_shape(tracer, i < route->count ? (long)route->items[i] : END, false, true));
    }
}

static bool is_same_door(const Doorway *a, const Doorway *b) {
    return a->layer == b->layer && a->outer_edge == b->outer_edge && a->angle == b->angle;
}

/* Makes a route of the result the router's own. Several may be open at the same angles, so it
 * cannot be found again from its example. */
static bool adopt(Router *router, const Route *route) {
    router->route.count = router->waypoints.count = 0;
    for (size_t i = 0; i < route->count; i++)
        for (uint32_t door = 0; door < router->doorways.list.count; door++)
            if (is_same_door(&router->doorways.list.items[door], &route->doorways[i])) {
                router->offending[door] = route->doors[i].offending;
                if (!PUSH(router->pool, router->route, door))
                    return false;
                break;
            }
    return APPEND(router->pool, router->waypoints, route->waypoints);
}

/* `route` is NULL for whichever the router finds. */
static json_t *way_value(Tracer *tracer, const Position *state, const Route *route,
                         bool is_unwanted) {
    const Router *router = &tracer->router;
    json_t *legs = json_array(), *offending = json_array(), *gates = json_array();
    bool found = route;
    tracer->failed |=
        !(route ? adopt(&tracer->router, route) : router_find(&tracer->router, state, &found));
    is_unwanted &= !tracer->drawing->result->play.controls.rides;
    /* Where there are gates, a leg depends on the keys in hand. */
    bool has_legs = found && tracer->drawing->scene.puzzle->gates.count == 0;
    bool traced = tracer->drawing->scene.layers && ((has_legs && add_legs(tracer, state, legs)) ||
                                                    add_whole_route(tracer, state, legs, gates));
    if (found && !traced)
        add_sketch(tracer, legs, gates);
    for (size_t i = 0; is_unwanted && i < router->route.count; i++)
        if (router->offending[router->route.items[i]])
            append(tracer, offending, stop_shape(tracer, router->route.items[i], false, false));
    return json_pack("{so so so}", "legs", legs, "offending", offending, "gates", gates);
}

static void add_way(Tracer *tracer, const char *name, const Position *state, const Route *route,
                    bool is_unwanted) {
    if (!tracer->failed && json_object_size(tracer->ways) < MOST_WAYS &&
        !json_object_get(tracer->ways, name))
        tracer->failed |= json_object_set_new(tracer->ways, name,
                                              way_value(tracer, state, route, is_unwanted)) != 0;
}

/* The groups' examples come first, in case not all states can have a line. */
static void add_ways(Tracer *tracer) {
    const Result *result = tracer->drawing->result;
    for (size_t i = 0; i < routes_shown(&result->routes, tracer->drawing->limit); i++) {
        const RouteGroup *group = &result->routes.groups.items[i];
        StateWords name = drawing_key(result, group->example);
        if (group->ranges)
            snprintf(name.text, sizeof name.text, "route %zu", i);
        add_way(tracer, name.text, group->example, group->ranges ? &group->route : NULL, true);
    }
    const Finding *solved = &result->findings[RINGPROOF_SOLVED];
    for (int unwanted = 0; unwanted <= !result->has_free_ring; unwanted++)
        for (size_t i = 0; i < solved->listed.count; i++) {
            const ringproof_state *state = &solved->listed.items[i];
            if (state_is_fault(RINGPROOF_SOLVED, state) == unwanted)
                add_way(tracer, drawing_key(result, state->positions).text, state->positions, NULL,
                        unwanted);
        }
}

static void add_stride(Tracer *tracer, const Stride *stride, const ringproof_step *step,
                       const Doorway *doors, json_t *legs) {
    if (stride->line.count > 0) {
        append(
            tracer, legs,
            add_shape(tracer, shape_value(BOARD, stride->line.items, stride->line.count, false)));
        return;
    }
    append(tracer, legs, add_shape(tracer, shape_value(stride[-1].ring, &stride[-1].at, 1, true)));
    for (size_t i = 0; i < step->door_count; i++)
        append(tracer, legs, add_shape(tracer, door_value(tracer->drawing, &doors[i], true)));
    append(tracer, legs, add_shape(tracer, shape_value(stride->ring, &stride->at, 1, true)));
}

/* How things stand after so many steps. */
static json_t *situation_value(Tracer *tracer, const Sequence *sequence, const Stride *stride,
                               size_t steps) {
    const Puzzle *puzzle = tracer->drawing->scene.puzzle;
    json_t *legs = json_array(), *gates = json_array(), *taken = json_array(),
           *turns = json_array();
    Aftermath after = sequence_before(sequence, steps);
    if (steps > 0 && !step_turns(&sequence->data.steps[steps - 1]))
        add_stride(tracer, stride, &sequence->data.steps[steps - 1], after.doors, legs);
    bool open[MAX_GATES];
    stride_gates(puzzle, sequence, steps, open);
    for (size_t gate = 0; gate < puzzle->gates.count; gate++)
        if (open[gate])
            append(tracer, gates, (json_int_t)gate);
    for (size_t key = 0; key < puzzle->keys.count; key++)
        if (inventory_has_taken(&after.inventory, key))
            append(tracer, taken, (json_int_t)key);
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        turns = values_append(turns, json_real(360 * stride->turns[ring]));
    return json_pack("{so s[] so so so so}", "legs", legs, "offending", "gates", gates, "taken",
                     taken, "turns", turns, "walker",
                     shape_value(stride->ring, &stride->at, 1, false));
}

static json_t *steps_value(Tracer *tracer) {
    const Drawing *drawing = tracer->drawing;
    json_t *steps = json_object();
    for (ringproof_ending ending = 0; !tracer->failed && (int)ending < ENDINGS; ending++) {
        const Sequence *sequence = drawing->result->play.sequences[ending];
        if (!sequence)
            continue;
        SCOPED Pool scratch = pool_scratch(drawing->pool);
        const Stride *strides =
            strides_find(&scratch, &drawing->scene, drawing->bands, sequence, (Omission){0});
        json_t *list = strides ? json_array() : NULL;
        for (size_t i = 0; list && i <= sequence->data.step_count; i++)
            list = values_append(list, situation_value(tracer, sequence, &strides[i], i));
        steps = values_set(steps, ending_name(ending), list);
    }
    return steps;
}

json_t *drawing_routes(const Drawing *drawing) {
    Tracer tracer = {.drawing = drawing};
    if (!router_open(drawing->pool, drawing->handle, NULL, &tracer.router))
        return NULL;
    tracer.shapes = json_array();
    tracer.numbers = json_object();
    tracer.ways = json_object();
    add_ways(&tracer);
    json_t *steps = steps_value(&tracer);
    json_decref(tracer.numbers);
    json_t *routes = json_pack("{so so so so so}", "start", end_value(drawing, true, false), "goal",
                               end_value(drawing, false, false), "shapes", tracer.shapes, "ways",
                               tracer.ways, "steps", steps);
    if (tracer.failed)
        json_decref(routes);
    return tracer.failed ? NULL : routes;
}
