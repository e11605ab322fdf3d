#include "author/generate/progression/add_keys.h"

#include "author/generate/progression/floor.h"

typedef struct {
    Pool *pool;
    Random *random;
    Puzzle *puzzle;
    const Schedule *schedule;
    Floor floor;
    int narrows[MAX_PLAN_GATES]; /* by gate: the one that it stands in */
    int *detours;                /* by spot: steps off the route and the ways to placed items */
    bool *trodden;               /* by spot: on the way to a placed item */
} Placer;

/* Whether a spot lies between two narrows; -1 stands for the start. */
static bool lies_between(const FloorSpot *spot, int after, int before) {
    return spot->behind > after && spot->behind <= before;
}

static bool has_room(const Placer *placer, int gate, int after, int before, SpotKind worst) {
    int64_t spare = 0;
    for (size_t i = 0; i < placer->floor.spots.count; i++) {
        const FloorSpot *spot = &placer->floor.spots.items[i];
        spare += spot->kind >= worst && lies_between(spot, after, before);
    }
    for (int item = 0; item < MAX_PLAN_ITEMS; item++)
        spare -= placer->schedule->stages[gate].copies[item];
    return spare >= 0;
}

/* Spreads the gates along the route, as evenly as leaves good enough spots for each one's items. */
static bool space_gates(Placer *placer, SpotKind worst) {
    int gates = placer->schedule->plan->gates;
    int narrows = (int)placer->floor.narrows.count;
    int latest[MAX_PLAN_GATES] = {0};
    for (int gate = gates - 1, at = narrows - 1; gate >= 0; gate--, at--) {
        while (gate + 1 < gates && at >= 0 &&
               !has_room(placer, gate + 1, at, latest[gate + 1], worst))
            at--;
        latest[gate] = at;
    }
    if (latest[0] < 0 || !has_room(placer, 0, -1, latest[0], worst))
        return false;
    for (int gate = 0, before = -1; gate < gates; gate++) {
        int even = (narrows * (2 * gate + 1) + random_below(placer->random, narrows)) / 2 / gates;
        int at = CLAMP(even, before + 1, latest[gate]);
        while (!has_room(placer, gate, before, at, worst))
            at++;
        placer->narrows[gate] = before = at;
    }
    return true;
}

/* The free spot that takes the longest detour, so that items go to different branches. */
static uint32_t best_spot(const Placer *placer, int gate) {
    const FloorSpot *spots = placer->floor.spots.items;
    int count = (int)placer->floor.spots.count;
    int after = gate == 0 ? -1 : placer->narrows[gate - 1];
    uint32_t best = 0;
    for (int i = 1, best_score = 0, ties = 0; i < count; i++) {
        bool known = spots[i].on_route || placer->trodden[i];
        placer->detours[i] = known ? 0 : placer->detours[spots[i].from] + 1;
        int score = (int)spots[i].kind * count + placer->detours[i];
        if (!lies_between(&spots[i], after, placer->narrows[gate]) || score < best_score)
            continue;
        ties = score > best_score ? 1 : ties + 1;
        best_score = score;
        if (random_below(placer->random, ties) == 0)
            best = i;
    }
    return best;
}

static Point write_letter(const Placer *placer, MapCell cell, char letter) {
    const Map *map = &placer->puzzle->rings[cell.ring].map;
    map->cells[cell.row * map->columns + cell.column] = letter;
    return (Point){cell.column, cell.row};
}

static bool place_item(const Placer *placer, int gate, uint32_t item) {
    FloorSpot *spots = placer->floor.spots.items;
    uint32_t best = best_spot(placer, gate);
    spots[best].kind = NO_SPOT;
    for (uint32_t at = best; at != 0; at = spots[at].from)
        placer->trodden[at] = true;
    char letter = (char)('a' + item);
    Key key = {.name = item,
               .power = placer->schedule->plan->items.items[item].power,
               .ring = spots[best].cell.ring,
               .letter = letter,
               .at = write_letter(placer, spots[best].cell, letter)};
    return PUSH(placer->pool, placer->puzzle->keys, key);
}

static bool place_stage(const Placer *placer, int index) {
    const Stage *stage = &placer->schedule->stages[index];
    for (uint32_t item = 0; item < MAX_PLAN_ITEMS; item++)
        for (uint32_t copy = 0; copy < stage->copies[item]; copy++)
            if (!place_item(placer, index, item))
                return false;
    MapCell cell = placer->floor.narrows.items[placer->narrows[index]];
    char letter = (char)('A' + index);
    Gate gate = {.label = pool_format(placer->pool, "gate %c", letter),
                 .challenge = stage->lock->challenge,
                 .ring = cell.ring,
                 .letter = letter,
                 .at = write_letter(placer, cell, letter)};
    return gate.label && PUSH(placer->pool, gate.needs, *stage->needs) &&
           PUSH(placer->pool, placer->puzzle->gates, gate);
}

bool add_keys_by_schedule(void *user, Pool *pool, Random *random, Design *design, bool *fits) {
    SCOPED Pool scratch = pool_scratch(pool);
    Placer placer = {.pool = pool, .random = random, .puzzle = &design->puzzle, .schedule = user};
    const Plan *plan = placer.schedule->plan;
    bool ok = floor_survey(&scratch, design, &placer.floor) &&
              (placer.detours = NEW(&scratch, int, placer.floor.spots.count)) &&
              (placer.trodden = NEW(&scratch, bool, placer.floor.spots.count));
    *fits = ok && (space_gates(&placer, SPOT_DEAD_END) || space_gates(&placer, SPOT_ASIDE) ||
                   space_gates(&placer, SPOT_ON_ROUTE));
    for (uint32_t item = 0; ok && *fits && item < plan->items.count; item++)
        ok = names_add(&design->puzzle.names, names_at(&plan->names, item)) != INTERN_NONE;
    for (int gate = 0; ok && *fits && gate < plan->gates; gate++)
        ok = place_stage(&placer, gate);
    return ok;
}
