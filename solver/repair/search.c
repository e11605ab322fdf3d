/* Branch and bound over the doors to close, with a greedy answer to beat or fall back on. */
#include "solver/repair/doors.h"

#include <assert.h>
#include <string.h>

typedef struct {
    DoorRepair *repair;
    Pool *scratch;
    bool *closed, *barred; /* by doorway */
    uint32_t *marks;       /* by doorway: for counting, zero between uses */
    DoorNumbers trial;
    bool has_best, ok;
} Search;

/* Whether the state still has a way, which is then its route. */
static bool has_way(Search *search, KnownState *of) {
    size_t intact = 0;
    while (intact < of->route.count && !search->closed[of->route.items[intact]])
        intact++;
    search->repair->effort -= (int64_t)of->route.count;
    if (intact == of->route.count)
        return true;
    search->repair->effort -= 4 * (int64_t)of->door_graph.node_count;
    if (!door_graph_solves(&of->door_graph, search->closed))
        return false;
    search->ok &= door_graph_route(search->repair->pool, &of->door_graph, &of->route);
    return true;
}

static bool keeps_all(Search *search) {
    for (size_t i = 0; i < search->repair->kept.count; i++)
        if (!has_way(search, &search->repair->kept.items[i]))
            return false;
    return true;
}

static size_t choices_in(const Search *search, const KnownState *of) {
    size_t choices = 0;
    for (size_t i = 0; i < of->route.count; i++)
        choices += !search->barred[of->route.items[i]];
    return choices;
}

static bool is_open(const KnownState *of) {
    return of->shut_at == STILL_OPEN && !of->unstopped;
}

/* Brings the unwanted states up to date, and returns the open one with the fewest choices. */
static KnownState *hardest_open(Search *search) {
    KnownStates *unwanted = &search->repair->unwanted;
    int depth = (int)search->trial.count;
    KnownState *hardest = NULL;
    for (KnownState *of = unwanted->items; of && of < unwanted->items + unwanted->count; of++) {
        if (of->shut_at >= depth)
            of->shut_at = STILL_OPEN;
        if (is_open(of) && !has_way(search, of))
            of->shut_at = depth;
        if (is_open(of) && (!hardest || choices_in(search, of) < choices_in(search, hardest)))
            hardest = of;
    }
    return hardest;
}

