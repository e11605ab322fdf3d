/* Rooms and doors from wall masks, each in its own unturned frame. */
#include "solver/rooms/contacts.h"
#include "solver/rooms/gates.h"
#include "solver/rooms/zones.h"
#include "support/tasks.h"

/* Neighbouring samples, along a circle or across two, must fall on pixels that touch. */
enum { SAMPLES_PER_PIXEL = 2 };

static bool grid_init(Pool *pool, Annulus zone, SampleGrid *grid) {
    *grid = (SampleGrid){zone, (int)ceil(zone.outer - zone.inner) + 1,
                         (int)ceil(FULL_TURN * MAX(zone.outer, 1) * SAMPLES_PER_PIXEL), NULL};
    if (!(grid->directions = NEW(pool, Point, grid->samples)))
        return false;
    for (int i = 0; i < grid->samples; i++)
        grid->directions[i] = polar(ORIGIN, 1, (i + 0.5) / grid->samples);
    return true;
}

static double circle_spacing(const SampleGrid *grid) {
    return grid->circles == 1 ? 1 : (grid->zone.outer - grid->zone.inner) / (grid->circles - 1);
}

static Point sample_point(const Layer *layer, const SampleGrid *grid, double radius, int sample) {
    return (Point){layer->center.x + radius * grid->directions[sample].x,
                   layer->center.y + radius * grid->directions[sample].y};
}

/* Layers that all turn alike. */
typedef LIST(const Layer *) Stack;

static bool is_open(Stack stack, const SampleGrid *grid, double radius, int sample) {
    for (size_t i = 0; i < stack.count; i++)
        if (mask_sample(&stack.items[i]->walls, sample_point(stack.items[i], grid, radius, sample)))
            return false;
    return true;
}

static bool is_clear_of(Stack stack, double radius) {
    for (size_t i = 0; i < stack.count; i++)
        if (annuli_meet(annulus_widened(stack.items[i]->reach, 1), (Annulus){radius, radius}))
            return false;
    return true;
}

static double circle_radius(const SampleGrid *grid, int circle) {
    return grid->zone.inner + circle * circle_spacing(grid);
}

/* What the stack leaves open of the arcs of `within`, or of whole circles if that is NULL. */
static bool find_arcs(Pool *pool, Stack stack, const SampleGrid *grid, int64_t unit,
                      const SeamSide *within, SeamSide *of) {
    const Arc whole = {0, grid->samples * unit};
    for (int circle = 0; circle < grid->circles; circle++) {
        double radius = circle_radius(grid, circle);
        bool is_clear = is_clear_of(stack, radius);
        Arcs arcs = within ? open_arcs(within, circle) : (Arcs){&whole, 1};
        for (size_t i = 0; i < arcs.count; i++) {
            int end = (int)(arcs.items[i].to / unit);
            for (int from = (int)(arcs.items[i].from / unit), to; from < end; from = to + 1) {
                for (to = is_clear ? end : from; to < end && is_open(stack, grid, radius, to);)
                    to++;
                if (to > from && !PUSH(pool, of->open, (Arc){from * unit, to * unit}))
                    return false;
            }
        }
        if (!PUSH(pool, of->ends, of->open.count))
            return false;
    }
    return true;
}

typedef struct {
    const Layers *layers;
    const Annulus *zones;
    SampleGrid *grids;
    Seam *seams;
} Sampler;

static bool sample_seam(Pool *pool, const void *context, size_t index) {
    const Sampler *sampler = context;
    SampleGrid *grid = &sampler->grids[index];
    Seam *seam = &sampler->seams[index];
    bool ok = grid_init(pool, sampler->zones[index], grid);
    seam->zone = grid->zone;
    seam->circles = grid->circles;
    seam_set_units(seam, grid->samples);
    for (int side = 0; ok && side < SEAM_SIDES; side++) {
        const Layer *layer = &sampler->layers->list.items[index + side];
        ok = find_arcs(pool, (Stack){&layer, 1, 0}, grid, seam->full_turn / grid->samples, NULL,
                       &seam->sides[side]);
    }
    return ok;
}

static int seam_on(const Surveyor *surveyor, int side) {
    return side == INNER_SIDE ? surveyor->index : surveyor->index - 1;
}

static bool add_door(Surveyor *surveyor, SeamSide *of, int circle, Arc arc, Point point) {
    uint32_t region = regions_at(&surveyor->regions, (int)point.x, (int)point.y);
    return region == NO_REGION ||
           PUSH(surveyor->pool, of->doors,
                (Opening){circle, arc, rooms_of_region(&surveyor->numbers, region)});
}

