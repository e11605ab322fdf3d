#include "solver/routes/doorways.h"

#include "solver/rooms/contacts.h"
#include "solver/rooms/gates.h"

#include <stdlib.h>

/* Rooms reach a little into a seam, so a door parts them only if it lies this far inside. */
#define SEAM_MARGIN 1.3
/* A door is named at this depth or more: the last pixels of a picture may be a neighbour's. */
#define NAMED_DEPTH 2.5
/* Of a turn. An edge with less wall than this leaves has no door, only an obstacle. */
#define WIDEST_DOOR 0.9
/* A doorway takes in the circles this near to the rim, and this many columns of each jamb, so that
 * no way slips past it between the seam's samples and the rim's. */
#define RIM_REACH 0.75
enum { JAMB_COLUMNS = 4 };

typedef struct {
    Pool *pool;
    const Puzzle *puzzle;
    Layers shut; /* with their gates shut, as in the maze */
    Doorways *doorways;
    Layers narrowed; /* seams take in the ends of bands, so these end at the doors */
    bool needs_wider_seams;
} Finder;

static Doorway doorway_on(const Maze *maze, int seam, int side, double from, double to) {
    double middle = (from + to) / 2;
    return (Doorway){.ring = maze->layers[seam + side].ring,
                     .layer = seam + side,
                     .outer_edge = side == INNER_SIDE,
                     .angle = middle - floor(middle),
                     .width = to - from};
}

/* In a map, each open arc is a door, unless it goes all round. */
static bool add_map_side(Pool *pool, Doorways *doorways, int index, int side) {
    const Seam *seam = &doorways->seams[index];
    SideDoors *doors = &doorways->sides[index][side];
    Arcs arcs = open_arcs(&seam->sides[side], 0);
    /* A door at 12 o'clock comes as two arcs. */
    bool parted = arcs.count > 0 && arcs.items[0].from == 0 &&
                  arcs.items[arcs.count - 1].to == seam->full_turn;
    for (size_t i = 0; i < arcs.count - parted; i++) {
        Arc arc = arcs.items[i];
        if (i == 0 && parted)
            arc.from = arcs.items[arcs.count - 1].from - seam->full_turn;
        double turn = (double)seam->full_turn;
        Doorway door =
            doorway_on(doorways->maze, index, side, (double)arc.from / turn, (double)arc.to / turn);
        if (!PUSH(pool, doors->by_arc, (uint32_t)doorways->list.count) ||
            !PUSH(pool, doorways->list, door))
            return false;
    }
    uint32_t first = doors->by_arc.count > 0 ? doors->by_arc.items[0] : NO_DOORWAY;
    return !parted || PUSH(pool, doors->by_arc, first);
}

static double depth_of(const Layer *layer, int side, double radius) {
    return side == INNER_SIDE ? layer->band.outer - radius : radius - layer->band.inner;
}

/* A seam may widen into a third of a band, but must not meet the next, nor the board's frame. */
static RimDepths rim_depths(const Finder *finder, int index, int side) {
    const Layers *layers = &finder->shut;
    const Layer *layer = &layers->list.items[index + side];
    const Seam *seam = &finder->doorways->maze->seams[index];
    double held = depth_of(layer, side, side == INNER_SIDE ? seam->zone.inner : seam->zone.outer) -
                  SEAM_MARGIN;
    double thickening = clearance_radius(finder->puzzle->clearance);
    if (layer == layers_last(layers)) {
        double x = layer->center.x - LAYER_MARGIN, y = layer->center.y - LAYER_MARGIN;
        double frame = MIN(MIN(x, layers->width - x), MIN(y, layers->height - y));
        return (RimDepths){held + thickening, frame - layer->band.inner - thickening - 1};
    }
    double between = side == OUTER_SIDE ? seam[1].zone.inner - seam->zone.outer
                                        : seam->zone.inner - (index ? seam[-1].zone.outer : 0);
    double spare =
        MIN(between / 2 - 2 * SEAM_MARGIN, (layer->band.outer - layer->band.inner) / 3 - held);
    return (RimDepths){held + thickening, MAX(held + MAX(spare, 0), 0.5)};
}

