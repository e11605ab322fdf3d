/* The rooms of a draft, and the places where they can have doors. */
#include "author/generate/design/draft.h"
#include "support/groups.h"

#include <string.h>

static const Ring *ring_of(const Draft *draft, int ring) {
    return &draft->design->puzzle.rings[ring];
}

static int lanes_of(const Draft *draft, int ring) {
    return ring_of(draft, ring)->map.rows / 2;
}

static char *cell_at(const Draft *draft, int ring, int row, int column) {
    const Map *map = &ring_of(draft, ring)->map;
    return &map->cells[(size_t)row * map->columns + wrap(column, map->columns)];
}

char *site_cell(const Draft *draft, DoorSite site) {
    int row = site.edge == OUTER_EDGE ? 0 : ring_of(draft, site.ring)->map.rows - 1;
    return cell_at(draft, site.ring, row, 2 * site.slot);
}

uint32_t site_room(const Draft *draft, DoorSite site) {
    int lane = site.edge == OUTER_EDGE ? 0 : lanes_of(draft, site.ring) - 1;
    return draft->rooms[site.ring][lane * draft->slots + site.slot];
}

static int slots_turned(const Draft *draft, int ring) {
    return ring < 0
               ? 0
               : draft->design->solution[ring] * (draft->slots / ring_of(draft, ring)->positions);
}

DoorSite site_facing(const Draft *draft, DoorSite site) {
    int ring = site.ring + (site.edge == OUTER_EDGE ? 1 : -1);
    int slot = site.slot + slots_turned(draft, site.ring) - slots_turned(draft, ring);
    return (DoorSite){ring, !site.edge, (int)wrap(slot, draft->slots)};
}

bool site_is_free(const Draft *draft, DoorSite site) {
    for (int step = -1; step <= 1; step++)
        if (*site_cell(draft, (DoorSite){site.ring, site.edge, site.slot + step}) != '#')
            return false;
    DoorSite facing = site_facing(draft, site);
    return !draft->frozen || (facing.ring >= 0 && *site_cell(draft, facing) == '#');
}

bool site_pick(const Draft *draft, int ring, int edge, uint32_t room, DoorSite *site) {
    int seen = 0;
    for (DoorSite each = {ring, edge, 0}; each.slot < draft->slots; each.slot++)
        if (site_room(draft, each) == room && site_is_free(draft, each) &&
            random_below(draft->random, ++seen) == 0)
            *site = each;
    return seen > 0;
}

/* Knocks through from a cell to the next one clockwise or inwards, unless that would make a loop
 * or a room of more than `largest` cells. */
static void knock_through(const Draft *draft, int ring, int cell, bool inwards, int largest,
                          int *sizes) {
    uint32_t *rooms = draft->rooms[ring];
    int lane = cell / draft->slots;
    int slot = cell % draft->slots;
    if (inwards && lane + 1 == lanes_of(draft, ring))
        return;
    uint32_t a = groups_root(rooms, cell);
    uint32_t b =
        groups_root(rooms, inwards ? cell + draft->slots : cell - slot + (slot + 1) % draft->slots);
    if (a == b || sizes[a] + sizes[b] > largest)
        return;
    groups_join(rooms, a, b);
    sizes[MIN(a, b)] = sizes[a] + sizes[b];
    *cell_at(draft, ring, 2 * lane + 1 + inwards, 2 * slot + !inwards) = '.';
}

/* Corridors mostly run round the ring. A last pass leaves no room of a cell or two. */
static void grow_rooms(const Draft *draft, int ring, int *sizes) {
    enum { CRAMPED = 3 };
    int cells = lanes_of(draft, ring) * draft->slots;
    int largest = lanes_of(draft, ring) * CLAMP(draft->slots / 9, 4, 12);
    groups_reset(draft->rooms[ring], cells);
    for (int cell = 0; cell < cells; cell++) {
        sizes[cell] = 1;
        *cell_at(draft, ring, 2 * (cell / draft->slots) + 1, 2 * cell) = '.';
    }
    for (int knock = 0; knock < 3 * cells; knock++) {
        int cell = random_below(draft->random, cells);
        knock_through(draft, ring, cell, random_below(draft->random, 5) == 0, largest, sizes);
    }
    for (int cell = 0; cell < cells; cell++)
        if (sizes[groups_root(draft->rooms[ring], cell)] < CRAMPED)
            knock_through(draft, ring, cell, false, cells, sizes);
    for (int cell = 0; cell < cells; cell++)
        draft->rooms[ring][cell] = groups_root(draft->rooms[ring], cell);
}

static bool add_ring(Draft *draft, int index, int positions, int rows) {
    Ring *ring = &draft->design->puzzle.rings[index];
    *ring = (Ring){.label = pool_format(draft->pool, "ring %d", index + 1),
                   .positions = positions,
                   .direction = 1,
                   .scale = 1,
                   .map = {.rows = rows,
                           .columns = 2 * draft->slots,
                           .cells = NEW(draft->pool, char, (size_t)rows * 2 * draft->slots)}};
    if (ring->map.cells)
        memset(ring->map.cells, '#', (size_t)rows * ring->map.columns);
    return ring->label && ring->map.cells;
}

bool draft_rooms(Draft *draft, const uint16_t *positions) {
    int rim = draft->ring_count;
    int lanes = rim <= 3 ? 3 : 2;
    Puzzle *puzzle = &draft->design->puzzle;
    *puzzle = puzzle_of_maps(draft->pool, rim + 1);
    int *sizes = NEW(draft->pool, int, (size_t)lanes * draft->slots);
    if (!puzzle->rings || !sizes || !add_ring(draft, rim, 1, 1))
        return false;
    for (int ring = 0; ring < rim; ring++) {
        if (!add_ring(draft, ring, positions[ring], 2 * lanes + 1) ||
            !(draft->rooms[ring] = NEW(draft->pool, uint32_t, (size_t)lanes * draft->slots)))
            return false;
        grow_rooms(draft, ring, sizes);
    }
    return true;
}
