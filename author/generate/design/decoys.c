/* Opens wrong doors, and walls up again those that let a second solution through. */
#include "author/generate/design/draft.h"

/* Doors that are tried together. */
typedef struct {
    int count;
    DoorSite sites[2];
} DoorPair;

bool draft_measure(Draft *draft, Target target, Effort *effort, bool *sound) {
    SCOPED Pool scratch = pool_scratch(draft->pool);
    Maze maze;
    /* With one solution, a player tries half the tree on average. */
    EffortLimits limits = {(uint64_t)(2 * target.most), 1};
    bool ok = maze_from_maps(&scratch, &draft->design->puzzle, &maze) &&
              effort_measure(&scratch, &draft->design->puzzle, &maze, limits, effort);
    *sound = ok && effort->complete && effort->solutions == 1 && effort->effort <= target.most;
    return ok;
}

/* Keeps the doors if the draft stays sound and its effort rises to at least `least`. */
static bool try_pair(Draft *draft, DoorPair pair, Target target, double least, bool *kept) {
    for (int i = 0; i < pair.count; i++)
        *site_cell(draft, pair.sites[i]) = '.';
    Effort effort;
    if (!draft_measure(draft, target, &effort, kept))
        return false;
    *kept = *kept && effort.effort >= least;
    if (*kept)
        draft->design->effort = effort;
    for (int i = 0; !*kept && i < pair.count; i++)
        *site_cell(draft, pair.sites[i]) = '#';
    return true;
}

static int doors_of(const Draft *draft, int ring, int edge, uint32_t room) {
    int doors = 0;
    for (DoorSite site = {ring, edge, 0}; site.slot < draft->slots; site.slot++)
        doors +=
            *site_cell(draft, site) != '#' && (room == NO_NODE || site_room(draft, site) == room);
    return doors;
}

/* A way through some room of the ring. */
static DoorPair pick_passage(const Draft *draft, int ring) {
    DoorPair pair = {0};
    uint32_t room =
        site_room(draft, (DoorSite){ring, OUTER_EDGE, random_below(draft->random, draft->slots)});
    int extra = random_below(draft->random, EDGES);
    for (int edge = 0; edge < EDGES; edge++) {
        bool lacking = doors_of(draft, ring, edge, room) == 0;
        if (!lacking && edge != extra)
            continue;
        if (site_pick(draft, ring, edge, room, &pair.sites[pair.count]))
            pair.count++;
        else if (lacking)
            return (DoorPair){0};
    }
    return pair;
}

/* A pair of doors that face each other in the solution, from a room of its way to a sealed one. */
static DoorPair pick_branch(const Draft *draft, DoorSite entry) {
    DoorSite site;
    if (!site_pick(draft, entry.ring, random_below(draft->random, EDGES), site_room(draft, entry),
                   &site))
        return (DoorPair){0};
    DoorSite facing = site_facing(draft, site);
    bool is_sealed = facing.ring >= 0 && facing.ring < draft->ring_count &&
                     doors_of(draft, facing.ring, INNER_EDGE, site_room(draft, facing)) +
                             doors_of(draft, facing.ring, OUTER_EDGE, site_room(draft, facing)) ==
                         0;
    return is_sealed && site_is_free(draft, facing) ? (DoorPair){2, {site, facing}} : (DoorPair){0};
}

bool draft_false_passages(Draft *draft, int ring, int wanted, Target target) {
    for (int tries = 24 * wanted; tries > 0 && wanted > 0; tries--) {
        DoorPair pair = pick_passage(draft, ring);
        bool kept = false;
        if (pair.count == EDGES && !try_pair(draft, pair, target, 0, &kept))
            return false;
        wanted -= kept;
    }
    return true;
}

bool draft_branches(Draft *draft, Target target) {
    enum { TRIES = 12 };
    for (int room = 0; room < draft->route_rooms; room++) {
        bool kept = false;
        for (int tries = 0; tries < TRIES && !kept; tries++) {
            DoorPair pair = pick_branch(draft, draft->route[room]);
            if (pair.count > 0 && !try_pair(draft, pair, target, 0, &kept))
                return false;
        }
    }
    return true;
}

bool draft_decoys(Draft *draft, Target target) {
    int patience = 30 * draft->ring_count;
    const Effort *effort = &draft->design->effort;
    for (int vain = 0; draft->ring_count > 1 && effort->effort < target.least && vain < patience;
         vain++) {
        /* Not the innermost ring, where a way that can be entered is a solution. */
        DoorPair pair = pick_passage(draft, 1 + random_below(draft->random, draft->ring_count - 1));
        bool kept = false;
        if (pair.count > 0 && !try_pair(draft, pair, target, effort->effort + 1, &kept))
            return false;
        vain = kept ? 0 : vain;
    }
    return true;
}

static bool try_door(Draft *draft, int ring, int edge, uint32_t room, Target target, bool *kept) {
    DoorPair pair = {.count = 1};
    *kept = false;
    return !site_pick(draft, ring, edge, room, pair.sites) ||
           try_pair(draft, pair, target, 0, kept);
}

static bool open_sealed_rooms(Draft *draft, int ring, Target target) {
    int cells = draft->design->puzzle.rings[ring].map.rows / 2 * draft->slots;
    for (int room = 0; room < cells; room++) {
        if (draft->rooms[ring][room] != (uint32_t)room ||
            doors_of(draft, ring, INNER_EDGE, room) + doors_of(draft, ring, OUTER_EDGE, room) > 0)
            continue;
        bool kept = false;
        for (int tries = 0, edge = random_below(draft->random, EDGES); !kept && tries < 2 * EDGES;
             tries++)
            if (!try_door(draft, ring, (edge + tries) % EDGES, room, target, &kept))
                return false;
    }
    return true;
}

static bool fill_edge(Draft *draft, int ring, int edge, Target target) {
    int wanted = CLAMP(draft->slots / 8, 4, 12);
    for (int tries = 0; tries < 3 * wanted && doors_of(draft, ring, edge, NO_NODE) < wanted;
         tries++) {
        DoorSite near = {ring, edge, random_below(draft->random, draft->slots)};
        bool kept;
        if (!try_door(draft, ring, edge, site_room(draft, near), target, &kept))
            return false;
    }
    return true;
}

bool draft_wrong_doors(Draft *draft, Target target) {
    bool ok = true;
    for (int ring = 0; ok && ring + 1 < draft->ring_count; ring++)
        ok = draft_false_passages(draft, ring, 2, target);
    for (int ring = 0; ok && ring < draft->ring_count; ring++)
        ok = open_sealed_rooms(draft, ring, target) && fill_edge(draft, ring, OUTER_EDGE, target) &&
             fill_edge(draft, ring, INNER_EDGE, target);
    return ok;
}