/* Between its jambs, if that is floor. The rim's line may bow towards the edge. */
static double named_radius(const Layer *layer, const Rim *rim, const Doorway *door, Run run) {
    double jambs = ((double)rim->radii[wrap(run.from - 1, rim->columns)] +
                    rim->radii[wrap(run.to, rim->columns)]) /
                   2;
    bool shared = (door->outer_edge ? layer : layer - 1)->shares_outer_wall;
    double deeper =
        MAX((shared ? 0.5 : NAMED_DEPTH) - depth_of(layer, doorway_side(door), jambs), 0);
    for (int halves = (int)(2 * deeper); halves >= 0; halves--) {
        double radius = jambs + (door->outer_edge ? -halves : halves) / 2.0;
        if (!mask_sample(&layer->walls, polar(layer->center, radius, door->angle)))
            return radius;
    }
    return rim->radii[rim_column(rim, door->angle)];
}

static void hold_in_seam(Finder *finder, int index, int side, double radius) {
    Annulus zone = finder->doorways->maze->seams[index].zone;
    Annulus *band = &finder->narrowed.list.items[index + side].band;
    if (side == INNER_SIDE)
        band->outer = MIN(band->outer, radius);
    else
        band->inner = MAX(band->inner, radius);
    finder->needs_wider_seams |=
        (side == INNER_SIDE ? radius - zone.inner : zone.outer - radius) < SEAM_MARGIN;
}

static bool add_door(Finder *finder, int index, int side, Run run) {
    Doorways *doorways = finder->doorways;
    SideDoors *doors = &doorways->sides[index][side];
    const Rim *rim = &doors->rim;
    /* With an odd number of columns, the middle is that of a column, which is known to be floor. */
    double off_middle = (run.to - run.from) % 2 == 0 ? 0.5 : 0;
    Doorway door = doorway_on(doorways->maze, index, side, (run.from + off_middle) / rim->columns,
                              (run.to + off_middle) / rim->columns);
    if (door.width > WIDEST_DOOR)
        return true;
    door.radius = named_radius(&finder->shut.list.items[door.layer], rim, &door, run);
    for (int i = run.from - JAMB_COLUMNS; i < run.to + JAMB_COLUMNS; i++) {
        int column = (int)wrap(i, rim->columns);
        bool inside = i >= run.from && i < run.to;
        if (inside || !rim->is_open[column])
            doors->by_column[column] = doorways->list.count;
        if (inside)
            hold_in_seam(finder, index, side, rim->radii[column]);
    }
    return PUSH(finder->pool, doorways->list, door);
}

static bool add_picture_side(Finder *finder, int index, int side) {
    SideDoors *doors = &finder->doorways->sides[index][side];
    Rim *rim = &doors->rim;
    if (!rim_find(finder->pool, &finder->shut.list.items[index + side], side == INNER_SIDE,
                  rim_depths(finder, index, side), rim) ||
        !(doors->by_column = NEW(finder->pool, uint32_t, rim->columns)))
        return false;
    for (int column = 0; column < rim->columns; column++)
        doors->by_column[column] = NO_DOORWAY;

    /* A door at 12 o'clock comes first. */
    int first = 0;
    while (-first < rim->columns && rim->is_open[wrap(first, rim->columns)])
        first--;
    for (Run run = {first, first}; run.from < first + rim->columns; run.from = ++run.to) {
        while (run.to < first + rim->columns && rim->is_open[wrap(run.to, rim->columns)])
            run.to++;
        if (run.to > run.from && !add_door(finder, index, side, run))
            return false;
    }
    return true;
}

static bool find_in_pictures(Pool *pool, const Puzzle *puzzle, const Layers *layers,
                             Doorways *doorways) {
    Finder finder = {pool, puzzle, .doorways = doorways, .narrowed = *layers};
    bool ok = gates_shut(pool, layers, &finder.shut) &&
              (finder.narrowed.list.items =
                   pool_copy(pool, layers->list.items, layers->list.count, sizeof(Layer)));
    for (int i = 0; ok && i + 1 < doorways->maze->layer_count; i++)
        ok = add_picture_side(&finder, i, INNER_SIDE) && add_picture_side(&finder, i, OUTER_SIDE);
    if (!ok || !finder.needs_wider_seams)
        return ok;
    Maze *wider = NEW(pool, Maze, 1);
    doorways->maze = wider;
    return wider && maze_from_layers(pool, puzzle, &finder.narrowed, 1, wider);
}

static double circle_radius(const Seam *seam, int circle) {
    double fraction = seam->circles == 1 ? 0 : (double)circle / (seam->circles - 1);
    return seam->zone.inner + (seam->zone.outer - seam->zone.inner) * fraction;
}