/* The open arcs of the circle nearest to the layer's own rooms are its doors. */
static bool survey_side(Surveyor *surveyor, int side) {
    const SampleGrid *grid = &surveyor->grids[seam_on(surveyor, side)];
    Seam *seam = &surveyor->maze->seams[seam_on(surveyor, side)];
    SeamSide *of = &seam->sides[side];
    int64_t unit = seam->full_turn / grid->samples;
    int door_circle = side == INNER_SIDE ? 0 : grid->circles - 1;

    Arcs arcs = open_arcs(of, door_circle);
    for (size_t i = 0; i < arcs.count; i++)
        if (!add_door(surveyor, of, door_circle, arcs.items[i],
                      sample_point(surveyor->layer, grid, circle_radius(grid, door_circle),
                                   (int)(arcs.items[i].from / unit))))
            return false;
    return true;
}

/* Stacks what shows of the underlays of one side of a seam, at an offset. */
static bool stack_side(const Surveyor *surveyor, int seam, int side, int offset, Stack *stack) {
    const Layers *layers = surveyor->layers;
    stack->count = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < layers->underlays.count; i++) {
        const Underlay *underlay = &layers->underlays.items[i];
        int cover;
        if (underlay_host(layers, underlay, &cover) != seam + side || cover != seam + !side)
            continue;
        int64_t of_cover =
            wrap(side == INNER_SIDE ? offset : -offset, surveyor->maze->seams[seam].offsets);
        ok = PUSH(surveyor->scratch, *stack,
                  &underlay->variants.items[underlay->variant_at.items[of_cover]]);
    }
    return ok;
}

/* Each distinct stack of one side of a seam, and what it leaves open. */
typedef struct {
    const SampleGrid *grid;
    const Seam *seam;
    int side;
    Intern stacks;
    SeamSide *open;
} Stacks;

static bool sample_stack(Pool *pool, const void *context, size_t index) {
    const Stacks *of = context;
    Stack stack = {(const Layer **)intern_key(&of->stacks, index),
                   intern_size(&of->stacks, index) / sizeof(Layer *), 0};
    return find_arcs(pool, stack, of->grid, of->seam->full_turn / of->grid->samples,
                     &of->seam->sides[of->side], &of->open[index]);
}

/* No underlay comes to a circle with doors, so those are the same at every offset. */
static bool survey_underlays(const Surveyor *surveyor, int index, int side) {
    Seam *seam = &surveyor->maze->seams[index];
    Stack stack = {0};
    if (!stack_side(surveyor, index, side, 0, &stack))
        return false;
    if (stack.count == 0)
        return true;
    if (!seam->sides_at) {
        if (!(seam->sides_at = NEW(surveyor->pool, SeamSide, (size_t)seam->offsets * SEAM_SIDES)))
            return false;
        for (int i = 0; i < seam->offsets * SEAM_SIDES; i++)
            seam->sides_at[i] = seam->sides[i % SEAM_SIDES];
    }
    Stacks stacks = {&surveyor->grids[index], seam, side, .stacks.pool = surveyor->scratch};
    uint32_t *stack_at = NEW(surveyor->scratch, uint32_t, seam->offsets);
    bool ok = stack_at != NULL;
    for (int offset = 0; ok && offset < seam->offsets; offset++)
        ok = stack_side(surveyor, index, side, offset, &stack) &&
             (stack_at[offset] = intern_add(&stacks.stacks, stack.items,
                                            stack.count * sizeof(Layer *))) != INTERN_NONE;
    size_t count = intern_count(&stacks.stacks);
    ok = ok && (stacks.open = NEW(surveyor->scratch, SeamSide, count)) &&
         tasks_run(surveyor->pool, surveyor->threads, count, sample_stack, &stacks);
    for (int offset = 0; ok && offset < seam->offsets; offset++)
        seam->sides_at[offset * SEAM_SIDES + side] = stacks.open[stack_at[offset]];
    return ok;
}

bool survey_pin(Surveyor *surveyor, Cell cell, uint32_t room) {
    Point point = cell_center(cell);
    double radius = distance(surveyor->layer->center, point);
    int side = radius >= surveyor->own.outer ? INNER_SIDE : OUTER_SIDE;
    const SampleGrid *grid = &surveyor->grids[seam_on(surveyor, side)];
    Seam *seam = &surveyor->maze->seams[seam_on(surveyor, side)];

    int circle = (int)lround((radius - grid->zone.inner) / circle_spacing(grid));
    int sample = (int)(angle_of(surveyor->layer->center, point) * grid->samples) % grid->samples;
    int64_t unit = seam->full_turn / grid->samples;
    Opening pin = {CLAMP(circle, 0, grid->circles - 1), {sample * unit, (sample + 1) * unit}, room};
    return PUSH(surveyor->pool, seam->sides[side].doors, pin);
}

/* All the regions that a spot touches are one room, as the walker may be in any of them. If the
 * goal shares a region with the start, it is that room. */
