/* Lays the one way that is meant to work. It may fail, or allow shortcuts: measuring tells. */
#include "author/generate/design/draft.h"

enum { TRIES_FOR_LENGTH = 5 };

static void open_pair(const Draft *draft, DoorSite site) {
    DoorSite facing = site_facing(draft, site);
    *site_cell(draft, site) = '.';
    if (facing.ring >= 0)
        *site_cell(draft, facing) = '.';
}

static void note_room(Draft *draft, DoorSite entry) {
    draft->route[draft->route_rooms++] = entry;
}

static bool has_site(const Draft *draft, int ring, int edge, uint32_t room) {
    DoorSite site;
    return site_pick(draft, ring, edge, room, &site);
}

/* How far the way gets round, in the sense that the whole solution winds. */
static int progress(const Draft *draft, DoorSite from, DoorSite to) {
    int half = draft->slots / 2;
    return (int)wrap(draft->sense * (to.slot - from.slot) + half, draft->slots) - half;
}

/* Of a few tries, the exit that is farthest on from the entry. */
static bool pick_exit(const Draft *draft, DoorSite entry, DoorSite *exit) {
    for (int tries = 0; tries < TRIES_FOR_LENGTH; tries++) {
        DoorSite site;
        if (!site_pick(draft, entry.ring, INNER_EDGE, site_room(draft, entry), &site))
            return false;
        if (tries == 0 || progress(draft, entry, site) > progress(draft, entry, *exit))
            *exit = site;
    }
    return true;
}

/* Turns a ring so that a room which leads some way round lies under a door of the next. */
static DoorSite enter_under(const Draft *draft, DoorSite door) {
    Position *position = &draft->design->solution[door.ring - 1];
    Position best = 0;
    int farthest = -draft->slots;
    for (int tries = 0; tries < TRIES_FOR_LENGTH; tries++) {
        *position =
            random_below(draft->random, draft->design->puzzle.rings[door.ring - 1].positions);
        DoorSite entry = site_facing(draft, door);
        DoorSite exit;
        if (pick_exit(draft, entry, &exit) && progress(draft, entry, exit) > farthest) {
            farthest = progress(draft, entry, exit);
            best = *position;
        }
    }
    *position = best;
    open_pair(draft, door);
    return site_facing(draft, door);
}

/* Leaves the room of `entry` outwards, into another room of the ring above, and comes back down
 * into a third. The last door must be one that no turn of this ring brings under the first. */
static bool try_detour(Draft *draft, uint32_t room_above, DoorSite *entry) {
    int ring = entry->ring;
    int step = draft->slots / draft->design->puzzle.rings[ring].positions;
    DoorSite out;
    DoorSite down;
    if (!site_pick(draft, ring, OUTER_EDGE, site_room(draft, *entry), &out))
        return false;
    DoorSite above = site_facing(draft, out);
    if (site_room(draft, above) == room_above || !site_is_free(draft, above) ||
        !site_pick(draft, ring + 1, INNER_EDGE, site_room(draft, above), &down))
        return false;
    DoorSite back = site_facing(draft, down);
    if (site_room(draft, back) == site_room(draft, *entry) ||
        wrap(back.slot - out.slot + 1, draft->slots) <= 2 ||
        (back.slot - entry->slot) % step == 0 || !site_is_free(draft, back) ||
        !has_site(draft, ring, INNER_EDGE, site_room(draft, back)))
        return false;
    open_pair(draft, out);
    open_pair(draft, down);
    note_room(draft, above);
    note_room(draft, back);
    *entry = back;
    return true;
}

void draft_solution(Draft *draft, int detours) {
    int rim = draft->ring_count;
    DoorSite door = {rim, INNER_EDGE, 0};
    draft->design->solution[rim] = 0;
    draft->sense = random_below(draft->random, 2) ? 1 : -1;
    draft->route_rooms = 0;
    for (int ring = rim - 1; ring >= 0; ring--) {
        DoorSite entry = enter_under(draft, door);
        note_room(draft, entry);
        bool wanted = ring + 1 < rim && random_below(draft->random, ring + 1) < detours;
        for (int tries = 0; wanted && tries < 32; tries++)
            if (try_detour(draft, site_room(draft, door), &entry)) {
                wanted = false;
                detours--;
            }
        if (!pick_exit(draft, entry, &door))
            return;
    }
    open_pair(draft, door);
}
