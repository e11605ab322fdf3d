/* Works out, for each offset of each seam, which rooms are joined. */
#include "solver/rooms/contacts.h"
#include "support/groups.h"
#include "support/tasks.h"

#include <assert.h>
#include <stdlib.h>

/* What is joined: the given pairs if there are any, or else the rooms whose doors meet. */
typedef struct {
    Maze *maze;
    int parts;     /* of each seam's offsets, for threads to share */
    Intern *found; /* by seam, then part */
    double play;
    RoomPairs *pairs;
    const void *user;
} Joining;

typedef struct {
    const Maze *maze;
    Pool *scratch;
    uint32_t first_room, room_count; /* of both layers */
    uint32_t *groups;                /* by room, from first_room */
    Contacts contacts;
    LIST(uint32_t) anchors; /* by a passage's first contact: a room on it that is no gate's */
    Arrows gates;           /* from a passage's first contact to a gate's room on it */
    Arrows pairs, arrows;
    LIST(uint32_t) junction; /* its begins, then its targets */
} Joiner;

static bool is_gate(const Joiner *joiner, uint32_t room) {
    return maze_entrance(joiner->maze, room) != room;
}

static bool add_both_ways(Joiner *joiner, uint32_t a, uint32_t b) {
    return PUSH(joiner->scratch, joiner->arrows, (Arrow){a, maze_entrance(joiner->maze, b)}) &&
           PUSH(joiner->scratch, joiner->arrows, (Arrow){b, maze_entrance(joiner->maze, a)});
}

static int by_ends(const void *a, const void *b) {
    const Arrow *x = a, *y = b;
    return x->from != y->from ? COMPARE(x->from, y->from) : COMPARE(x->to, y->to);
}

static void sort_distinct(Arrows *arrows) {
    if (arrows->count < 2)
        return;
    qsort(arrows->items, arrows->count, sizeof(Arrow), by_ends);
    size_t kept = 1;
    for (size_t i = 1; i < arrows->count; i++)
        if (by_ends(&arrows->items[i], &arrows->items[kept - 1]) != 0)
            arrows->items[kept++] = arrows->items[i];
    arrows->count = kept;
}

/* A gate may be shut, so it stays out of the groups, or it would join what lies on either side. */
static bool join_gates(Joiner *joiner) {
    sort_distinct(&joiner->gates);
    const Arrow *gates = joiner->gates.items;
    bool ok = true;
    for (size_t i = 0; ok && i < joiner->gates.count; i++) {
        uint32_t anchor = joiner->anchors.items[gates[i].from];
        ok = anchor == NO_NODE || add_both_ways(joiner, gates[i].to, anchor);
        for (size_t j = i; ok && anchor == NO_NODE && j-- > 0 && gates[j].from == gates[i].from;)
            ok = add_both_ways(joiner, gates[i].to, gates[j].to);
    }
    return ok;
}

static bool note_gate(Joiner *joiner, const Contact *contact) {
    Arrows *gates = &joiner->gates;
    Arrow gate = {contact->first, contact->door->room};
    return (gates->count > 0 && by_ends(&gates->items[gates->count - 1], &gate) == 0) ||
           PUSH(joiner->scratch, *gates, gate);
}

static bool join_rooms(Joiner *joiner, const Seam *seam, int64_t shift) {
    if (!contacts_at(&joiner->contacts, seam, wrap(shift, seam->full_turn)) ||
        !RESERVE(joiner->scratch, joiner->anchors, joiner->contacts.list.count))
        return false;
    const Contact *contacts = joiner->contacts.list.items;
    joiner->gates.count = 0;
    for (size_t i = 0; i < joiner->contacts.list.count; i++) {
        uint32_t room = contacts[i].door->room;
        uint32_t *anchor = &joiner->anchors.items[contacts[i].first];
        if (contacts[i].first == i || *anchor == NO_NODE)
            *anchor = is_gate(joiner, room) ? NO_NODE : room;
        else if (!is_gate(joiner, room))
            groups_join(joiner->groups, room - joiner->first_room, *anchor - joiner->first_room);
        if (is_gate(joiner, room) && !note_gate(joiner, &contacts[i]))
            return false;
    }
    return join_gates(joiner);
}

/* A slip of up to `play` pixels is tried a pixel at a time, so that no door is stepped over. */
static bool join_with_play(Joiner *joiner, const Seam *seam, int offset, double play) {
    double radius = MAX((seam->zone.inner + seam->zone.outer) / 2, 1);
    double units_per_pixel = (double)seam->full_turn / (FULL_TURN * radius);
    int steps = (int)ceil(play);
    Seam at = seam_at(seam, offset);
    for (int step = -steps; step <= steps; step++) {
        int64_t slip = llround(CLAMP(step, -play, play) * units_per_pixel);
        if (!join_rooms(joiner, &at, seam_shift(seam, offset) + slip))
            return false;
    }
    return true;
}

