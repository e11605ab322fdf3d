#include "web/engine/game.h"

#include "puzzles/art/shapes.h"

static bool fill_with(Game *game, const bool *open, Mask *reached) {
    return spot_fill(game->call->pool, game->fill, game->state, &game->walker, open, reached);
}

bool game_look_round(Game *game) {
    for (size_t i = 0; i < game->puzzle->gates.count; i++)
        game->open[i] =
            inventory_passes(game->puzzle, &game->inventory, &game->puzzle->gates.items[i]);
    return fill_with(game, game->open, &game->reached);
}

static double turn_of(const Game *game, const Layer *layer) {
    return layer_turn(game->puzzle, layer, layer_position(layer, game->state));
}

bool game_reached_of(const Game *game, const Spot *spot, Cells *cells) {
    Cells all = {0};
    *cells = (Cells){0};
    bool ok = spot_locate(game->call->pool, game->fill, game->state, spot, &all);
    for (size_t i = 0; ok && i < all.count; i++)
        ok = !mask_has(&game->reached, all.items[i].x, all.items[i].y) ||
             PUSH(game->call->pool, *cells, all.items[i]);
    return ok;
}

/* The floor nearest to a point of the board; x is negative if there is none. A walker who stood in
 * a seam would be buried by the next turn. */
static Cell standing_place(const Game *game, const Mask *floor, Point wish) {
    Point center = layers_center(game->layers);
    double seam = CLEAR + clearance_radius(game->puzzle->clearance), least = INFINITY;
    Cell best = {-1, -1};
    for (Scan scan = scan_mask(floor); scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            Point point = cell_center((Cell){x, scan.y});
            double cost = distance(wish, point), radius = distance(center, point);
            if (cost >= least)
                continue;
            Annulus band = game->layers->list.items[layers_at(game->layers, radius)].band;
            cost += radius < band.inner + seam || radius > band.outer - seam ? 16 * seam : 0;
            for (size_t i = 0; i < LENGTH(BESIDE); i++)
                cost += mask_has(floor, x + CLEAR * BESIDE[i].x, scan.y + CLEAR * BESIDE[i].y)
                            ? 0
                            : 2 * CLEAR;
            best = cost < least ? (Cell){x, scan.y} : best;
            least = MIN(least, cost);
        }
    return best;
}

static bool walk(Game *game, Cells ends) {
    Pool *pool = game->call->pool;
    Flood flood = {&game->reached, .side = flood_side(game->layers)};
    if (ends.count == 0 || ends.items[0].x < 0)
        return (game->refusal = "The walker cannot get there.");
    if (!game_reached_of(game, &game->walker, &flood.seeds) || !flood_explore(pool, &flood) ||
        !flood_path(pool, &flood, ends, &game->line))
        return false;
    Point center = layers_center(game->layers), end = cell_center(ends.items[0]);
    if (ends.count > 1 && game->line.count > 0)
        end = game->line.items[game->line.count - 1];
    for (size_t i = 0; i < game->line.count; i++)
        game->line.items[i] = point_minus(game->line.items[i], center);
    int number = layers_at(game->layers, distance(center, end));
    const Layer *layer = &game->layers->list.items[number];
    game->cell = cell_under(turned(end, center, -turn_of(game, layer), layer->center));
    game->walker = (Spot){.layer = number, .cells = {&game->cell, 1, 0}};
    return true;
}

static bool walk_to_spot(Game *game, const Spot *spot) {
    Cells ends;
    if (!game_reached_of(game, spot, &ends) || !walk(game, ends))
        return false;
    /* Turning a pixel back may miss it by one, and land in a wall. */
    if (!game->refusal && spot->cells.count == 1 && !spot->is_whole_border) {
        game->cell = spot->cells.items[0];
        game->walker.layer = spot->layer;
    }
    return true;
}

