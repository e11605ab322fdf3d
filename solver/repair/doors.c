#include "solver/repair/doors.h"

#include <string.h>

enum { OPEN = -1 };

typedef struct {
    DoorRepair *repair;
    Pool *scratch;
    bool *closed, *barred; /* by doorway */
    uint32_t *marks;       /* by doorway: for counting, zero between uses */
    Route trial;
    bool has_best, ok;
} Search;

static bool doors_overlap(const Doorway *a, const Doorway *b) {
    double apart = fabs(a->angle - b->angle);
    return MIN(apart, 1 - apart) < (a->width + b->width) / 2;
}

bool door_repair_init(Pool *pool, const Doorways *doorways, const Layers *layers,
                      DoorRepair *repair) {
    const Doorway *list = doorways->list.items;
    size_t count = doorways->list.count;
    *repair = (DoorRepair){.pool = pool,
                           .doorways = doorways,
                           .twins = NEW(pool, uint32_t, count),
                           .barred = NEW(pool, bool, count),
                           .effort = DOOR_REPAIR_EFFORT};
    if (!repair->twins || !repair->barred)
        return false;
    for (uint32_t door = 0; door < count; door++)
        repair->twins[door] = door;
    for (uint32_t inner = 0; layers && inner < count; inner++) {
        if (!list[inner].outer_edge || !layers->list.items[list[inner].layer].shares_outer_wall)
            continue;
        for (uint32_t outer = inner; outer < count && list[outer].layer <= list[inner].layer + 1;
             outer++)
            if (!list[outer].outer_edge && doors_overlap(&list[inner], &list[outer])) {
                repair->twins[inner] = outer;
                repair->twins[outer] = inner;
            }
    }
    return true;
}

static void set_door(bool *flags, const DoorRepair *repair, uint32_t door, bool value) {
    flags[door] = flags[repair->twins[door]] = value;
}

static bool *chosen_flags(Pool *pool, const DoorRepair *repair) {
    bool *closed = NEW(pool, bool, repair->doorways->list.count);
    for (size_t i = 0; closed && i < repair->chosen.count; i++)
        set_door(closed, repair, repair->chosen.items[i], true);
    return closed;
}

bool door_repair_route(DoorRepair *repair, Case *of) {
    bool *closed = chosen_flags(repair->pool, repair);
    bool ok = closed &&
              (!ways_open(&of->ways, closed) || ways_route(repair->pool, &of->ways, &of->route));
    pool_drop(repair->pool, closed);
    return ok;
}

bool door_repair_add(DoorRepair *repair, const Position *state, int ring_count, bool keep,
                     bool *is_news) {
    Pool *pool = repair->pool;
    Case added = {.state = pool_copy(pool, state, ring_count, sizeof *state), .shut_at = OPEN};
    bool *closed = chosen_flags(pool, repair);
    if (!added.state || !closed || !ways_build(pool, repair->doorways, state, &added.ways))
        return false;
    *is_news = ways_open(&added.ways, closed) != keep;
    pool_drop(pool, closed);
    if (!ways_open(&added.ways, NULL)) {
        *is_news = false;
        return true;
    }
    Cases *cases = keep ? &repair->kept : &repair->unwanted;
    return ways_route(pool, &added.ways, &added.route) && PUSH(pool, *cases, added);
}

/* Whether the case still has a way, which is then its route. */
static bool has_way(Search *search, Case *of) {
    size_t intact = 0;
    while (intact < of->route.count && !search->closed[of->route.items[intact]])
        intact++;
    search->repair->effort -= (int64_t)of->route.count;
    if (intact == of->route.count)
        return true;
    search->repair->effort -= of->ways.node_count;
    if (!ways_open(&of->ways, search->closed))
        return false;
    search->ok &= ways_route(search->repair->pool, &of->ways, &of->route);
    return true;
}

static bool keeps_all(Search *search) {
    for (size_t i = 0; i < search->repair->kept.count; i++)
        if (!has_way(search, &search->repair->kept.items[i]))
            return false;
    return true;
}