/* Adds an open arc to `parted`, in parts that each lie in one doorway or in none. */
static bool part_arc(Pool *pool, const Seam *seam, double radius, Arc arc, SideDoors *doors,
                     SeamSide *parted) {
    const Rim *rim = &doors->rim;
    if (rim->columns == 0 ||
        !annuli_meet(annulus_widened(rim->span, RIM_REACH), (Annulus){radius, radius}))
        return PUSH(pool, parted->open, arc) && PUSH(pool, doors->by_arc, NO_DOORWAY);
    double units = (double)seam->full_turn / rim->columns;
    size_t first = parted->open.count;
    for (int column = MAX((int)((double)arc.from / units) - 1, 0); arc.from < arc.to; column++) {
        int64_t end =
            column + 1 == rim->columns ? arc.to : MIN((int64_t)((column + 1) * units), arc.to);
        uint32_t door =
            fabs(rim->radii[column] - radius) <= RIM_REACH ? doors->by_column[column] : NO_DOORWAY;
        size_t count = parted->open.count;
        if (end <= arc.from)
            continue;
        if (count > first && doors->by_arc.items[count - 1] == door)
            parted->open.items[count - 1].to = end;
        else if (!PUSH(pool, parted->open, (Arc){arc.from, end}) ||
                 !PUSH(pool, doors->by_arc, door))
            return false;
        arc.from = end;
    }
    return true;
}

static bool part_side(Pool *pool, Doorways *doorways, int index, int side) {
    const Seam *seam = &doorways->maze->seams[index];
    SeamSide parted = {.doors = seam->sides[side].doors};
    for (int circle = 0; circle < seam->circles; circle++) {
        Arcs arcs = open_arcs(&seam->sides[side], circle);
        for (size_t i = 0; i < arcs.count; i++)
            if (!part_arc(pool, seam, circle_radius(seam, circle), arcs.items[i],
                          &doorways->sides[index][side], &parted))
                return false;
        if (!PUSH(pool, parted.ends, parted.open.count))
            return false;
    }
    doorways->seams[index].sides[side] = parted;
    return true;
}

bool doorways_find(Pool *pool, const Puzzle *puzzle, const Layers *layers, const Maze *maze,
                   Doorways *doorways) {
    int seams = maze->layer_count - 1;
    *doorways = (Doorways){.maze = maze, .sides = pool_alloc(pool, seams, sizeof *doorways->sides)};
    bool ok = doorways->sides &&
              (puzzle_is_exact(puzzle) || find_in_pictures(pool, puzzle, layers, doorways)) &&
              (doorways->seams = pool_copy(pool, doorways->maze->seams, seams, sizeof(Seam)));
    for (int i = 0; ok && i < SEAM_SIDES * seams; i++)
        ok = (puzzle_is_exact(puzzle) ? add_map_side : part_side)(pool, doorways, i / SEAM_SIDES,
                                                                  i % SEAM_SIDES);
    return ok;
}

static int against_arc(const void *key, const void *item) {
    int64_t at = *(const int64_t *)key;
    const Arc *arc = item;
    return (at >= arc->to) - (at < arc->from);
}

uint32_t doorway_at(const Doorways *doorways, int seam, int side, int circle, int64_t at) {
    const SeamSide *of = &doorways->seams[seam].sides[side];
    Arcs arcs = open_arcs(of, circle);
    const Arc *arc =
        arcs.count ? bsearch(&at, arcs.items, arcs.count, sizeof *arc, against_arc) : NULL;
    return arc ? doorways->sides[seam][side].by_arc.items[arc - of->open.items] : NO_DOORWAY;
}

bool doorway_leads_to(const Doorway *door, const Seam *seam, const Opening *opening) {
    Arc arc = opening->arc;
    double middle = (double)(arc.from + arc.to) / 2 / (double)seam->full_turn;
    double width = (double)(arc.to - arc.from) / (double)seam->full_turn;
    return fabs(remainder(middle - door->angle, 1)) < (width + door->width) / 2 - ANGLE_TOLERANCE;
}

uint32_t doorway_room(const Maze *maze, const Doorway *door, const bool *among) {
    const Seam *seam = &maze->seams[doorway_seam(door)];
    const SeamSide *of = &seam->sides[doorway_side(door)];
    for (size_t i = 0; i < of->doors.count; i++) {
        const Opening *opening = &of->doors.items[i];
        if ((!among || among[opening->room]) && doorway_leads_to(door, seam, opening))
            return opening->room;
    }
    return NO_NODE;
}
