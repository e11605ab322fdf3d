#include "puzzles/states/visit.h"

#include "support/numbers.h"
#include "support/platform/threads.h"

#include <assert.h>
#include <math.h>

/* Enough batches to share out evenly, and each short enough for the progress bar. */
enum { BATCHES = 1024, LARGEST_BATCH = 1 << 16, HEARTBEAT = 64 };

RingOrder ring_order(const Puzzle *puzzle, double start) {
    RingOrder order = {0};
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        if (puzzle->rings[ring].positions == 1)
            continue;
        int at = order.count++;
        for (; at > 0 && fabs(order.rings[at - 1] - start) > fabs(ring - start); at--)
            order.rings[at] = order.rings[at - 1];
        order.rings[at] = ring;
    }
    return order;
}

/* States have two numbers: their place in the visit, and their rank in ascending order. */
typedef struct {
    const StateSpace *space;
    const Decider *decider;
    uint64_t states_from[MAX_RINGS + 1]; /* by place in the order */
    uint64_t rank_step[MAX_RINGS];       /* likewise */
    int positions[MAX_RINGS];            /* likewise */
    _Atomic uint64_t *solved;            /* a bit for each rank */
} Visit;

typedef struct {
    Position state[MAX_RINGS];
    uint64_t place, rank;
} Cursor;

static Cursor cursor_at(const Visit *visit, uint64_t place) {
    const RingOrder *order = &visit->decider->order;
    Cursor cursor = {.place = place};
    for (int i = 0; i < order->count; i++) {
        Position position = place / visit->states_from[i + 1] % visit->positions[i];
        cursor.state[order->rings[i]] = position;
        cursor.rank += position * visit->rank_step[i];
    }
    return cursor;
}

/* Moves on to the first state that differs in the leading `rings` of the order. */
static void cursor_skip(const Visit *visit, Cursor *cursor, int rings) {
    const RingOrder *order = &visit->decider->order;
    for (int i = order->count - 1; i >= 0; i--) {
        Position *position = &cursor->state[order->rings[i]];
        if (i < rings && *position + 1 < visit->positions[i]) {
            ++*position;
            cursor->place += visit->states_from[i + 1];
            cursor->rank += visit->rank_step[i];
            return;
        }
        cursor->place -= *position * visit->states_from[i + 1];
        cursor->rank -= *position * visit->rank_step[i];
        *position = 0;
    }
    cursor->place = visit->states_from[0];
}

static void visit_batch(const Visit *visit, Job *job, void *worker, uint64_t from, uint64_t to) {
    int all_rings = visit->decider->order.count;
    unsigned decided = 0;
    uint64_t reported = from;
    for (Cursor cursor = cursor_at(visit, from); cursor.place < to;) {
        /* A batch of slow states can take minutes, in which the user may want to stop. */
        if (++decided % HEARTBEAT == 0) {
            if (!job_advance(job, cursor.place - reported))
                return;
            reported = cursor.place;
        }
        Verdict verdict = visit->decider->decide(worker, cursor.state);
        assert(verdict.rings_used <= all_rings);
        if (!verdict.solved) {
            cursor_skip(visit, &cursor, verdict.rings_used);
            continue;
        }
        uint64_t alike = visit->states_from[verdict.rings_used];
        uint64_t end = alike == 1 ? cursor.place + 1 : MIN(to, (cursor.place / alike + 1) * alike);
        for (; cursor.place < end; cursor_skip(visit, &cursor, all_rings))
            atomic_fetch_or_explicit(&visit->solved[cursor.rank / 64],
                                     (uint64_t)1 << cursor.rank % 64, memory_order_relaxed);
    }
    job_advance(job, to - reported);
}

/* The first of the bits [from, to) that differs from the one at `from`, or else `to`. */
static uint64_t run_end(const _Atomic uint64_t *words, uint64_t from, uint64_t to) {
    bool first = words[from / 64] >> from % 64 & 1;
    for (uint64_t at = from; at < to; at = (at / 64 + 1) * 64) {
        uint64_t differing = (first ? ~words[at / 64] : words[at / 64]) >> at % 64;
        if (differing != 0)
            return MIN(at + __builtin_ctzll(differing), to);
    }
    return to;
}