static size_t choices_in(const Search *search, const Case *of) {
    size_t choices = 0;
    for (size_t i = 0; i < of->route.count; i++)
        choices += !search->barred[of->route.items[i]];
    return choices;
}

static bool is_open(const Case *of) {
    return of->shut_at == OPEN && !of->stubborn;
}

/* Brings the unwanted cases up to date, and returns the open one with the fewest choices. */
static Case *hardest_open(Search *search) {
    Cases *unwanted = &search->repair->unwanted;
    int depth = (int)search->trial.count;
    Case *hardest = NULL;
    for (Case *of = unwanted->items; of && of < unwanted->items + unwanted->count; of++) {
        if (of->shut_at >= depth)
            of->shut_at = OPEN;
        if (is_open(of) && !has_way(search, of))
            of->shut_at = depth;
        if (is_open(of) && (!hardest || choices_in(search, of) < choices_in(search, hardest)))
            hardest = of;
    }
    return hardest;
}

/* Adds `step` to the marks of the doors on a case's route, and returns their sum before. */
static uint32_t mark_route(Search *search, const Case *of, int step) {
    uint32_t sum = 0;
    for (size_t i = 0; i < of->route.count; i++) {
        uint32_t door = of->route.items[i];
        door = MIN(door, search->repair->twins[door]);
        sum += search->barred[of->route.items[i]] ? 0 : search->marks[door];
        search->marks[door] += step;
    }
    return sum;
}

static void clear_marks(Search *search) {
    memset(search->marks, 0, search->repair->doorways->list.count * sizeof *search->marks);
}

/* Routes that share no door need one each. */
static size_t least_more(Search *search) {
    const Cases *unwanted = &search->repair->unwanted;
    size_t apart = 0;
    for (size_t i = 0; i < unwanted->count; i++)
        if (is_open(&unwanted->items[i]) && mark_route(search, &unwanted->items[i], 0) == 0) {
            mark_route(search, &unwanted->items[i], 1);
            apart++;
        }
    clear_marks(search);
    return apart;
}

/* The door of `route` that the most open cases use, a ring's before the board's. */
static uint32_t busiest_door(Search *search, const Route *route) {
    const DoorRepair *repair = search->repair;
    for (size_t i = 0; i < repair->unwanted.count; i++)
        if (is_open(&repair->unwanted.items[i]))
            mark_route(search, &repair->unwanted.items[i], 2);
    uint32_t busiest = NO_DOORWAY;
    uint32_t most = 0;
    for (size_t i = 0; i < route->count; i++) {
        uint32_t door = route->items[i];
        uint32_t uses = search->marks[MIN(door, repair->twins[door])] + 1 +
                        (repair->doorways->list.items[door].ring != BOARD);
        if (!search->barred[door] && uses > most) {
            busiest = door;
            most = uses;
        }
    }
    clear_marks(search);
    return busiest;
}

static void close_door(Search *search, uint32_t door) {
    set_door(search->closed, search->repair, door, true);
    search->trial.items[search->trial.count++] = door;
}

static void reopen_last(Search *search) {
    set_door(search->closed, search->repair, search->trial.items[--search->trial.count], false);
}

static void accept_trial(Search *search) {
    Route *chosen = &search->repair->chosen;
    chosen->count = search->trial.count;
    memcpy(chosen->items, search->trial.items, chosen->count * sizeof *chosen->items);
}

static void branch(Search *search) {
    DoorRepair *repair = search->repair;
    const Case *hardest = hardest_open(search);
    if (!hardest) {
        accept_trial(search);
        search->has_best = true;
        return;
    }

    /* A door that has been tried is barred for the later branches, which would only repeat it. */
    size_t least = search->trial.count + least_more(search);
    Route doors = hardest->route;
    uint32_t *tried = NEW(search->scratch, uint32_t, doors.count);
    doors.items = pool_copy(search->scratch, doors.items, doors.count, sizeof *doors.items);
    size_t tried_count = 0;
    search->ok &= tried && doors.items;
    while (search->ok && repair->effort > 0 &&
           (!search->has_best || least < repair->chosen.count)) {
        uint32_t door = busiest_door(search, &doors);
        if (door == NO_DOORWAY)
            break;
        close_door(search, door);
        if (keeps_all(search))
            branch(search);
        reopen_last(search);
        set_door(search->barred, repair, tried[tried_count++] = door, true);
        hardest_open(search);
    }
    while (tried_count > 0)
        set_door(search->barred, repair, tried[--tried_count], false);
    pool_drop(search->scratch, tried);
    pool_drop(search->scratch, doors.items);
}

