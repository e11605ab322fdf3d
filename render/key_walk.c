#include "render/key_walk.h"

#include "puzzles/art/gate_pieces.h"

#define NO_KEY SIZE_MAX

typedef struct {
    Pool *pool;
    const Scene *scene;
    const Position *state;
    const FilledArea *filled;
    const Mask *shunned;
    Waypoints plan;

    const GatePiece *pieces; /* only where gates spend */
    size_t piece_count;
    Fill *fill; /* only where there are gates */

    const Spot *spot; /* where the walker stands */
    Cells cells;      /* the same in the picture */
    Inventory inventory;
    uint32_t *held;         /* by name, with those that are spent */
    bool opened[MAX_GATES]; /* by gate */
    Mask floor;             /* what it can reach with those gates open */
} KeyWalk;

/* Opens and shuts gates by the keys in hand. `*news` says whether any changed. */
static bool set_gates(KeyWalk *walk, bool *news) {
    const Puzzle *puzzle = walk->scene->puzzle;
    *news = !walk->floor.words;
    for (size_t gate = 0; gate < puzzle->gates.count; gate++) {
        bool passes = inventory_passes(puzzle, &walk->inventory, &puzzle->gates.items[gate]);
        *news |= walk->opened[gate] != passes;
        walk->opened[gate] = passes;
    }
    if (!*news)
        return true;
    pool_drop(walk->pool, walk->floor.words);
    return spot_fill(walk->pool, walk->fill, walk->state, walk->spot, walk->opened, &walk->floor);
}

static bool walk_begin(KeyWalk *walk) {
    const Scene *scene = walk->scene;
    walk->spot = &scene->layers->start;
    walk->cells = walk->filled->start;
    if (scene->puzzle->gates.count == 0) {
        walk->floor = walk->filled->reached;
        return true;
    }
    Layers parted = {0};
    if (!(walk->fill = scene_fill(walk->pool, scene)) ||
        (scene->puzzle->spending_gates > 0 &&
         !(walk->pieces = gates_part(walk->pool, scene->puzzle, scene->layers, &parted))))
        return false;
    walk->piece_count = parted.gates.count;
    bool news;
    return (walk->held = NEW(walk->pool, uint32_t, intern_count(&scene->puzzle->names))) &&
           set_gates(walk, &news);
}

static bool explore(Pool *pool, const KeyWalk *walk, const Mask *floor, Flood *flood) {
    *flood = (Flood){floor, walk->shunned, walk->cells, .side = flood_side(walk->scene->layers)};
    return flood_explore(pool, flood);
}

static void take(KeyWalk *walk, size_t key) {
    inventory_take(&walk->inventory, key);
    walk->held[walk->scene->puzzle->keys.items[key].name]++;
}

static const FloorPiece *piece_to_fetch(const KeyWalk *walk, const Flood *flood, size_t key) {
    return walk->held && !inventory_has_taken(&walk->inventory, key)
               ? flood_piece(flood, walk->filled->keys.items[key])
               : NULL;
}

static bool sees_goal(const KeyWalk *walk) {
    for (size_t i = 0; i < walk->filled->goal.count; i++)
        if (mask_has(&walk->floor, walk->filled->goal.items[i].x, walk->filled->goal.items[i].y))
            return true;
    return false;
}

/* The place in the plan of the next gate to pay for, or its end. */
static size_t next_payment(const KeyWalk *walk) {
    const Waypoint *points = walk->plan.items;
    size_t i = 0;
    while (i < walk->plan.count &&
           !(points[i].is_gate &&
             walk->scene->puzzle->gates.items[points[i].number].bit & ~walk->inventory.opened))
        i++;
    return i;
}

/* Walks onto the nearest piece of a gate and pays. The leg stays empty if it cannot. */
static bool try_gate(Pool *pool, KeyWalk *walk, size_t number, Polyline *leg) {
    const Gate *gate = &walk->scene->puzzle->gates.items[number];
    if (!inventory_can_open(walk->scene->puzzle, &walk->inventory, gate))
        return true;
    SCOPED Pool scratch = pool_scratch(pool);
    Cells middles = {0};
    LIST(const Spot *) spots = {0};
    for (const GatePiece *piece = walk->pieces; piece < walk->pieces + walk->piece_count; piece++)
        if (piece->gate == gate && piece->middle.cells.count > 0 &&
            !(PUSH(&scratch, spots, &piece->middle) &&
              spot_locate(walk->pool, walk->fill, walk->state, &piece->middle, &middles)))
            return false;
    bool opened[MAX_GATES];
    memcpy(opened, walk->opened, sizeof opened);
    opened[number] = true;
    Mask floor;
    Flood flood;
    Polyline found;
    if (!spot_fill(&scratch, walk->fill, walk->state, walk->spot, opened, &floor) ||
        !explore(&scratch, walk, &floor, &flood) || !flood_path(&scratch, &flood, middles, &found))
        return false;
    for (size_t i = 0; found.count > 0 && i < spots.count; i++)
        if (distance(cell_center(middles.items[i]), found.items[found.count - 1]) < 1) {
            walk->spot = spots.items[i];
            walk->cells = (Cells){&middles.items[i], 1, 0};
            walk->inventory.opened |= gate->bit;
        }
    return !(walk->inventory.opened & gate->bit) || APPEND(pool, *leg, found);
}

