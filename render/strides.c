#include "render/strides.h"

#include "puzzles/art/map_art.h"
#include "render/trace.h"

/* Tracing may flood this many pieces of floor. Filling so many pixels costs as much as one. */
#define MOST_PIECES 1e7
#define PIXELS_A_PIECE 100

enum { SEAM_SLACK = 3 }; /* pixels beyond its layers that a step may use */

typedef struct {
    Pool *pool;
    const Scene *scene;
    const Sequence *sequence;
    Fill *fill;
    double pieces; /* flooded so far */

    /* Of the step in hand. */
    Mask reached, fences;
} Strider;

static const Layer *layer_of(const Scene *scene, const Spot *spot) {
    return &scene->layers->list.items[spot->layer];
}

static double turn_of_ring(int ring, const double *turns) {
    return ring == BOARD ? 0 : turns[ring];
}

Point stride_place(const Stride *stride, const double *turns) {
    return turned(stride->at, ORIGIN, turn_of_ring(stride->ring, turns), ORIGIN);
}

static Point as_drawn(Point point, int ring, const double *turns) {
    return turned(point, ORIGIN, -turn_of_ring(ring, turns), ORIGIN);
}

void stride_gates(const Puzzle *puzzle, const Sequence *sequence, size_t steps, bool *open) {
    Inventory inventory = sequence_before(sequence, steps).inventory;
    for (size_t gate = 0; gate < puzzle->gates.count; gate++)
        open[gate] = inventory_passes(puzzle, &inventory, &puzzle->gates.items[gate]);
}

/* A move goes as it is written. A free ring takes the short way, if no stop is in it. */
static double turn_in(const Puzzle *puzzle, const ringproof_step *step, int number,
                      const Position *before) {
    const Ring *ring = &puzzle->rings[number];
    double steps =
        step->kind == RINGPROOF_STEP_MOVE
            ? (double)step->times * move_steps(puzzle, step->move)[number]
            : ring_steps_in(ring, step->state[number]) - ring_steps_in(ring, before[number]);
    double turn = ring->direction * steps / ring->positions;
    return ring->is_free && !ring->has_stops ? remainder(turn, 1) : turn;
}

static bool add_turns(Pool *pool, const Puzzle *puzzle, const Sequence *sequence, size_t number,
                      Stride *stride) {
    const Position *initial = puzzle->controls.initial;
    const ringproof_step *step = number > 0 ? &sequence->data.steps[number - 1] : NULL;
    if (step && !step_turns(step))
        return (stride->turns = stride[-1].turns);
    stride->turns = NEW(pool, double, puzzle->ring_count);
    for (int ring = 0; stride->turns && ring < puzzle->ring_count; ring++)
        stride->turns[ring] =
            step ? stride[-1].turns[ring] +
                       turn_in(puzzle, step, ring, number > 1 ? step[-1].state : initial)
                 : ring_turn(&puzzle->rings[ring], initial[ring]);
    return stride->turns;
}

/* In maps that are too fine to have pixels. */
static void place_in_bands(const Puzzle *puzzle, const Annulus *bands, Whereabouts where,
                           Stride *stride) {
    if (where.kind == AT_KEY) {
        const Key *key = &puzzle->keys.items[where.key];
        where = (Whereabouts){AT_POINT, .layer = key->ring + 1, .point = key->at};
    }
    stride->ring = where.kind == AT_POINT ? where.layer - 1 : BOARD;
    if (stride->ring != BOARD)
        stride->at = map_point(&puzzle->rings[stride->ring].map, bands[stride->ring], where.point);
    else if ((where.kind == AT_START ? puzzle->start : puzzle->goal).kind == PLACE_OUTSIDE)
        stride->at = (Point){0, -1.03 * bands[puzzle->ring_count - 1].outer};
}

Stride stride_at(const Scene *scene, const Spot *spot) {
    const Layer *layer = layer_of(scene, spot);
    return (Stride){.ring = layer->ring,
                    .at = spot->is_whole_border
                              ? (Point){0, -layers_center(scene->layers).y}
                              : point_minus(cell_center(spot->cells.items[0]), layer->center)};
}

/* It looks in the two layers first, which is quick and leaves no way round through others. */
static bool find_line(Pool *pool, Strider *strider, const Spot *from, const Spot *to, Cells seeds,
                      Cells ends, Polyline *line) {
    const Scene *scene = strider->scene;
    Annulus near = annulus_spanning(layer_of(scene, from)->band, layer_of(scene, to)->band);
    const Annulus tries[] = {annulus_widened(near, SEAM_SLACK), EVERYWHERE};
    for (size_t i = 0; line->count == 0 && i < LENGTH(tries); i++) {
        Mask floor;
        Flood flood = {&floor, &strider->fences, seeds, .side = flood_side(scene->layers)};
        if (!floor_within(pool, &strider->reached, true, layers_center(scene->layers), tries[i],
                          &floor) ||
            !flood_explore(pool, &flood) || !flood_path(pool, &flood, ends, line))
            return false;
        strider->pieces +=
            (double)flood.pieces.count + (double)floor.width * floor.height / PIXELS_A_PIECE;
    }
    for (size_t i = 0; i < line->count; i++)
        line->items[i] = point_minus(line->items[i], layers_center(scene->layers));
    return true;
}

