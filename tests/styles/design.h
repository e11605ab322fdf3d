/* A maze of circular walls and bars across the lanes between them, and its solved states, which
 * come from a search of its cells and owe nothing to the library.
 *
 * Doors lie at evenly spaced slots and bars halfway between, and rings turn by whole slots. So two
 * doors line up fully or miss by a wide margin, and no state is marginal. */
#pragma once

#include "tests/styles/style.h"

enum { MOST_RINGS = 4, MOST_WALLS = 20, MOST_SLOTS = 12, MOST_STATES = 600 };

/* A bit for each slot, clockwise. */
typedef unsigned Slots;

typedef struct {
    double inner, outer;
    Slots doors;
    int part;      /* the ring that it turns with, or `ring_count` if it stays put */
    Slots crossed; /* the doors that the solution line takes */
} CircularWall;

typedef struct {
    enum {
        LANE,
        OPEN_LANE, /* the hub, the outside, or a corridor along a seam */
        NO_LANE    /* between walls that touch */
    } kind;
    Slots bars;   /* each lies just after its slot */
    Slots walked; /* the solution line goes from these to the next */
} Lane;

typedef struct {
    int wall, slot;
} Doorway;

typedef struct {
    int ring_count, state_count;
    uint16_t positions[MOST_RINGS];
    int slots;
    double phase; /* of slot 0, as a fraction of a turn */
    /* From the centre outwards; lane i lies just inside wall i. Every seam has a wall on each side,
     * and a shared wall is two halves with the same doors. */
    int wall_count;
    CircularWall walls[MOST_WALLS];
    Lane lanes[MOST_WALLS + 1];
    double seams[MOST_RINGS]; /* outside each ring; 0 if nothing lies beyond the last */
    int tabbed;               /* the wall whose doors have tabs, or -1 */
    bool tabs_bridge;         /* they cover the wall beyond */
    Doorway flaw;             /* where a pinhole or a stale mask changes some state */
    bool solved[MOST_STATES]; /* by design_state_number */
} Design;

/* Some states are solved, and most are not. False if the style leaves no room for such a maze. */
bool design_choose(Random *random, const Style *style, Design *design);
int design_state_number(const Design *design, const uint16_t *state);
/* As in "[3, 0, 5]". */
void design_describe_state(const Design *design, int number, Text *words);

static inline bool slots_have(Slots slots, int slot) {
    return slots >> slot & 1;
}

static inline double design_radius(const Design *design) {
    return design->walls[design->wall_count - 1].outer;
}