static bool walk_to_point(Game *game, Point offset) {
    Point wish = point_plus(layers_center(game->layers), offset);
    Cell place = standing_place(game, &game->reached, wish);
    double slack = MAX(game->layers->width, game->layers->height) / 25.0;
    return walk(game, (Cells){&place, distance(cell_center(place), wish) < slack, 0});
}

bool game_floor_behind(Game *game, size_t gate, Mask *added) {
    *added = (Mask){0};
    if (!inventory_can_open(game->puzzle, &game->inventory, &game->puzzle->gates.items[gate]))
        return true;
    game->open[gate] = true;
    bool ok = fill_with(game, game->open, added);
    game->open[gate] = false;
    if (ok)
        mask_remove(added, &game->reached);
    return ok;
}

Point game_badge_at(const Game *game, bool is_gate, size_t number) {
    const Badge *badge = game->tracer->drawing->badges.items;
    while (badge->is_gate != is_gate || badge->number != number)
        badge++;
    int ring = badge->ring;
    double turn = ring == BOARD ? 0 : ring_turn(&game->puzzle->rings[ring], game->state[ring]);
    return turned(badge->at, ORIGIN, turn, ORIGIN);
}

/* The walker pays by stepping in. */
static bool pay(Game *game, size_t gate) {
    Mask added;
    if (!game_floor_behind(game, gate, &added))
        return false;
    Cell place = standing_place(
        game, &added, point_plus(layers_center(game->layers), game_badge_at(game, true, gate)));
    if (place.x >= 0) {
        game->inventory.opened |= game->puzzle->gates.items[gate].bit;
        mask_add(&game->reached, &added);
    }
    return walk(game, (Cells){&place, 1, 0});
}

/* `number` is a move's; or a ring's, if that turns freely or the file lists no moves. A free ring
 * turns by hundredths of a degree. */
static void turn(Game *game, int number, int times, bool is_free) {
    const Puzzle *puzzle = game->puzzle;
    bool is_alone = is_free || !puzzle->controls.has_moves;
    number = CLAMP(number, 0, (is_alone ? puzzle->ring_count : puzzle->controls.move_count) - 1);
    Position next[MAX_RINGS];
    memcpy(next, game->state, sizeof next);
    if (!is_free && times < 0 && puzzle->controls.is_one_way)
        game->refusal = "Moves do not run backwards.";
    else if (is_free && !puzzle->rings[number].is_free)
        game->refusal = "That ring does not turn freely.";
    else if (is_alone ? !ring_step(&puzzle->rings[number], times, &next[number])
                      : !puzzle_move(puzzle, number, times, next))
        game->refusal = "A ring is at its stop.";
    if (game->refusal)
        return;
    memcpy(game->state, next, sizeof next);
    if (!puzzle->controls.rides) {
        game->walker = game->layers->start;
        game->inventory = (Inventory){0};
    }
}

bool game_act(Game *game, json_t *action) {
    const Puzzle *puzzle = game->puzzle;
    int number, times;
    Point at;
    if (json_unpack(action, "{si si}", "move", &number, "times", &times) == 0) {
        turn(game, number, times, false);
    } else if (json_unpack(action, "{si si}", "free", &number, "times", &times) == 0) {
        turn(game, number, times, true);
    } else if (json_unpack(action, "{s[FF]}", "walk", &at.x, &at.y) == 0) {
        return game_look_round(game) && walk_to_point(game, at);
    } else if (json_unpack(action, "{si}", "pay", &number) == 0) {
        return (size_t)number >= puzzle->gates.count ||
               (game_look_round(game) && pay(game, number));
    } else if (json_unpack(action, "{si}", "take", &number) == 0 &&
               (size_t)number < puzzle->keys.count) {
        if (!game_look_round(game) || !walk_to_spot(game, &game->layers->keys.items[number]))
            return false;
        if (!game->refusal)
            inventory_take(&game->inventory, number);
    } else if (json_object_get(action, "finish")) {
        bool ok = game_look_round(game) && walk_to_spot(game, &game->layers->goal);
        game->has_won = !game->refusal;
        return ok;
    }
    return true;
}
