/* The fewest doors to wall up so that some states stay solved and others do not.
 *
 * Every way of an unwanted state must lose a door, so the search branches on the doors of one such
 * way. It knows only the states that it is given. Fewer states can only need fewer doors, so a
 * least answer that proves to work for all states is a least one for them too. */
#pragma once

#include "solver/routes/door_graph.h"

/* How long to look for fewer doors: a second or two. It is counted in nodes and doors looked at,
 * so that the answer is the same on every machine. */
#define DOOR_REPAIR_EFFORT 400000000

enum { STILL_OPEN = -1 };

typedef struct {
    const Position *state;
    DoorGraph door_graph;
    DoorNumbers route; /* the last that was found */
    int shut_at;       /* with how many doors chosen it had no way left; or STILL_OPEN */
    bool unstopped;    /* it is unwanted, and the last search could not stop it */
    bool inevitable;   /* unstopped whatever is chosen: it needs only doors that kept states do */
} KnownState;

typedef LIST(KnownState) KnownStates;

typedef struct {
    Pool *pool;
    const Doorways *doorways;
    uint32_t *other_halves; /* by doorway: its other half in a shared wall, which closes with it */
    bool *barred;           /* by doorway: it may not be closed */
    bool *spared;           /* by doorway: it could be closed, but the search has chosen not to */
    KnownStates kept, unwanted;
    int64_t effort;        /* the search steps that are left, for this and later searches */
    size_t hasty_searches; /* made since it ran out */

    DoorNumbers chosen;
    bool proven_least;
} DoorRepair;

bool door_repair_init(Pool *pool, const Doorways *doorways, const Layers *layers,
                      DoorRepair *repair);
/* `*is_news` is false if the state is already as it should be with the chosen doors closed, so
 * that it can teach the search nothing. */
bool door_repair_add(DoorRepair *repair, const Position *state, int ring_count, bool keep,
                     bool *is_news);
/* Chooses doors that keep every kept state and stop the unwanted ones; any others become
 * `unstopped`. */
bool door_repair_search(DoorRepair *repair);
/* A state's way with the chosen doors closed; it must have one. */
bool door_repair_route(DoorRepair *repair, KnownState *of);

/* Sets a door's flag and its other half's. */
static inline void set_door(bool *flags, const DoorRepair *repair, uint32_t door, bool value) {
    flags[door] = flags[repair->other_halves[door]] = value;
}
