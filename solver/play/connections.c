#include "solver/play/connections.h"

#include "solver/rooms/contacts.h"

#include <math.h>
#include <string.h>

typedef struct {
    Pool *pool, *scratch;
    Connections *connections;
    int seam, offset;
    DoorNumbers *doors_of; /* by room: its doorways on this seam */
    Contacts contacts;
    Intern known; /* this seam's connections */
} Finder;

static bool list_doors(Finder *finder) {
    const Maze *maze = finder->connections->maze;
    const Doorways *doorways = finder->connections->doorways;
    const Seam *seam = &maze->seams[finder->seam];
    finder->doors_of = NEW(finder->scratch, DoorNumbers, maze->room_count);
    for (uint32_t door = 0; finder->doors_of && doorways && door < doorways->list.count; door++) {
        const Doorway *doorway = &doorways->list.items[door];
        const SeamSide *side = &seam->sides[doorway_side(doorway)];
        for (size_t i = 0; doorway_seam(doorway) == finder->seam && i < side->doors.count; i++) {
            DoorNumbers *doors = &finder->doors_of[side->doors.items[i].room];
            if (doorway_leads_to(doorway, seam, &side->doors.items[i]) &&
                !route_takes(doors, door) && !PUSH(finder->scratch, *doors, door))
                return false;
        }
    }
    return finder->doors_of != NULL;
}

static bool add_open(Finder *finder, Connection connection) {
    Connections *connections = finder->connections;
    SeamConnections *of = &connections->seams[finder->seam];
    uint32_t id = intern_add(&finder->known, &connection, sizeof connection);
    if (id == INTERN_NONE ||
        (id == of->count && !PUSH(finder->pool, connections->list, connection)))
        return false;
    of->count = intern_count(&finder->known);
    for (size_t i = of->begins[finder->offset]; i < of->open.count; i++)
        if (of->open.items[i] == of->first + id)
            return true;
    return PUSH(finder->pool, of->open, of->first + id);
}

/* In turns; a side without a door is open all round. */
static double overlap_of(const Finder *finder, const uint32_t doors[2]) {
    if (doors[0] == NO_DOORWAY || doors[1] == NO_DOORWAY)
        return 1;
    const Seam *seam = &finder->connections->maze->seams[finder->seam];
    const Doorway *list = finder->connections->doorways->list.items;
    double shift = (double)seam_shift(seam, finder->offset) / (double)seam->full_turn;
    return (list[doors[0]].width + list[doors[1]].width) / 2 -
           fabs(remainder(list[doors[0]].angle - list[doors[1]].angle - shift, 1));
}

/* By each pair of their doors that overlaps. In pictures the way may run along a crack instead, and
 * then it is by the nearest pair. */
static bool connect_across(Finder *finder, uint32_t inner, uint32_t outer) {
    const DoorNumbers *ins = &finder->doors_of[inner], *outs = &finder->doors_of[outer];
    Connection nearest = {0};
    double best = -INFINITY;
    for (size_t i = 0; i < MAX(ins->count, 1); i++)
        for (size_t j = 0; j < MAX(outs->count, 1); j++) {
            Connection pair = {finder->seam,
                               {inner, outer},
                               {ins->count ? ins->items[i] : NO_DOORWAY,
                                outs->count ? outs->items[j] : NO_DOORWAY}};
            double overlap = overlap_of(finder, pair.doors);
            if (overlap > ANGLE_TOLERANCE && !add_open(finder, pair))
                return false;
            nearest = overlap > best ? pair : nearest;
            best = MAX(best, overlap);
        }
    return add_open(finder, nearest);
}

/* Whether a passage opens onto a room of this side that is never shut. */
static bool has_plain_room(const Finder *finder, uint32_t passage, int side) {
    const Contact *contacts = finder->contacts.list.items;
    for (size_t i = passage; i < finder->contacts.list.count; i++)
        if (contacts[i].first == passage && contacts[i].side == side &&
            !maze_gate_of(finder->connections->maze, contacts[i].door->room))
            return true;
    return false;
}

/* Two rooms of one side are connected only if the way cannot go by the other side. */
static bool connect(Finder *finder, const Contact *a, const Contact *b) {
    uint32_t low = MIN(a->door->room, b->door->room), high = MAX(a->door->room, b->door->room);
    if (a->side != b->side)
        return connect_across(finder, low, high);
    return low == high || has_plain_room(finder, a->first, !a->side) ||
           add_open(finder, (Connection){finder->seam, {low, high}, {NO_DOORWAY, NO_DOORWAY}});
}

static bool find_on_seam(Finder *finder) {
    const Seam *seam = &finder->connections->maze->seams[finder->seam];
    SeamConnections *of = &finder->connections->seams[finder->seam];
    of->first = finder->connections->list.count;
    if (!list_doors(finder) || !RESERVE(finder->pool, of->open, 1) ||
        !(of->begins = NEW(finder->pool, uint32_t, seam->offsets + 1)))
        return false;
    for (; finder->offset < seam->offsets; of->begins[++finder->offset] = of->open.count) {
        if (!contacts_find(&finder->contacts, seam, finder->offset))
            return false;
        const Contact *contacts = finder->contacts.list.items;
        for (size_t i = 0; i < finder->contacts.list.count; i++)
            for (size_t j = contacts[i].first; j < i; j++)
                if (contacts[j].first == contacts[i].first &&
                    !connect(finder, &contacts[j], &contacts[i]))
                    return false;
    }
    return true;
}

static bool add_touching(Pool *pool, Connections *connections, Arrow pair) {
    Connection touching = {
        NO_SEAM, {MIN(pair.from, pair.to), MAX(pair.from, pair.to)}, {NO_DOORWAY, NO_DOORWAY}};
    for (size_t i = 0; i < connections->list.count; i++)
        if (memcmp(&connections->list.items[i], &touching, sizeof touching) == 0)
            return true;
    return PUSH(pool, connections->list, touching);
}

bool connections_find(Pool *pool, const Maze *maze, const Doorways *doorways,
                      Connections *connections) {
    *connections =
        (Connections){maze, doorways, .seams = NEW(pool, SeamConnections, maze->layer_count)};
    bool ok = connections->seams != NULL;
    for (size_t i = 0; ok && i < maze->locks.touching.count; i++)
        ok = add_touching(pool, connections, maze->locks.touching.items[i]);
    for (int seam = 0; ok && seam + 1 < maze->layer_count; seam++) {
        SCOPED Pool scratch = pool_scratch(pool);
        ok = find_on_seam(&(Finder){pool, &scratch, connections, seam, .contacts.pool = &scratch,
                                    .known.pool = &scratch});
    }
    return ok;
}

void connections_open_in(const Connections *connections, const Position *state, bool rides,
                         bool *open) {
    const Maze *maze = connections->maze;
    for (size_t i = 0; i < connections->list.count; i++) {
        int seam = connections->list.items[i].seam;
        open[i] = seam == NO_SEAM || (rides && maze->seams[seam].is_free);
    }
    for (int seam = 0; seam + 1 < maze->layer_count; seam++) {
        OpenConnections at = connections_at(connections, seam, maze_offset(maze, seam, state));
        for (size_t i = 0; i < at.count; i++)
            open[at.items[i]] = true;
    }
}