static bool place_spot(Surveyor *surveyor, const Spot *spot, uint32_t *room) {
    if (spot->layer != surveyor->index)
        return true;
    *room = rooms_add(&surveyor->numbers);
    for (size_t i = 0; i < spot->cells.count; i++) {
        Cell cell = spot->cells.items[i];
        uint32_t region = regions_at(&surveyor->regions, cell.x, cell.y);
        if (region == NO_REGION) {
            if (!survey_pin(surveyor, cell, *room))
                return false;
        } else if (surveyor->numbers.rooms[region] == 0) {
            surveyor->numbers.rooms[region] = *room + 1;
        } else {
            *room = surveyor->numbers.rooms[region] - 1;
        }
    }
    return true;
}

static bool survey_layer(Surveyor *surveyor, int index) {
    Maze *maze = surveyor->maze;
    bool first = index == 0;
    bool last = index + 1 == maze->layer_count;
    const Layer *layer = surveyor->layer = &surveyor->layers->list.items[index];
    surveyor->index = index;
    surveyor->own = (Annulus){first ? 0 : surveyor->grids[index - 1].zone.outer,
                              last ? INFINITY : surveyor->grids[index].zone.inner};
    return regions_find(surveyor->scratch, &layer->walls, layer->center,
                        annulus_widened(surveyor->own, CIRCLE_REACH), false, &surveyor->regions) &&
           rooms_begin(surveyor->scratch, maze, index, surveyor->regions.count,
                       &surveyor->numbers) &&
           place_spot(surveyor, &surveyor->layers->start, &maze->start) &&
           place_spot(surveyor, &surveyor->layers->goal, &maze->goal) &&
           (first || survey_side(surveyor, OUTER_SIDE)) &&
           (last || survey_side(surveyor, INNER_SIDE));
}

bool survey_middle(Surveyor *surveyor, uint32_t room, Cell cell) {
    return rooms_set_middle(surveyor->pool, surveyor->maze, room,
                            point_minus(cell_center(cell), surveyor->layer->center));
}

static bool add_middles(Surveyor *surveyor) {
    const Cell *middles = regions_middles(surveyor->scratch, &surveyor->regions,
                                          surveyor->layer->center, surveyor->own);
    for (uint32_t region = 0; middles && region < surveyor->regions.count; region++)
        if (surveyor->numbers.rooms[region] != 0 &&
            !survey_middle(surveyor, surveyor->numbers.rooms[region] - 1, middles[region]))
            return false;
    return middles != NULL;
}

static bool survey(Pool *pool, Pool *scratch, const Puzzle *puzzle, const Layers *open, int threads,
                   Maze *maze) {
    Layers shut;
    /* Hidden walls are kept for each of a ring's positions. */
    if (puzzle->has_free_ring && open->underlays.count > 0)
        return layers_check_doors(pool->error, puzzle, open);
    if (!gates_check_apart(pool->error, puzzle, open) || !gates_shut(scratch, open, &shut))
        return false;
    const Layers *layers = &shut;
    const Annulus *zones = zones_find(scratch, puzzle, layers);
    SampleGrid *grids = zones ? NEW(scratch, SampleGrid, maze->layer_count) : NULL;
    if (!grids)
        return false;
    for (int layer = 0; layer < maze->layer_count; layer++)
        maze_set_layer(maze, puzzle, layer, layers->list.items[layer].ring);
    if (!tasks_run(pool, threads, maze->layer_count - 1, sample_seam,
                   &(Sampler){layers, zones, grids, maze->seams}))
        return false;

    Surveyor surveyor = {.pool = pool, .scratch = scratch, .layers = layers, maze, grids, threads};
    for (int layer = 0; layer < maze->layer_count; layer++)
        if (!survey_layer(&surveyor, layer) || !gates_survey(&surveyor, open) ||
            (puzzle_is_played(puzzle) && !add_middles(&surveyor)))
            return false;
    for (int seam = 0; seam + 1 < maze->layer_count; seam++) {
        if (!survey_underlays(&surveyor, seam, INNER_SIDE) ||
            !survey_underlays(&surveyor, seam, OUTER_SIDE))
            return false;
        pool_drop(pool, grids[seam].directions);
    }
    return true;
}

bool maze_from_layers(Pool *pool, const Puzzle *puzzle, const Layers *layers, int threads,
                      Maze *maze) {
    Pool scratch = pool_scratch(pool);
    Layers open = *layers;
    open.gates.count = puzzle->gates.count;
    bool ok = maze_begin(pool, puzzle, (int)layers->list.count, maze) &&
              survey(pool, &scratch, puzzle, &open, threads, maze);
    pool_free(&scratch);
    maze->start_layer = layers->start.layer;
    maze->goal_layer = layers->goal.layer;
    return ok && maze_finish(pool, puzzle, threads, maze);
}
