/* Lays the one way that is meant to work. It may fail, or allow shortcuts: measuring tells. */
#include "solver/layouts/draft.h"

static void open_pair(const Draft *draft, DoorSite site) {
    DoorSite facing = site_facing(draft, site);
    *site_cell(draft, site) = '.';
    if (facing.ring >= 0)
        *site_cell(draft, facing) = '.';
}

static bool has_site(const Draft *draft, int ring, int edge, uint32_t room) {
    DoorSite site;
    return site_pick(draft, ring, edge, room, &site);
}

/* Turns a ring so that a room which reaches its inner edge lies under a door of the next. */
static DoorSite enter_under(const Draft *draft, DoorSite door) {
    int ring = door.ring - 1;
    DoorSite entry;
    int tries = 0;
    do {
        draft->layout->solution[ring] =
            random_below(draft->random, draft->layout->puzzle.rings[ring].positions);
        entry = site_facing(draft, door);
    } while (!has_site(draft, ring, INNER_EDGE, site_room(draft, entry)) && ++tries < 16);
    open_pair(draft, door);
    return entry;
}

/* Of two tries, the exit that is farther round from the entry. */
static bool pick_exit(const Draft *draft, DoorSite entry, DoorSite *exit) {
    int farthest = -1;
    for (int tries = 0; tries < 2; tries++) {
        DoorSite site;
        if (!site_pick(draft, entry.ring, INNER_EDGE, site_room(draft, entry), &site))
            return false;
        int apart = (int)wrap(site.slot - entry.slot, draft->slots);
        if (MIN(apart, draft->slots - apart) > farthest) {
            farthest = MIN(apart, draft->slots - apart);
            *exit = site;
        }
    }
    return true;
}

/* Leaves the room of `entry` outwards, into another room of the ring above, and comes back down
 * into a third. The last door must be one that no turn of this ring brings under the first. */
static bool try_detour(const Draft *draft, uint32_t room_above, DoorSite *entry) {
    int ring = entry->ring;
    int step = draft->slots / draft->layout->puzzle.rings[ring].positions;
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
    *entry = back;
    return true;
}

void draft_solution(Draft *draft, int detours) {
    int rim = draft->ring_count;
    DoorSite door = {rim, INNER_EDGE, 0};
    draft->layout->solution[rim] = 0;
    for (int ring = rim - 1; ring >= 0; ring--) {
        DoorSite entry = enter_under(draft, door);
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
