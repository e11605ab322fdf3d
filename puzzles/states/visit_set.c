/* Puts the states of a set to an engine, when they are few among very many. */
#include "puzzles/states/visit.h"

enum { BATCH = 1 << 14 };

typedef struct {
    StateSpace *space;
    const Decider *decider;
    Job *job;
    StateList batch;
    size_t waiting; /* states in the batch */
    bool *verdicts; /* in ascending order of state; this moves along them */
    Position state[MAX_RINGS];
} Visitor;

static bool decide_batch(Visitor *visitor) {
    size_t count = visitor->waiting;
    Job quiet = {.threads = visitor->job->threads, .max_memory = visitor->job->max_memory};
    bool ok = visit_list(&visitor->batch, visitor->decider, &quiet, "", visitor->verdicts);
    visitor->verdicts += count;
    visitor->batch.positions.count = visitor->waiting = 0;
    return ok &&
           (job_advance(visitor->job, count) || job_end(visitor->job, visitor->space->pool->error));
}

static bool decide_from(Visitor *visitor, StateSet set, int ring) {
    const Puzzle *puzzle = visitor->space->puzzle;
    if (set == SET_EMPTY)
        return true;
    if (ring == puzzle->ring_count)
        return state_list_add(&visitor->batch, visitor->state) &&
               (++visitor->waiting < BATCH || decide_batch(visitor));
    for (int at = 0; at < puzzle->rings[ring].positions; at++) {
        visitor->state[ring] = at;
        if (!decide_from(visitor, set_rest(visitor->space, set, at), ring + 1))
            return false;
    }
    return true;
}

static StateSet solved_from(Visitor *visitor, StateSet set, int ring) {
    StateSpace *space = visitor->space;
    if (set == SET_EMPTY)
        return SET_EMPTY;
    if (ring == space->puzzle->ring_count)
        return *visitor->verdicts++ ? SET_ALL : SET_EMPTY;
    size_t begun = space->building.count;
    for (int at = 0; at < space->puzzle->rings[ring].positions; at++)
        if (!set_add_branch(space, begun, at + 1,
                            solved_from(visitor, set_rest(space, set, at), ring + 1)))
            return SET_FAILED;
    return set_finish(space, ring, begun);
}

StateSet visit_set(StateSpace *space, StateSet set, const Decider *decider, Job *job,
                   const char *stage) {
    SCOPED Pool scratch = pool_scratch(space->pool);
    uint64_t count = count_capped(set_count(space, set));
    bool *verdicts = NEW(&scratch, bool, count);
    Visitor visitor = {
        space, decider, job, {&scratch, space->puzzle->ring_count, {0}}, .verdicts = verdicts};
    job_begin(job, stage, count);
    bool ok = verdicts && decide_from(&visitor, set, 0) && decide_batch(&visitor) &&
              job_end(job, scratch.error);
    visitor.verdicts = verdicts;
    return ok ? solved_from(&visitor, set, 0) : SET_FAILED;
}