static bool join_at(Joiner *joiner, int seam, int offset, Joining how) {
    groups_reset(joiner->groups, joiner->room_count);
    joiner->pairs.count = joiner->arrows.count = 0;
    if (!how.pairs)
        return join_with_play(joiner, &joiner->maze->seams[seam], offset, how.play);
    bool ok = how.pairs(how.user, joiner->scratch, seam, offset, &joiner->pairs);
    for (size_t i = 0; ok && i < joiner->pairs.count; i++) {
        Arrow pair = joiner->pairs.items[i];
        if (is_gate(joiner, pair.from) || is_gate(joiner, pair.to))
            ok = pair.from == pair.to || add_both_ways(joiner, pair.from, pair.to);
        else
            groups_join(joiner->groups, pair.from - joiner->first_room,
                        pair.to - joiner->first_room);
    }
    return ok;
}

/* Each room is joined to the lowest of its group and back, so equal groupings come out equal. */
static uint32_t record_junction(Joiner *joiner, Intern *junctions) {
    sort_distinct(&joiner->arrows);
    for (uint32_t room = 0; room < joiner->room_count; room++) {
        uint32_t root = groups_root(joiner->groups, room);
        if (root != room &&
            !add_both_ways(joiner, joiner->first_room + room, joiner->first_room + root))
            return INTERN_NONE;
    }
    size_t words = joiner->room_count + 1 + joiner->arrows.count;
    if (!RESERVE(joiner->scratch, joiner->junction, words))
        return INTERN_NONE;
    arrows_index(&joiner->arrows, joiner->first_room, joiner->room_count, joiner->junction.items);
    return intern_add(junctions, joiner->junction.items, words * sizeof(uint32_t));
}

static Run offsets_of(const Joining *how, const Seam *seam, int part) {
    return (Run){(int)((int64_t)seam->offsets * part / how->parts),
                 (int)((int64_t)seam->offsets * (part + 1) / how->parts)};
}

/* Numbers the junctions of one part among themselves. */
static bool find_junctions(Pool *pool, const void *context, size_t task) {
    SCOPED Pool scratch = pool_scratch(pool);
    const Joining *how = context;
    int index = (int)task / how->parts;
    const MazeLayer *inner = &how->maze->layers[index];
    const Seam *seam = &how->maze->seams[index];
    uint32_t rooms = inner[0].room_count + inner[1].room_count;
    Joiner joiner = {how->maze,
                     &scratch,
                     inner->first_room,
                     rooms,
                     NEW(&scratch, uint32_t, rooms),
                     .contacts.pool = &scratch};
    assert(inner[1].first_room == inner->first_room + inner->room_count);
    assert(seam->full_turn % seam->offsets == 0);
    Intern *found = &how->found[task];
    found->pool = pool;
    Run offsets = offsets_of(how, seam, (int)task % how->parts);
    bool ok = joiner.groups != NULL;
    for (int offset = offsets.from; ok && offset < offsets.to; offset++)
        ok = join_at(&joiner, index, offset, *how) &&
             (seam->junction_at[offset] = record_junction(&joiner, found)) != INTERN_NONE;
    return ok;
}

/* The first part's numbers stand, and the others' follow on. */
static bool gather_parts(Pool *pool, const Joining *how, int index) {
    Seam *seam = &how->maze->seams[index];
    Intern *found = how->found + (size_t)index * how->parts;
    seam->junctions = found[0];
    seam->junctions.pool = pool;
    for (int part = 1; part < how->parts; part++) {
        Run offsets = offsets_of(how, seam, part);
        for (uint32_t *id = seam->junction_at + offsets.from; id < seam->junction_at + offsets.to;
             id++)
            if ((*id = intern_add(&seam->junctions, intern_key(&found[part], *id),
                                  intern_size(&found[part], *id))) == INTERN_NONE)
                return false;
        found[part].pool = pool;
        intern_clear(&found[part]);
    }
    return true;
}

static bool join_seams(Pool *pool, Joining how) {
    int seams = how.maze->layer_count - 1;
    bool ok = (how.found = NEW(pool, Intern, (size_t)seams * how.parts));
    for (Seam *seam = how.maze->seams; ok && seam < how.maze->seams + seams; seam++)
        ok = (seam->junction_at = NEW(pool, uint32_t, seam->offsets));
    ok = ok && tasks_run(pool, how.parts, (size_t)seams * how.parts, find_junctions, &how);
    for (int seam = 0; ok && seam < seams; seam++)
        ok = gather_parts(pool, &how, seam);
    pool_drop(pool, how.found);
    return ok;
}

bool maze_loosen(Pool *pool, Maze *maze, double pixels, int threads) {
    return join_seams(pool, (Joining){maze, threads, .play = pixels});
}

bool maze_rejoin(Pool *pool, const Maze *maze, RoomPairs *pairs, const void *user, Maze *copy) {
    *copy = *maze;
    return (copy->seams = pool_copy(pool, maze->seams, maze->layer_count, sizeof(Seam))) &&
           join_seams(pool, (Joining){copy, 1, .pairs = pairs, .user = user});
}

bool maze_graph_of(Pool *pool, const Maze *maze, const Position *state, Graph *graph) {
    EdgeBlock *blocks = NEW(pool, EdgeBlock, maze->layer_count);
    for (int i = 0; blocks && i + 1 < maze->layer_count; i++) {
        blocks[i] = seam_junction(maze, i, maze->seams[i].junction_at[maze_offset(maze, i, state)]);
    }
    *graph = maze->graph;
    graph->blocks = blocks;
    return blocks != NULL;
}