static void restart(Search *search) {
    const DoorRepair *repair = search->repair;
    while (search->trial.count > 0)
        reopen_last(search);
    memcpy(search->barred, repair->barred, repair->doorways->list.count * sizeof(bool));
    for (size_t i = 0; i < repair->unwanted.count; i++) {
        repair->unwanted.items[i].shut_at = OPEN;
        repair->unwanted.items[i].stubborn = repair->unwanted.items[i].inevitable;
    }
}

/* Bars each door that a kept state cannot do without, and finds the cases that need no others. */
static void find_inevitable(Search *search) {
    DoorRepair *repair = search->repair;
    size_t doors = repair->doorways->list.count;
    for (uint32_t door = 0; door < doors; door++) {
        close_door(search, door);
        if (repair->barred[door] || !keeps_all(search))
            set_door(repair->barred, repair, door, true);
        reopen_last(search);
    }
    for (uint32_t door = 0; door < doors; door++)
        search->closed[door] = !repair->barred[door];
    for (size_t i = 0; i < repair->unwanted.count; i++)
        repair->unwanted.items[i].inevitable = has_way(search, &repair->unwanted.items[i]);
    memset(search->closed, 0, doors * sizeof(bool));
}

/* Reopens doors that later choices have made needless. */
static void drop_needless(Search *search) {
    const Cases *unwanted = &search->repair->unwanted;
    for (size_t at = search->trial.count; at-- > 0;) {
        uint32_t *door = &search->trial.items[at];
        set_door(search->closed, search->repair, *door, false);
        size_t shut = 0;
        while (shut < unwanted->count &&
               (unwanted->items[shut].stubborn || !has_way(search, &unwanted->items[shut])))
            shut++;
        if (shut == unwanted->count)
            *door = search->trial.items[--search->trial.count];
        else
            set_door(search->closed, search->repair, *door, true);
    }
}

/* Never goes back on a door; false if that leaves a case stubborn that need not be. */
static bool close_greedily(Search *search) {
    bool all_shut = true;
    for (Case *hardest; search->ok && (hardest = hardest_open(search));) {
        uint32_t door = busiest_door(search, &hardest->route);
        if (door == NO_DOORWAY) {
            hardest->stubborn = true;
            all_shut = false;
            continue;
        }
        close_door(search, door);
        if (!keeps_all(search)) {
            reopen_last(search);
            set_door(search->barred, search->repair, door, true);
        }
    }
    drop_needless(search);
    accept_trial(search);
    return all_shut;
}

bool door_repair_search(DoorRepair *repair) {
    size_t doors = repair->doorways->list.count;
    Pool scratch = pool_scratch(repair->pool);
    Search search = {repair,
                     &scratch,
                     NEW(&scratch, bool, doors),
                     NEW(&scratch, bool, doors),
                     NEW(&scratch, uint32_t, doors),
                     .trial.items = NEW(&scratch, uint32_t, doors + 1)};
    repair->chosen.count = 0;
    search.ok = search.closed && search.barred && search.marks && search.trial.items &&
                RESERVE(repair->pool, repair->chosen, doors + 1);
    if (search.ok) {
        find_inevitable(&search);
        restart(&search);
        search.has_best = close_greedily(&search);
        restart(&search);
        branch(&search);
        repair->proven_least = search.has_best && repair->effort > 0;

        restart(&search);
        for (size_t i = 0; i < repair->chosen.count; i++)
            close_door(&search, repair->chosen.items[i]);
        for (size_t i = 0; i < repair->unwanted.count; i++)
            repair->unwanted.items[i].stubborn = has_way(&search, &repair->unwanted.items[i]);
    }
    pool_free(&scratch);
    return search.ok;
}
