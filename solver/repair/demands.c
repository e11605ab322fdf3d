#include "solver/repair/demands.h"

typedef struct {
    DemandSearch *search;
    Pool *scratch;
    DoorNumbers walls, barred_order;
    /* By door. One is barred once its branch is done, and harmful with the walls so far. */
    bool *closed, *barred, *harmful, *claimed;
    double *worth;
    LIST(const Demand *) unmet;
    LIST(DoorNumbers) harmless;
    bool improved;
} Brancher;

static bool doors_copy(Pool *pool, const DoorNumbers *doors, DoorNumbers *copy) {
    *copy = (DoorNumbers){pool_copy(pool, doors->items, doors->count, sizeof *doors->items),
                          doors->count, doors->count};
    return copy->items;
}

bool demand_add(DemandSearch *search, const DoorNumbers *given, const DoorNumbers *doors) {
    Demand demand;
    return doors_copy(search->pool, given, &demand.given) &&
           doors_copy(search->pool, doors, &demand.doors) &&
           PUSH(search->pool, search->demands, demand);
}

static bool may_go_on(const DemandSearch *search) {
    return search->judgements > 0 && search->steps > 0;
}

static bool judge(Brancher *brancher, const DoorNumbers *walls, Judgement *judgement) {
    DemandSearch *search = brancher->search;
    DoorNumbers kept;
    search->judgements--;
    return search->judge(search->user, walls, judgement) &&
           (*judgement == WALLS_DO_HARM || (doors_copy(brancher->scratch, walls, &kept) &&
                                            PUSH(brancher->scratch, brancher->harmless, kept)));
}

static bool does_harm(Brancher *brancher, const DoorNumbers *walls, bool *harms) {
    Judgement judgement = WALLS_PASS;
    bool is_known = walls->count == 0;
    for (size_t i = 0; !is_known && i < brancher->harmless.count; i++) {
        size_t within = 0;
        while (within < walls->count &&
               route_takes(&brancher->harmless.items[i], walls->items[within]))
            within++;
        is_known = within == walls->count;
    }
    bool ok = is_known || judge(brancher, walls, &judgement);
    *harms = judgement == WALLS_DO_HARM;
    return ok;
}

/* Forbids just those of the walls that do the harm. Each is found by bisection: it ends the
 * shortest run of the others that does harm with the culprits so far. */
static bool forbid_culprits(Brancher *brancher) {
    SCOPED Pool scratch = pool_scratch(brancher->scratch);
    const uint32_t *suspects = brancher->walls.items;
    DoorNumbers tried = {.items = NEW(&scratch, uint32_t, brancher->walls.count)};
    size_t culprits = 0;
    if (!tried.items)
        return false;
    for (size_t enough = brancher->walls.count; enough > 0;) {
        memcpy(tried.items + culprits, suspects, enough * sizeof *suspects);
        /* Mostly the last wall is to blame, and it alone. */
        for (size_t least = 0, run = culprits ? 0 : enough - 1; least < enough;
             run = (least + enough) / 2) {
            bool harms;
            tried.count = culprits + run;
            if (!does_harm(brancher, &tried, &harms))
                return false;
            least = harms ? least : run + 1;
            enough = harms ? run : enough;
        }
        if (enough > 0)
            tried.items[culprits++] = suspects[--enough];
    }
    tried.count = culprits;
    return demand_add(brancher->search, &tried, &(DoorNumbers){0});
}

static size_t count_closed(const Brancher *brancher, const DoorNumbers *doors) {
    size_t closed = 0;
    for (size_t i = 0; i < doors->count; i++)
        closed += brancher->closed[doors->items[i]];
    brancher->search->steps -= (int64_t)doors->count;
    return closed;
}

static bool list_unmet(Brancher *brancher) {
    const DemandSearch *search = brancher->search;
    memset(brancher->harmful, 0, search->door_count * sizeof(bool));
    brancher->unmet.count = 0;
    for (size_t i = 0; i < search->demands.count; i++) {
        const Demand *demand = &search->demands.items[i];
        size_t lacking = demand->given.count - count_closed(brancher, &demand->given);
        if (lacking == 0 && count_closed(brancher, &demand->doors) == 0 &&
            !PUSH(brancher->scratch, brancher->unmet, demand))
            return false;
        for (size_t j = 0; lacking == 1 && demand->doors.count == 0 && j < demand->given.count; j++)
            brancher->harmful[demand->given.items[j]] = true;
    }
    return true;
}

static bool is_choice(const Brancher *brancher, uint32_t door) {
    return !brancher->barred[door] && !brancher->harmful[door];
}

