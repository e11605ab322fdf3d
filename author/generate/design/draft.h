/* A design in the making, and the steps that open its doors. Once the solution is open, a further
 * door is kept only if there is still exactly one solution. */
#pragma once

#include "author/generate/design/design.h"

enum { INNER_EDGE, OUTER_EDGE, EDGES };

/* A place for a door, as the ring is drawn. */
typedef struct {
    int ring, edge, slot;
} DoorSite;

typedef struct {
    Pool *pool;
    Random *random;
    Design *design;
    int ring_count; /* without the rim */
    int slots;
    uint32_t *rooms[MAX_DESIGN_RINGS]; /* by ring, then lane and slot: the room's lowest cell */
    bool frozen;                       /* what joins in the solution must stay as it is */

    int sense;                            /* in which the solution winds: 1 for clockwise, or -1 */
    DoorSite route[3 * MAX_DESIGN_RINGS]; /* where it enters each of its rooms */
    int route_rooms;
} Draft;

/* Fills each ring with rooms that have no doors yet, and puts the rim round them. */
bool draft_rooms(Draft *draft, const uint16_t *positions);
/* Chooses the solution and opens its doors. It tries to turn back outwards `detours` times. */
void draft_solution(Draft *draft, int detours);

char *site_cell(const Draft *draft, DoorSite site);
uint32_t site_room(const Draft *draft, DoorSite site);
/* The site that this one faces in the solution. Its ring is -1 for the centre. */
DoorSite site_facing(const Draft *draft, DoorSite site);
/* A door needs wall on both sides, to look like one. */
bool site_is_free(const Draft *draft, DoorSite site);
/* A free site on one edge of a room, chosen at random; false if it has none. */
bool site_pick(const Draft *draft, int ring, int edge, uint32_t room, DoorSite *site);

/* The efforts that count as the level. */
typedef struct {
    double least, most;
} Target;

/* Measures the draft. `*sound` says whether it has one solution and is not too hard. */
bool draft_measure(Draft *draft, Target target, Effort *effort, bool *sound);
/* Opens dead ends off the solution's way. */
bool draft_branches(Draft *draft, Target target);
/* Opens up to `wanted` ways through a ring, so that the solution's is not its only one. */
bool draft_false_passages(Draft *draft, int ring, int wanted, Target target);
/* Opens ways that lead far and then fail, until the effort is on target or nothing more helps. */
bool draft_decoys(Draft *draft, Target target);
/* Gives every room a door and every edge several, as far as that leaves the effort on target. */
bool draft_wrong_doors(Draft *draft, Target target);