static StateSet set_of_bits(StateSpace *space, const _Atomic uint64_t *words, int ring,
                            uint64_t from, uint64_t count) {
    if (run_end(words, from, from + count) == from + count)
        return words[from / 64] >> from % 64 & 1 ? SET_ALL : SET_EMPTY;
    uint32_t positions = space->puzzle->rings[ring].positions;
    uint64_t each = count / positions;
    size_t begun = space->building.count;
    for (uint32_t at = 0, alike; at < positions; at += alike) {
        uint64_t first = from + at * each, run = run_end(words, first, from + count) - first;
        alike = MAX(run / each, 1);
        if (!set_add_branch(space, begun, at + alike,
                            set_of_bits(space, words, ring + 1, first, each)))
            return SET_FAILED;
    }
    return set_finish(space, ring, begun);
}

static void plan(Visit *visit) {
    const RingOrder *order = &visit->decider->order;
    visit->states_from[order->count] = 1;
    for (int i = order->count - 1; i >= 0; i--) {
        visit->positions[i] = visit->space->puzzle->rings[order->rings[i]].positions;
        visit->states_from[i] = visit->states_from[i + 1] * visit->positions[i];
        visit->rank_step[i] = count_capped(visit->space->states_from[order->rings[i] + 1]);
    }
}

/* Neighbouring batches cost about the same, and distant ones may not. So they are taken in an order
 * that spreads evenly from the first on, and the early rate foretells the whole. */
typedef struct {
    uint64_t batch, batches, stride;
} Deal;

static Deal deal_of(uint64_t states, uint64_t batch) {
    uint64_t batches = (states + batch - 1) / batch;
    int64_t stride = llround(GOLDEN_TURN * (double)batches);
    while (gcd(stride, (int64_t)batches) != 1)
        stride++;
    return (Deal){batch, batches, stride};
}

static uint64_t deal_first(Deal deal, uint64_t turn) {
    return turn * deal.stride % deal.batches * deal.batch;
}

static bool visit_share(Visit *visit, Pool *scratch, const ringproof_team *team, Job *job,
                        const char *stage) {
    uint64_t states = count_capped(visit->space->states_from[0]);
    uint64_t words = states / 64 + 1;
    if (!(visit->solved = NEW(scratch, _Atomic uint64_t, words)))
        return false;
    plan(visit);

    uint64_t members = team ? team->size : 1;
    uint64_t batch = CLAMP(states / BATCHES / members, 1, LARGEST_BATCH);
    Deal deal = deal_of(states, batch);
    uint64_t first = team ? team->member : 0, share = 0;
    for (uint64_t turn = first; turn < deal.batches; turn += members)
        share += MIN(batch, states - deal_first(deal, turn));
    job_begin(job, stage, share);
#pragma omp parallel for num_threads(job->threads) schedule(dynamic)
    for (uint64_t turn = first; turn < deal.batches; turn += members) {
        uint64_t from = deal_first(deal, turn);
        if (!job->stopped)
            visit_batch(visit, job, visit->decider->workers[omp_get_thread_num()], from,
                        MIN(from + batch, states));
    }
    return job_end(job, scratch->error) &&
           (!team || team->unite(team->user, (uint64_t *)visit->solved, words, scratch->error));
}

StateSet visit_all(StateSpace *space, const Decider *decider, const ringproof_team *team, Job *job,
                   const char *stage) {
    SCOPED Pool scratch = pool_scratch(space->pool);
    Visit visit = {.space = space, .decider = decider};
    if (!visit_share(&visit, &scratch, team, job, stage))
        return SET_FAILED;
    return team && team->member != 0
               ? SET_EMPTY
               : set_of_bits(space, visit.solved, 0, 0, count_capped(space->states_from[0]));
}

bool visit_list(const StateList *states, const Decider *decider, Job *job, const char *stage,
                bool *solved) {
    size_t count = state_list_count(states);
    Deal deal = deal_of(count, count / BATCHES + 1);
    job_begin(job, stage, count);
#pragma omp parallel for num_threads(job->threads)                                                 \
    schedule(dynamic) if (count > decider->short_list)
    for (size_t turn = 0; turn < deal.batches; turn++) {
        void *worker = decider->workers[omp_get_thread_num()];
        size_t from = deal_first(deal, turn), to = MIN(from + deal.batch, count);
        for (size_t i = from; i < to && !job->stopped; i++)
            solved[i] = decider->decide(worker, state_list_at(states, i)).solved;
        job_advance(job, to - from);
    }
    return job_end(job, states->pool->error);
}
