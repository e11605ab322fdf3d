/* Sets of states as decision diagrams, so that `[any, 3, any]` stays small however many states it
 * names. A set branches on the first ring's position into sets over the remaining rings. */
#pragma once

#include "puzzles/states/state_list.h"
#include "support/count.h"
#include "support/intern.h"

/* Equal sets have equal numbers. */
typedef uint32_t StateSet;

#define SET_EMPTY ((StateSet)0)
#define SET_ALL ((StateSet)1)
/* What an operation gives when memory runs out, or when it is given this. */
#define SET_FAILED ((StateSet)UINT32_MAX)

/* The positions from the previous branch's `end` up to this one's lead to `rest`. */
typedef struct {
    uint32_t end;
    StateSet rest;
} Branch;

/* Owns the sets of one puzzle's states. */
typedef struct {
    Pool *pool;
    const Puzzle *puzzle;
    Count *states_from; /* by ring: the states of that ring and those after it */
    int width;          /* limbs in a count */

    Intern nodes;           /* a ring, then its branches */
    LIST(mp_limb_t) counts; /* by node */
    Intern operations;      /* already done, with their results */
    LIST(StateSet) results;
    LIST(Branch) building; /* a stack: the nodes under construction */
} StateSpace;

bool space_init(StateSpace *space, Pool *pool, const Puzzle *puzzle);

/* To build a set over `ring` and those after it: note `space->building.count`, add branches in
 * order until they cover every position, and finish. */
bool set_add_branch(StateSpace *space, size_t begun, uint32_t end, StateSet rest);
StateSet set_finish(StateSpace *space, int ring, size_t begun);

StateSet set_of_spans(StateSpace *space, const Span *spans);
StateSet set_of_state(StateSpace *space, const Position *state);
/* The states that `chosen` marks, or all if it is NULL. It is quickest in ascending order. */
StateSet set_of_list(StateSpace *space, const StateList *states, const bool *chosen);
/* A set of another space, whose rings have the same positions. */
StateSet set_copy(StateSpace *space, const StateSpace *from, StateSet set);

StateSet set_union(StateSpace *space, StateSet a, StateSet b);
StateSet set_common(StateSpace *space, StateSet a, StateSet b);
StateSet set_minus(StateSpace *space, StateSet a, StateSet b);

/* The branch that holds a position of the set's first ring. Its end may lie past the last. */
Branch set_branch(const StateSpace *space, StateSet set, uint32_t position);
/* What is left of a set once its first ring is at `position`. */
StateSet set_rest(const StateSpace *space, StateSet set, int position);
bool set_contains(const StateSpace *space, StateSet set, const Position *state);
Count set_count(const StateSpace *space, StateSet set);
/* Adds the lowest states, until `list` holds `limit`. */
bool set_list(const StateSpace *space, StateSet set, size_t limit, StateList *list);
