/* A widest-path search along the medial axis of the floor. Each corner of a grid has a nearest wall
 * pixel. Whoever crosses the side between two corners passes between their two pixels, so the
 * distance between those is the width there. It is small unless the side lies across the middle of
 * a corridor, and so the search looks at little of the floor. Each layer is asked in its own frame:
 * no wall is resampled. */
#include "verifier/routes/bottleneck.h"

#include <string.h>

/* A grid shows widths of SURE_SIDES times its spacing or more to within a pixel, and no wall leaks
 * at such widths. Narrower ways take a finer grid. */
enum { COARSEST = 8, SURE_SIDES = 3, LEVELS_PER_PIXEL = 2, LEVELS = 1024 };
/* Between the centres of the pixels on either side of one pixel of floor. */
#define LEAST_WIDTH 1.99

/* All points are in board pixels from the maze's centre. */
static const Point MIDDLE = {0.5, 0.5}; /* of a cell */
/* Clockwise: side i of a cell runs from corner i to the next, and has cell i beyond it. */
static const Cell CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
static const Cell BEYOND[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct {
    const Layer *layer;
    int index; /* in Layers; a gate has its host's */
    double turn;
    Point across;      /* where its x axis points */
    Run columns, rows; /* the part of its mask that counts */

    Point middle; /* of a circle that holds its walls; only a gate's is small */
    double radius;

    Mask has_wall; /* x is a row of the walls, and y one of that row's words */
} TurnedLayer;

typedef struct {
    Point at;
    int layer;
} WallPixel;

/* The medial axis bulges into doors that a way only passes by. So a door that is not the route's
 * may be crossed, one on each side of a seam, if it is soon crossed back. */
typedef struct {
    uint32_t doors[SEAM_SIDES]; /* + 1, or 0 */
    bool is_lost;               /* it crossed a second on one side */
    bool outwards;
    Point at;      /* where it crossed the first */
    double length; /* how far from there it may go */
} Bulge;

/* The head of a way. */
typedef struct {
    Cell cell;
    Bulge bulge;
    int entry;         /* the side that it came in by */
    WallPixel ends[2]; /* nearest to that side's corners */
    size_t door;
    Bottleneck narrowest;
} Head;

typedef struct {
    Pool *pool;
    const Router *router;
    const Layers *layers;
    LIST(TurnedLayer) all;   /* the layers in order, and then the gates */
    LIST(TurnedLayer) walls; /* the same, less the gates that are open */
    double most;             /* the way is known to be no wider */
    /* Bare floor in the middle and outside is cut down by two more walls, since it is slow to cross
     * and holds no gap. These are their radii. */
    Annulus bounds;
    int spacing;
    LIST(Head) heads[LEVELS]; /* by the width of their ways */
    Intern seen;
} Search;

/* Looks at the words that have any wall, as far as could beat `nearest`. */
static void look_nearer(const TurnedLayer *turned, Point point, WallPixel *nearest) {
    const Layer *layer = turned->layer;
    Point axis = turned->across;
    /* From the middle of the mask's first pixel. */
    double x = layer->center.x - 0.5 + point.x * axis.x + point.y * axis.y;
    double y = layer->center.y - 0.5 - point.x * axis.y + point.y * axis.x;
    double reach = distance(point, nearest->at), least = reach * reach;
    if (y + reach < turned->rows.from || y - reach > turned->rows.to)
        return;
    int from = (int)MAX(x - reach, turned->columns.from);
    int to = (int)MIN(x + reach + 1, turned->columns.to);
    for (int word = from / 64; word * 64 < to; word++) {
        uint64_t leftwards = run_bits((Run){from, MIN((int)x + 1, to)}, word);
        uint64_t rightwards = run_bits((Run){from, to}, word) & ~leftwards;
        double start = word * 64 - x, aside = MAX(MAX(start, -63 - start), 0);
        double height = sqrt(MAX(least - aside * aside, 0));
        Run rows = {(int)MAX(y - height, turned->rows.from),
                    (int)MIN(y + height + 1, turned->rows.to)};
        for (int group = rows.from / 64; group * 64 < rows.to; group++)
            for (uint64_t used = mask_row(&turned->has_wall, word)[group] & run_bits(rows, group);
                 used; used &= used - 1) {
                int row = group * 64 + __builtin_ctzll(used);
                uint64_t bits = mask_row(&layer->walls, row)[word];
                double left =
                    bits & leftwards ? start + 63 - __builtin_clzll(bits & leftwards) : -INFINITY;
                double right =
                    bits & rightwards ? start + __builtin_ctzll(bits & rightwards) : INFINITY;
                Point way = {-left < right ? left : right, row - y};
                if (way.x * way.x + way.y * way.y < least) {
                    least = way.x * way.x + way.y * way.y;
                    *nearest = (WallPixel){{point.x + way.x * axis.x - way.y * axis.y,
                                            point.y + way.x * axis.y + way.y * axis.x},
                                           turned->index};
                }
            }
    }
}

/* `known` is any wall pixel; the nearer, the quicker. */
static WallPixel nearest_wall(const Search *search, Point point, WallPixel known) {
    /* A corner must get the same answer from each of its cells, so a nudge breaks ties. */
    point = (Point){point.x + 1e-4 * M_SQRT2, point.y + 1e-4 * M_E};
    double radius = distance(ORIGIN, point);
    double bound = radius - search->bounds.inner < search->bounds.outer - radius
                       ? search->bounds.inner
                       : search->bounds.outer;
    if (fabs(bound - radius) < distance(point, known.at))
        known.at = polar(ORIGIN, bound, angle_of(ORIGIN, point));
    double reach = distance(point, known.at);
    Annulus within = annulus_widened((Annulus){radius, radius}, reach);
    for (size_t i = 0; i < search->walls.count; i++) {
        const TurnedLayer *turned = &search->walls.items[i];
        Point away = point_minus(point, turned->middle);
        if (away.x * away.x + away.y * away.y >=
                (reach + turned->radius) * (reach + turned->radius) ||
            !annuli_meet(turned->layer->reach, within))
            continue;
        look_nearer(turned, point, &known);
        reach = distance(point, known.at);
    }
    return known;
}

static Point grid_point(const Search *search, Cell cell, Point offset) {
    return (Point){(cell.x + offset.x) * search->spacing, (cell.y + offset.y) * search->spacing};
}

static WallPixel corner_wall(const Search *search, Cell cell, int corner, WallPixel known) {
    return nearest_wall(
        search, grid_point(search, cell, (Point){CORNERS[corner].x, CORNERS[corner].y}), known);
}

static bool is_off_board(const Search *search, Point point) {
    Point center = layers_last(search->layers)->center;
    double x = point.x + center.x - LAYER_MARGIN, y = point.y + center.y - LAYER_MARGIN;
    return MIN(MIN(x, search->layers->width - x), MIN(y, search->layers->height - y)) <
           -search->spacing;
}

static bool is_bulging(const Bulge *bulge) {
    return bulge->doors[INNER_SIDE] || bulge->doors[OUTER_SIDE];
}

static void cross_other_door(const Search *search, uint32_t number, Point at, bool outwards,
                             Bulge *bulge) {
    const Doorway *door = &search->router->doorways.list.items[number];
    if (!is_bulging(bulge))
        *bulge =
            (Bulge){{0},
                    bulge->is_lost,
                    outwards,
                    at,
                    door->width * FULL_TURN * door->radius + search->most + 2 * search->spacing};
    uint32_t *crossed = &bulge->doors[doorway_side(door)];
    bulge->is_lost |= *crossed && *crossed != number + 1;
    *crossed = *crossed ? 0 : number + 1;
}

/* Notes the doors that a step crosses. */
static void cross_doors(const Search *search, Point from, Point to, Head *head) {
    const Doorways *doorways = &search->router->doorways;
    const DoorNumbers *route = &search->router->route;
    double radius = distance(ORIGIN, to);
    for (int i = 0; i < SEAM_SIDES * (doorways->maze->layer_count - 1); i++) {
        const SideDoors *doors = &doorways->sides[i / SEAM_SIDES][i % SEAM_SIDES];
        const Rim *rim = &doors->rim;
        if (rim->columns == 0 || !annuli_meet(annulus_widened(rim->span, 2 * search->spacing),
                                              (Annulus){radius, radius}))
            continue;
        double turn = search->walls.items[(i + 1) / SEAM_SIDES].turn;
        int before = rim_column(rim, angle_of(ORIGIN, from) - turn);
        int after = rim_column(rim, angle_of(ORIGIN, to) - turn);
        uint32_t door = MIN(doors->by_column[before], doors->by_column[after]);
        if (door == NO_DOORWAY ||
            (distance(ORIGIN, from) < rim->radii[before]) == (radius < rim->radii[after]))
            continue;
        size_t place = 0;
        while (place < route->count && route->items[place] != door)
            place++;
        if (place < route->count)
            head->door = place;
        else
            cross_other_door(search, door, polar(ORIGIN, rim->radii[after], angle_of(ORIGIN, to)),
                             radius >= rim->radii[after], &head->bulge);
    }
}

/* In a bulge, a nearest wall is still on the near side of the door. */
static bool may_be_at(const Bulge *bulge, Point point, WallPixel wall) {
    double beyond = distance(ORIGIN, wall.at) - distance(ORIGIN, bulge->at);
    return !bulge->is_lost && (!is_bulging(bulge) || ((bulge->outwards ? beyond : -beyond) < -1 &&
                                                      distance(point, bulge->at) < bulge->length));
}

/* Backs away from the walls in steps of `stride`, to a grid point on or beside the medial axis.
 * That passes no gap, so a start that was put near a wall makes none. */
static Point climb(const Search *search, Point from, int stride, Head *head) {
    Point at = {stride * round(from.x / stride), stride * round(from.y / stride)};
    cross_doors(search, from, at, head);
    head->ends[0] = nearest_wall(search, at, head->ends[0]);
    for (int way = 0, tried = 0; tried < 8 && !is_off_board(search, at);) {
        Point heading = polar(ORIGIN, 1, way / 8.0);
        Point to = {at.x + stride * round(heading.x), at.y + stride * round(heading.y)};
        Head moved = *head;
        moved.ends[0] = nearest_wall(search, to, head->ends[0]);
        cross_doors(search, at, to, &moved);
        if (distance(to, moved.ends[0].at) > distance(at, head->ends[0].at) + 1e-6 &&
            may_be_at(&moved.bulge, to, moved.ends[0])) {
            at = to;
            *head = moved;
            tried = 0;
        } else {
            way++;
            tried++;
        }
    }
    return at;
}

/* A head whose cell is the corner of the grid that stands for a spot. */
static Head head_at(const Search *search, const Spot *spot, size_t door) {
    Point at =
        turned(cell_center(spot->cells.items[0]), search->layers->list.items[spot->layer].center,
               search->walls.items[spot->layer].turn, ORIGIN);
    if (distance(ORIGIN, at) < search->bounds.inner + search->most)
        at = polar(ORIGIN, search->bounds.inner + search->most, angle_of(ORIGIN, at));
    Head head = {.ends = {{{1e9, 0}, spot->layer}}, .door = door, .narrowest.width = INFINITY};
    at = climb(search, climb(search, at, 1, &head), search->spacing, &head);
    head.cell = (Cell){(int)at.x / search->spacing, (int)at.y / search->spacing};
    return head;
}

/* Seen from afar, neighbouring bumps of one wall look like the jambs of a door. So the width
 * between two pixels is taken as no more than the room between them. It need not be exact above
 * `enough`. */
static double width_between(const Search *search, WallPixel a, WallPixel b, double enough) {
    double length = distance(a.at, b.at), width = 0;
    /* From the middle outwards, every half pixel. */
    for (int i = 0; i < 2 * length && width < MIN(length, enough); i++) {
        double part = 0.5 + (i % 2 ? -i - 1 : i) / (4 * length);
        Point at = {a.at.x + (b.at.x - a.at.x) * part, a.at.y + (b.at.y - a.at.y) * part};
        width = MAX(width, 2 * distance(at, nearest_wall(search, at, a).at) + 0.5);
    }
    return width < MIN(length, enough) ? width : length;
}

/* Steps out of a cell, given the walls nearest to its corners. */
static bool leave(Search *search, Head head, const WallPixel *walls, int side) {
    WallPixel a = walls[side], b = walls[(side + 1) % 4];
    double least = search->spacing > 1 ? SURE_SIDES * search->spacing : LEAST_WIDTH;
    double width = distance(a.at, b.at);
    if (width >= least && width < distance(grid_point(search, head.cell, MIDDLE), a.at) &&
        width != distance(head.ends[0].at, head.ends[1].at))
        width = width_between(search, a, b, head.narrowest.width);
    if (width < least)
        return true;
    Point from = grid_point(search, head.cell, MIDDLE);
    head.cell = (Cell){head.cell.x + BEYOND[side].x, head.cell.y + BEYOND[side].y};
    head.entry = (side + 2) % 4;
    head.ends[0] = b;
    head.ends[1] = a;
    Point to = grid_point(search, head.cell, MIDDLE);
    cross_doors(search, from, to, &head);
    if (!may_be_at(&head.bulge, to, a) && !may_be_at(&head.bulge, to, b))
        return true;
    if (width < head.narrowest.width)
        head.narrowest =
            (Bottleneck){width, true, head.door, {MIN(a.layer, b.layer), MAX(a.layer, b.layer)}};
    int level = (int)MIN(MIN(head.narrowest.width, search->most) * LEVELS_PER_PIXEL, LEVELS - 1);
    return PUSH(search->pool, search->heads[level], head);
}

static bool explore(Search *search, Head head) {
    const uint32_t key[] = {head.cell.x, head.cell.y, head.bulge.doors[0], head.bulge.doors[1]};
    size_t seen = intern_count(&search->seen);
    uint32_t id = intern_add(&search->seen, key, sizeof key);
    if (id != seen)
        return id != INTERN_NONE;
    WallPixel walls[4];
    for (int i = 0; i < 4; i++) {
        int corner = (head.entry + i) % 4;
        walls[corner] =
            i < 2 ? head.ends[i] : corner_wall(search, head.cell, corner, head.ends[3 - i]);
    }
    bool ok = true;
    for (int i = 1; ok && i < 4; i++)
        ok = leave(search, head, walls, (head.entry + i) % 4);
    return ok;
}

/* Puts a head in each of the cells round a corner. */
static bool begin(Search *search, Head corner) {
    intern_clear(&search->seen);
    for (int level = 0; level < LEVELS; level++)
        search->heads[level].count = 0;
    bool ok = true;
    for (int i = 0; ok && i < 4; i++) {
        Head head = corner;
        head.cell = (Cell){corner.cell.x - CORNERS[i].x, corner.cell.y - CORNERS[i].y};
        head.entry = i;
        head.ends[1] = corner_wall(search, head.cell, (i + 1) % 4, head.ends[0]);
        cross_doors(search, grid_point(search, corner.cell, ORIGIN),
                    grid_point(search, head.cell, MIDDLE), &head);
        ok = PUSH(search->pool, search->heads[LEVELS - 1], head);
    }
    return ok;
}

/* A NULL `end` is the outside. */
static bool has_arrived(const Search *search, Head head, const Head *end) {
    Point at = grid_point(search, head.cell, MIDDLE);
    if (!end)
        return !is_bulging(&head.bulge) && is_off_board(search, at);
    Point corner = grid_point(search, end->cell, ORIGIN);
    if (distance(at, corner) > search->spacing)
        return false;
    cross_doors(search, at, corner, &head);
    return memcmp(head.bulge.doors, end->bulge.doors, sizeof head.bulge.doors) == 0;
}

/* Leaves `found` alone if there is no way on this grid. A NULL `to` is the outside. */
static bool search_grid(Search *search, const Spot *from, const Spot *to, Bottleneck *found) {
    Head end = to ? head_at(search, to, 0) : (Head){0};
    bool ok = begin(search, head_at(search, from, found->door));
    for (int level = LEVELS - 1; ok && level >= 0; level--)
        while (ok && search->heads[level].count > 0) {
            Head head = search->heads[level].items[--search->heads[level].count];
            if (has_arrived(search, head, to ? &end : NULL)) {
                *found = head.narrowest;
                return true;
            }
            ok = explore(search, head);
        }
    return ok;
}

static void fit_circle(TurnedLayer *fitted) {
    const Layer *layer = fitted->layer;
    Box box = mask_box(&layer->walls);
    Point middle = midpoint(box.least, box.most);
    fitted->radius = mask_extent(&layer->walls, middle).outer + 1;
    fitted->middle = turned(middle, layer->center, fitted->turn, ORIGIN);
}

static bool add_layer(Search *search, const Layer *layer, int index, const Position *state) {
    const Mask *walls = &layer->walls;
    double turn = layer_turn(&search->router->handle->puzzle, layer, layer_position(layer, state));
    TurnedLayer turned = {layer,
                          index,
                          turn,
                          polar(ORIGIN, 1, turn + 0.25),
                          .columns = {walls->width, 0},
                          .rows = {walls->height, 0},
                          .radius = INFINITY};
    if (!mask_new(search->pool, walls->height, walls->stride, &turned.has_wall))
        return false;
    for (int y = 0; y < walls->height; y++)
        for (int word = 0; word < walls->stride; word++) {
            if (!mask_row(walls, y)[word])
                continue;
            mask_set(&turned.has_wall, y, word);
            turned.columns =
                (Run){MIN(turned.columns.from, word * 64), MAX(turned.columns.to, word * 64 + 64)};
            turned.rows = (Run){MIN(turned.rows.from, y), y + 1};
        }
    return PUSH(search->pool, search->all, turned);
}

static bool turn_layers(Search *search, const Position *state) {
    const Layers *layers = search->layers;
    bool ok = true;
    for (int i = 0; ok && i < (int)layers->list.count; i++)
        ok = add_layer(search, &layers->list.items[i], i, state);
    for (size_t i = 0; ok && i < layers->gates.count; i++)
        if ((ok = add_layer(search, &layers->gates.items[i].layer, layers->gates.items[i].host,
                            state)))
            fit_circle(&search->all.items[search->all.count - 1]);
    return ok && (search->walls.items = NEW(search->pool, TurnedLayer, search->all.count));
}

/* `held` says how many items there are of each name. */
static void list_walls(Search *search, const uint32_t *held) {
    const Gate *gates = search->router->handle->puzzle.gates.items;
    size_t layers = search->layers->list.count;
    search->walls.count = 0;
    for (size_t i = 0; i < search->all.count; i++)
        if (i < layers || !requirement_holds(&gates[i - layers].needs, held))
            search->walls.items[search->walls.count++] = search->all.items[i];
}

/* The frame round the board is no wall where the floor is endless, or the way ends at it. */
static void remove_frame(Search *search) {
    const Layers *layers = search->layers;
    TurnedLayer *board = &search->walls.items[layers->list.count - 1];
    int frame = LAYER_MARGIN + (int)clearance_radius(search->router->handle->puzzle.clearance);
    board->columns = (Run){frame, layers->width + 2 * LAYER_MARGIN - frame};
    board->rows = (Run){frame, layers->height + 2 * LAYER_MARGIN - frame};
    search->bounds.outer = hypot(layers->width, layers->height) + search->most;
}

/* From the start or a key to the next key or the goal. */
static bool search_leg(Search *search, const Spot *from, const Spot *to, Bottleneck *found) {
    const Puzzle *puzzle = &search->router->handle->puzzle;
    const Layers *layers = search->layers;
    bool from_outside = from == &layers->start && puzzle->start.kind == PLACE_OUTSIDE;
    bool to_outside = to == &layers->goal && puzzle->goal.kind == PLACE_OUTSIDE;
    search->bounds = EMPTY_ANNULUS;
    for (size_t i = 0; i < search->walls.count; i++)
        search->bounds = annulus_spanning(search->bounds, search->walls.items[i].layer->reach);
    double island = search->bounds.inner - 2 * search->most;
    search->bounds = (Annulus){island > search->most ? island : -INFINITY, INFINITY};
    if (from_outside || to_outside || !puzzle->board.path)
        remove_frame(search);
    bool ok = true;
    for (search->spacing = COARSEST; ok && search->spacing > 0 && found->width < LEAST_WIDTH;
         search->spacing /= 2)
        ok = (search->spacing > 1 && SURE_SIDES * search->spacing > search->most) ||
             search_grid(search, from_outside ? to : from, from_outside || to_outside ? NULL : to,
                         found);
    return ok;
}

bool bottleneck_find(const Router *router, const Position *state, double most,
                     Bottleneck *bottleneck) {
    SCOPED Pool scratch = pool_scratch(router->pool);
    const Layers *layers = &router->handle->layers;
    const Puzzle *puzzle = &router->handle->puzzle;
    const Waypoints *points = &router->waypoints;
    Search search = {
        .pool = &scratch, .router = router, .layers = layers, .most = most, .seen.pool = &scratch};
    *bottleneck = (Bottleneck){.width = INFINITY};
    const Spot *from = &layers->start;
    size_t doors = 0; /* before it */
    uint32_t *held = NEW(&scratch, uint32_t, intern_count(&puzzle->names));
    bool ok = held && turn_layers(&search, state);
    for (size_t i = 0; ok && i <= points->count; i++) {
        bool last = i == points->count;
        if (!last && points->items[i].is_gate)
            continue;
        const Spot *to = last ? &layers->goal : &layers->keys.items[points->items[i].number];
        /* A way from outside is followed backwards. */
        if (from == &layers->start && puzzle->start.kind == PLACE_OUTSIDE)
            doors = last ? router->route.count : points->items[i].doors;
        Bottleneck leg = {.width = 1.5, .door = MAX(doors, 1) - 1};
        list_walls(&search, held);
        ok = search_leg(&search, from, to, &leg);
        *bottleneck = leg.width < bottleneck->width ? leg : *bottleneck;
        from = to;
        if (!last) {
            doors = points->items[i].doors;
            held[puzzle->keys.items[points->items[i].number].name]++;
        }
    }
    /* Pixel centres lie half a pixel inside each wall. Thickening moved a wall by whole
     * pixels along the axes, and by a little less than its radius aslant. */
    double clearance = puzzle->clearance, radius = clearance_radius(clearance);
    double thickening = radius < 1 ? 0 : floor(radius) + radius - 0.4;
    bottleneck->width = MAX(bottleneck->width - 1 + thickening, MAX(clearance, 1));
    return ok;
}