/* Adds `step` to the marks of the doors on a state's route, and returns their sum before. */
static uint32_t mark_route(Search *search, const KnownState *of, int step) {
    uint32_t sum = 0;
    search->repair->effort -= (int64_t)of->route.count;
    for (size_t i = 0; i < of->route.count; i++) {
        uint32_t door = of->route.items[i];
        door = MIN(door, search->repair->other_halves[door]);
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
    const KnownStates *unwanted = &search->repair->unwanted;
    size_t apart = 0;
    for (size_t i = 0; i < unwanted->count; i++)
        if (is_open(&unwanted->items[i]) && mark_route(search, &unwanted->items[i], 0) == 0) {
            mark_route(search, &unwanted->items[i], 1);
            apart++;
        }
    clear_marks(search);
    return apart;
}

/* The door of `route` that the most open states use, a ring's before the board's. */
static uint32_t busiest_door(Search *search, const DoorNumbers *route) {
    const DoorRepair *repair = search->repair;
    for (size_t i = 0; i < repair->unwanted.count; i++)
        if (is_open(&repair->unwanted.items[i]))
            mark_route(search, &repair->unwanted.items[i], 2);
    uint32_t busiest = NO_DOORWAY;
    uint32_t most = 0;
    for (size_t i = 0; i < route->count; i++) {
        uint32_t door = route->items[i];
        uint32_t uses = search->marks[MIN(door, repair->other_halves[door])] + 1 +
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
    assert(search->trial.count <= search->repair->doorways->list.count);
    set_door(search->closed, search->repair, door, true);
    search->trial.items[search->trial.count++] = door;
}

static void reopen_last(Search *search) {
    set_door(search->closed, search->repair, search->trial.items[--search->trial.count], false);
}

static void accept_trial(Search *search) {
    DoorNumbers *chosen = &search->repair->chosen;
    chosen->count = search->trial.count;
    memcpy(chosen->items, search->trial.items, chosen->count * sizeof *chosen->items);
}

static void branch(Search *search) {
    DoorRepair *repair = search->repair;
    const KnownState *hardest = hardest_open(search);
    if (!hardest) {
        accept_trial(search);
        search->has_best = true;
        return;
    }

    /* A door that has been tried is barred for the later branches, which would only repeat it. */
    size_t least = search->trial.count + least_more(search);
    DoorNumbers doors = hardest->route;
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
    for (size_t door = 0; door < repair->doorways->list.count; door++)
        search->barred[door] = repair->barred[door] || repair->spared[door];
    for (size_t i = 0; i < repair->unwanted.count; i++) {
        repair->unwanted.items[i].shut_at = STILL_OPEN;
        repair->unwanted.items[i].unstopped = repair->unwanted.items[i].inevitable;
    }
}

/* Bars each door that a kept state cannot do without, and finds the states that need no others. */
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
    const KnownStates *unwanted = &search->repair->unwanted;
    for (size_t at = search->trial.count; at-- > 0;) {
        uint32_t *door = &search->trial.items[at];
        set_door(search->closed, search->repair, *door, false);
        size_t shut = 0;
        while (shut < unwanted->count &&
               (unwanted->items[shut].unstopped || !has_way(search, &unwanted->items[shut])))
            shut++;
        if (shut == unwanted->count)
            *door = search->trial.items[--search->trial.count];
        else
            set_door(search->closed, search->repair, *door, true);
    }
}

/* Closes the busiest door of a state's route that the kept states can spare; false if it has none.
 */
static bool close_one(Search *search, const KnownState *of) {
    for (uint32_t door; (door = busiest_door(search, &of->route)) != NO_DOORWAY;) {
        close_door(search, door);
        bool spared = keeps_all(search);
        if (!spared)
            reopen_last(search);
        set_door(search->barred, search->repair, door, true);
        if (spared)
            return true;
    }
    return false;
}

/* Never goes back on a door; false if that leaves a state unstopped that need not be. */
static bool close_greedily(Search *search, size_t doors_a_route) {
    bool all_shut = true;
    for (KnownState *hardest; search->ok && (hardest = hardest_open(search));) {
        size_t closed = 0;
        while (closed < doors_a_route && close_one(search, hardest))
            closed++;
        hardest->unstopped = closed == 0;
        all_shut &= closed > 0;
    }
    return all_shut;
}

static void close_chosen(Search *search) {
    restart(search);
    for (size_t i = 0; i < search->repair->chosen.count; i++) {
        uint32_t door = search->repair->chosen.items[i];
        if (search->barred[door])
            continue;
        close_door(search, door);
        if (!keeps_all(search))
            reopen_last(search);
        set_door(search->barred, search->repair, door, true);
    }
}

static void search_for_least(Search *search) {
    restart(search);
    search->has_best = close_greedily(search, 1);
    drop_needless(search);
    accept_trial(search);
    restart(search);
    branch(search);
    search->repair->proven_least = search->has_best && search->repair->effort > 0;
}

/* With the effort spent, each search adds to the last, and more boldly, so that the rounds end. */
static void add_to_chosen(Search *search) {
    DoorRepair *repair = search->repair;
    close_chosen(search);
    close_greedily(search, 1 + repair->hasty_searches * repair->hasty_searches / 16);
    accept_trial(search);
    repair->hasty_searches++;
    repair->proven_least = false;
}

/* Says which states the chosen doors leave open; true if all of those are inevitable. */
static bool note_unstopped(Search *search) {
    bool as_good_as_any = true;
    close_chosen(search);
    for (size_t i = 0; i < search->repair->unwanted.count; i++) {
        KnownState *of = &search->repair->unwanted.items[i];
        of->unstopped = has_way(search, of);
        as_good_as_any &= !of->unstopped || of->inevitable;
    }
    return as_good_as_any;
}

/* Hasty choices can push a kept state onto a long way, whose doors let others through too. So
 * begin again, with the shortest ways untouched. */
static void spare_shortest_ways(Search *search) {
    DoorRepair *repair = search->repair;
    for (KnownState *of = repair->kept.items; of < repair->kept.items + repair->kept.count; of++) {
        if (door_graph_solves(&of->door_graph, NULL))
            search->ok &= door_graph_route(repair->pool, &of->door_graph, &of->route);
        for (size_t i = 0; i < of->route.count; i++)
            set_door(repair->spared, repair, of->route.items[i], true);
    }
    repair->chosen.count = 0;
    add_to_chosen(search);
}

bool door_repair_search(DoorRepair *repair) {
    size_t doors = repair->doorways->list.count;
    SCOPED Pool scratch = pool_scratch(repair->pool);
    Search search = {repair,
                     &scratch,
                     NEW(&scratch, bool, doors),
                     NEW(&scratch, bool, doors),
                     NEW(&scratch, uint32_t, doors),
                     .trial.items = NEW(&scratch, uint32_t, doors + 1)};
    search.ok = search.closed && search.barred && search.marks && search.trial.items &&
                RESERVE(repair->pool, repair->chosen, doors + 1);
    if (search.ok) {
        find_inevitable(&search);
        (repair->effort > 0 ? search_for_least : add_to_chosen)(&search);
        if (!note_unstopped(&search) && repair->effort <= 0) {
            spare_shortest_ways(&search);
            note_unstopped(&search);
        }
    }
    return search.ok;
}
