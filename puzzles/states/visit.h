/* Puts every state, or a list of them, to an engine, on all cores. The result does not depend on
 * the number of threads or of processes. */
#pragma once

#include "puzzles/states/state_set.h"
#include "support/job.h"

/* The rings that turn, nearest to the start first. States are visited with the last of these
 * turning fastest, so that neighbouring states differ far from the start. */
typedef struct {
    int count;
    int rings[MAX_RINGS];
} RingOrder;

/* `start` is the ring that holds the start, or halfway between two if the board does. */
RingOrder ring_order(const Puzzle *puzzle, double start);

typedef struct {
    bool solved;
    /* The verdict rests on this many leading rings of the order, however the others stand. */
    int rings_used;
} Verdict;

/* An engine, with a worker for each of the job's threads. */
typedef struct {
    RingOrder order;
    Verdict (*decide)(void *worker, const Position *state);
    void **workers;
    size_t short_list; /* up to this many states take less time than waking other threads */
} Decider;

/* The set of solved states, or SET_FAILED. It takes a bit of memory for each state.
 * `team` may be NULL. Members other than 0 hand in their share, and get the empty set. */
StateSet visit_all(StateSpace *space, const Decider *decider, const ringproof_team *team, Job *job,
                   const char *stage);
/* The same among the states of a set, with a byte for each of those only. */
StateSet visit_set(StateSpace *space, StateSet set, const Decider *decider, Job *job,
                   const char *stage);
/* Fills in `solved` for each state of the list. */
bool visit_list(const StateList *states, const Decider *decider, Job *job, const char *stage,
                bool *solved);