static bool pay_next(Pool *pool, KeyWalk *walk, Polyline *leg) {
    size_t planned = next_payment(walk);
    if (planned < walk->plan.count)
        return try_gate(pool, walk, walk->plan.items[planned].number, leg);
    bool ok = true, is_barred = !sees_goal(walk);
    for (size_t gate = 0;
         ok && is_barred && leg->count == 0 && gate < walk->scene->puzzle->gates.count; gate++)
        if (!walk->filled->solved || walk->filled->opened[gate])
            ok = try_gate(pool, walk, gate, leg);
    return ok;
}

static bool is_lacking(const KeyWalk *walk, uint32_t name) {
    const Puzzle *puzzle = walk->scene->puzzle;
    if (puzzle->spending_gates > 0)
        return item_is_asked_for(puzzle, name);
    for (size_t gate = 0; gate < puzzle->gates.count; gate++) {
        const Requirement *needs = &puzzle->gates.items[gate].needs;
        for (size_t i = 0; !walk->opened[gate] && i < needs->count; i++)
            for (size_t j = 0; j < needs->items[i].count; j++) {
                Term term = needs->items[i].items[j];
                if (term.name == name && term.count > walk->held[name])
                    return true;
            }
    }
    return false;
}

static size_t next_key(const KeyWalk *walk, const Flood *flood) {
    const Waypoint *points = walk->plan.items;
    size_t payment = next_payment(walk);
    for (size_t i = 0; i < payment; i++)
        if (!points[i].is_gate && piece_to_fetch(walk, flood, points[i].number))
            return points[i].number;
    if (payment < walk->plan.count || sees_goal(walk))
        return NO_KEY;
    size_t best = NO_KEY;
    const FloorPiece *nearest = NULL;
    for (size_t key = 0; key < walk->filled->keys.count; key++) {
        const FloorPiece *piece = piece_to_fetch(walk, flood, key);
        if (piece && (!nearest || piece < nearest) &&
            is_lacking(walk, walk->scene->puzzle->keys.items[key].name)) {
            nearest = piece;
            best = key;
        }
    }
    return best;
}

/* To the next key, gate to pay for, or the goal. The line is emptied if there is none. */
static bool add_leg(KeyWalk *walk, Polyline *line, bool *is_last) {
    SCOPED Pool scratch = pool_scratch(walk->pool);
    Flood flood;
    Polyline leg = {0};
    if (!explore(&scratch, walk, &walk->floor, &flood))
        return false;
    size_t key = next_key(walk, &flood);
    if (key != NO_KEY) {
        take(walk, key);
        walk->spot = &walk->scene->layers->keys.items[key];
        walk->cells = (Cells){&walk->filled->keys.items[key], 1, 0};
    } else if (!pay_next(&scratch, walk, &leg)) {
        return false;
    }
    *is_last = key == NO_KEY && leg.count == 0;
    if (leg.count == 0 &&
        !flood_path(&scratch, &flood, *is_last ? walk->filled->goal : walk->cells, &leg))
        return false;
    if (leg.count == 0)
        line->count = 0;
    return APPEND(walk->pool, *line, leg);
}

bool key_walk_line(Pool *pool, const Scene *scene, const Position *state, const FilledArea *filled,
                   const Mask *shunned, Waypoints plan, Polyline *line) {
    KeyWalk walk = {pool, scene, state, filled, shunned, .plan = plan};
    *line = (Polyline){0};
    bool news, is_last, ok = walk_begin(&walk);
    while (ok && (ok = add_leg(&walk, line, &is_last)) && !is_last)
        ok = set_gates(&walk, &news);
    return ok;
}

bool key_walk_order(Pool *pool, const Scene *scene, const Position *state, const FilledArea *filled,
                    Waypoints plan, FloodOrder *order) {
    *order = (FloodOrder){0};
    Flood *flood = &order->flood;
    KeyWalk *walk =
        pool_copy(pool, &(KeyWalk){pool, scene, state, filled, .plan = plan}, 1, sizeof *walk);
    if (!walk || !walk_begin(walk) || !PUSH(pool, order->stages, (FloodStage){0}) ||
        !explore(pool, walk, &walk->floor, flood))
        return false;
    for (bool news = scene->puzzle->gates.count > 0; news;) {
        for (size_t key = 0; key < filled->keys.count; key++)
            if (piece_to_fetch(walk, flood, key))
                take(walk, key);
        Polyline leg = {0};
        if (!set_gates(walk, &news) ||
            (!news && !(pay_next(pool, walk, &leg) && set_gates(walk, &news))) ||
            !PUSH(pool, order->stages, (FloodStage){flood_steps(flood), walk->inventory}) ||
            (news && !flood_explore_on(pool, flood)))
            return false;
    }
    return true;
}

void flood_order_gates(const Puzzle *puzzle, const FloodOrder *order, double steps, bool *opened) {
    const FloodStage *stage = &order->stages.items[order->stages.count - 1];
    while (stage->steps > steps)
        stage--;
    for (size_t gate = 0; gate < puzzle->gates.count; gate++)
        opened[gate] = inventory_passes(puzzle, &stage->inventory, &puzzle->gates.items[gate]);
}

void key_walk_spend(const Puzzle *puzzle, const FloodOrder *order, Waypoints plan,
                    FilledArea *filled) {
    const Flood *flood = &order->flood;
    Mask *reached = &filled->reached;
    memset(reached->words, 0, (size_t)reached->height * reached->stride * sizeof *reached->words);
    for (size_t i = 0; i < flood->pieces.count; i++)
        flood_mark(flood, &flood->pieces.items[i], reached);
    flood_order_gates(puzzle, order, INFINITY, filled->opened);
    for (size_t i = 0; i < plan.count; i++)
        if (plan.items[i].is_gate)
            filled->opened[plan.items[i].number] = true;
}
