/* Random, forward and assumed fill: three ways to deal a world's items into its slots. Items stay
 * within their groups, and an attempt that succeeds is winnable, with no order that loses. */
#pragma once

#include "items/logic.h"
#include "support/job.h"
#include "support/random.h"

enum { MAX_MENDS = 19 }; /* of one attempt, in a world with places */

typedef struct {
    ringproof_fill fill;
    bool all_accessible; /* every slot must be reached, as well as the goal */
    uint64_t seed;
} FillRules;

/* An item that moves, and the group that it stays in. */
typedef struct {
    uint32_t item, group;
} Movable;

/* A group's part of `slots`, with the empty ones first. */
typedef struct {
    uint32_t first, size, empty;
} GroupSlots;

/* The memory for attempts. One for each thread. */
typedef struct {
    FillRules rules;
    Layout layout;
    Random random;
    bool gave_up; /* an attempt could not be judged, as `error` says */
    Error error;

    LIST(Movable) progression, rest; /* as the world lists them */
    uint32_t *sorted_slots;          /* by group, and then as the world lists them */
    GroupSlots *groups;              /* by group */

    uint32_t *slots;
    Movable *order;   /* of the progression items, in this attempt */
    uint32_t *open;   /* places in `slots` that qualify */
    Reach assumed;    /* what the items still to place reach by themselves */
    uint32_t *before; /* by place in `order`: how far that had come before it was given the item */
} Filler;

bool filler_init(Pool *pool, const Logic *logic, FillRules rules, Filler *filler);
/* Random fill never does, which keeps all sound layouts equally likely. */
static inline bool fill_mends(const Logic *logic, FillRules rules) {
    return logic->moment && rules.fill != RINGPROOF_FILL_RANDOM;
}

/* Whether the rules can be met by a player who is handed every item that moves. If not, no attempt
 * can succeed. */
bool fill_has_hope(Filler *filler);
/* Places the progression items. The outcome depends only on the rules and the attempt's number. */
bool fill_attempt(Filler *filler, uint64_t number);
/* Completes the layout of an attempt that succeeded. */
void fill_rest(Filler *filler);

/* Makes the attempts from 0 to `trials` - 1, on the job's threads. */
bool fill_count_failures(Pool *pool, const Logic *logic, FillRules rules, uint64_t trials, Job *job,
                         uint64_t *failures);