/* `last` is the stride of the walk before, or of the start. */
static bool trace_step(Strider *strider, size_t number, const Spot *from, const Spot *to,
                       const Stride *last, Stride *stride) {
    const Scene *scene = strider->scene;
    const ringproof_step *step = &strider->sequence->data.steps[number];
    const Aftermath *after = &strider->sequence->after[number];
    SCOPED Pool scratch = pool_scratch(strider->pool);
    bool open[MAX_GATES];
    sequence_open_gates(scene->puzzle, strider->sequence, number, open);
    Cells seeds = {0}, ends = {0};
    Polyline line = {0};
    /* The outside is a whole edge, but a walker who came out stands at one point of it. */
    bool ok =
        spot_fill(&scratch, strider->fill, step->state, from, open, &strider->reached) &&
        (from->is_whole_border && last->line.count > 0
             ? PUSH(&scratch, seeds, cell_under(point_plus(layers_center(scene->layers), last->at)))
             : spot_locate(&scratch, strider->fill, step->state, from, &seeds)) &&
        spot_locate(&scratch, strider->fill, step->state, to, &ends) &&
        trace_fences(&scratch, scene, step->state, after->doors, step->door_count,
                     &strider->fences) &&
        find_line(&scratch, strider, from, to, seeds, ends, &line);
    /* Where doors are not known, one step stands for the whole way, with its keys. */
    FilledArea filled;
    if (ok && line.count == 0 && after->walker.kind == AT_GOAL && step->door_count == 0 &&
        !scene->puzzle->controls.rides)
        ok = state_fill(&scratch, scene, step->state, &filled) &&
             trace_route(&scratch, scene, step->state, &filled, &(Route){0}, &line);
    return ok && APPEND(strider->pool, stride->line, line);
}

/* Whether a point stays clear of the other layers' walls, however they turn. */
static bool is_sheltered(const Scene *scene, const Layer *layer, Point point) {
    double radius = distance(ORIGIN, point), size = scene->layers->width / 60.0;
    Annulus walker = {radius - size, radius + size};
    const Layer *first = scene->layers->list.items, *last = layers_last(scene->layers);
    return !layer->is_shaped && walker.outer < layer->band.outer &&
           (layer == first || (walker.inner > layer->band.inner &&
                               !annuli_meet(layer[-1].reach, (Annulus){radius, radius}))) &&
           (layer == last || !annuli_meet(layer[1].reach, (Annulus){radius, radius}));
}

/* A step ends in the middle of a room. If the next comes back the same way, the walker waits where
 * the two part. */
static void cut_detour(const Scene *scene, const Layer *layer, Stride *in, Stride *out) {
    double width = scene->layers->width / 150.0;
    size_t along = 0;
    for (; in->line.count > 2; in->line.count--) {
        Point back = as_drawn(in->line.items[in->line.count - 2], in->ring, in->turns);
        Point sought = turned(back, ORIGIN, turn_of_ring(in->ring, out->turns), ORIGIN);
        size_t next = along;
        while (next + 2 < out->line.count && distance(sought, out->line.items[next + 1]) <
                                                 distance(sought, out->line.items[next]))
            next++;
        if (distance(sought, out->line.items[next]) > width || !is_sheltered(scene, layer, back))
            break;
        along = next;
        in->at = back;
    }
    out->line = (Polyline){out->line.items + along, out->line.count - along, 0};
    out->line.items[0] = stride_place(in, out->turns);
}

/* Makes a line begin where the walker was left. */
static void join(const Strider *strider, const Spot *from, Stride *strides, Stride *last,
                 Stride *stride) {
    const Polyline *line = &stride->line;
    stride->at = as_drawn(line->items[line->count - 1], stride->ring, stride->turns);
    if (last->line.count == 0)
        last->at = as_drawn(line->items[0], last->ring, stride->turns);
    else if (strider->sequence->data.steps[last - strides - 1].kind == RINGPROOF_STEP_WALK)
        cut_detour(strider->scene, layer_of(strider->scene, from), last, stride);
}

static bool add_walks(Strider *strider, const Annulus *bands, Omission omitted, Stride *strides) {
    const Scene *scene = strider->scene;
    const Sequence *sequence = strider->sequence;
    /* The fill points to the spot that it began from. */
    Spot *spots = NEW(strider->pool, Spot, 2);
    Stride *last = strides;
    for (size_t i = 0; spots && i <= sequence->data.step_count; i++) {
        Whereabouts where = sequence_before(sequence, i).walker;
        if (i > 0 && step_turns(&sequence->data.steps[i - 1]))
            continue;
        if (!scene->layers) {
            place_in_bands(scene->puzzle, bands, where, &strides[i]);
            continue;
        }
        spots[0] = spots[1];
        if (!whereabouts_spot(strider->pool, scene->puzzle, scene->layers, where, &spots[1]))
            return false;
        Stride place = stride_at(scene, &spots[1]);
        strides[i].ring = place.ring;
        strides[i].at = place.at;
        if (i > 0 && (i < omitted.from || i >= omitted.to) && strider->pieces < MOST_PIECES &&
            !trace_step(strider, i - 1, &spots[0], &spots[1], last, &strides[i]))
            return false;
        if (strides[i].line.count > 0)
            join(strider, &spots[0], strides, last, &strides[i]);
        last = &strides[i];
    }
    return spots;
}

Stride *strides_find(Pool *pool, const Scene *scene, const Annulus *bands, const Sequence *sequence,
                     Omission omitted) {
    size_t steps = sequence->data.step_count;
    Strider strider = {pool, scene, .sequence = sequence};
    Stride *strides = NEW(pool, Stride, steps + 1);
    bool ok = strides && (!scene->layers || (strider.fill = scene_fill(pool, scene)));
    for (size_t i = 0; ok && i <= steps; i++)
        ok = add_turns(pool, scene->puzzle, sequence, i, &strides[i]);
    if (!ok || !add_walks(&strider, bands, omitted, strides))
        return NULL;
    for (size_t i = 1; i <= steps; i++)
        if (step_turns(&sequence->data.steps[i - 1])) {
            strides[i].ring = strides[i - 1].ring;
            strides[i].at = strides[i - 1].at;
        }
    return strides;
}