/* Of the unmet demand with the fewest choices, the door that does most for the others; NO_DOORWAY
 * if it has none. Demands that share no choice need a wall each, which gives `*least_more`. */
static uint32_t choose_door(Brancher *brancher, size_t *least_more) {
    const DoorNumbers *tightest = NULL;
    size_t fewest = SIZE_MAX;
    memset(brancher->claimed, 0, brancher->search->door_count * sizeof(bool));
    memset(brancher->worth, 0, brancher->search->door_count * sizeof(double));
    for (size_t i = 0; i < brancher->unmet.count; i++) {
        const DoorNumbers *doors = &brancher->unmet.items[i]->doors;
        size_t choices = 0;
        bool is_apart = true;
        for (size_t j = 0; j < doors->count; j++)
            if (is_choice(brancher, doors->items[j])) {
                choices++;
                is_apart &= !brancher->claimed[doors->items[j]];
            }
        for (size_t j = 0; choices > 0 && j < doors->count; j++) {
            brancher->worth[doors->items[j]] += 1.0 / (double)choices;
            brancher->claimed[doors->items[j]] |= is_apart;
        }
        *least_more += is_apart;
        tightest = choices < fewest ? doors : tightest;
        fewest = MIN(fewest, choices);
    }
    uint32_t best = NO_DOORWAY;
    for (size_t i = 0; tightest && i < tightest->count; i++) {
        uint32_t door = tightest->items[i];
        if (is_choice(brancher, door) &&
            (best == NO_DOORWAY || brancher->worth[door] > brancher->worth[best]))
            best = door;
    }
    return best;
}

/* Takes the walls as the best so far, less those that later ones have made needless. */
static bool keep_walls(Brancher *brancher) {
    DemandSearch *search = brancher->search;
    DoorNumbers *best = &search->best;
    search->found = brancher->improved = true;
    if (!doors_copy(search->pool, &brancher->walls, best))
        return false;
    for (size_t at = best->count; at-- > 0;) {
        uint32_t door = best->items[at];
        Judgement judgement = WALLS_FALL_SHORT;
        best->items[at] = best->items[--best->count];
        brancher->closed[door] = false;
        if (!list_unmet(brancher) ||
            (brancher->unmet.count == 0 && !judge(brancher, best, &judgement)))
            return false;
        if ((brancher->closed[door] = judgement != WALLS_PASS))
            best->items[best->count++] = door;
    }
    return true;
}

static bool try_walls(Brancher *brancher) {
    Judgement judgement;
    return judge(brancher, &brancher->walls, &judgement) &&
           (judgement != WALLS_PASS || keep_walls(brancher)) &&
           (judgement != WALLS_DO_HARM || forbid_culprits(brancher));
}

static bool branch(Brancher *brancher) {
    DemandSearch *search = brancher->search;
    DoorNumbers *walls = &brancher->walls, *barred = &brancher->barred_order;
    size_t barred_before = barred->count;
    bool ok = true;
    while (ok && !brancher->improved && may_go_on(search) && (ok = list_unmet(brancher))) {
        size_t least = walls->count;
        uint32_t door = choose_door(brancher, &least);
        if (search->found && least >= search->best.count)
            break;
        if (brancher->unmet.count == 0) {
            ok = try_walls(brancher);
            continue;
        }
        if (door == NO_DOORWAY)
            break;
        brancher->closed[door] = true;
        ok = PUSH(brancher->scratch, *walls, door) && branch(brancher) &&
             PUSH(brancher->scratch, *barred, walls->items[--walls->count]);
        brancher->closed[door] = false;
        brancher->barred[door] = true;
    }
    while (barred->count > barred_before)
        brancher->barred[barred->items[--barred->count]] = false;
    return ok;
}

bool demands_search(DemandSearch *search) {
    SCOPED Pool scratch = pool_scratch(search->pool);
    size_t doors = search->door_count;
    Brancher brancher = {search,
                         &scratch,
                         .closed = NEW(&scratch, bool, doors),
                         .barred = NEW(&scratch, bool, doors),
                         .harmful = NEW(&scratch, bool, doors),
                         .claimed = NEW(&scratch, bool, doors),
                         .worth = NEW(&scratch, double, doors),
                         .improved = true};
    bool ok = brancher.closed && brancher.barred && brancher.harmful && brancher.claimed &&
              brancher.worth;
    /* The first choices were made knowing least, so each better answer begins the search anew. */
    while (ok && brancher.improved) {
        brancher.improved = false;
        ok = branch(&brancher);
    }
    search->is_complete = may_go_on(search);
    return ok;
}
