#include "items/shuffle/fill.h"

#include "items/shuffle/mend.h"
#include "support/numbers.h"
#include "support/platform/threads.h"

#include <string.h>

static bool sort_into_groups(Pool *pool, const Logic *logic, Filler *filler) {
    const World *world = logic->world;
    for (uint32_t slot = 0; slot < logic->slot_count; slot++)
        filler->groups[world->slots.items[slot].group].size++;
    for (uint32_t group = 1; group < world->group_count; group++)
        filler->groups[group].first =
            filler->groups[group - 1].first + filler->groups[group - 1].size;
    for (uint32_t slot = 0; slot < logic->slot_count; slot++) {
        Movable movable = {world->slots.items[slot].item, world->slots.items[slot].group};
        GroupSlots *part = &filler->groups[movable.group];
        filler->sorted_slots[part->first + part->empty++] = slot;
        if (part->size > 1 &&
            !(logic_is_progression(logic, movable.item) ? PUSH(pool, filler->progression, movable)
                                                        : PUSH(pool, filler->rest, movable)))
            return false;
    }
    return true;
}

bool filler_init(Pool *pool, const Logic *logic, FillRules rules, Filler *filler) {
    uint32_t slots = logic->slot_count;
    *filler =
        (Filler){.rules = rules,
                 .sorted_slots = NEW(pool, uint32_t, slots),
                 .groups = pool_alloc_aligned(pool, logic->world->group_count, sizeof(GroupSlots)),
                 .slots = pool_alloc_aligned(pool, slots, sizeof(uint32_t)),
                 .order = pool_alloc_aligned(pool, slots, sizeof(Movable)),
                 .open = pool_alloc_aligned(pool, slots, sizeof(uint32_t)),
                 .before = pool_alloc_aligned(pool, slots, sizeof(uint32_t))};
    return filler->sorted_slots && filler->groups && filler->slots && filler->order &&
           filler->open && filler->before && layout_init(pool, logic, &filler->layout) &&
           reach_init(pool, logic->graph.node_count, &filler->assumed) &&
           sort_into_groups(pool, logic, filler);
}

/* An item that is alone in its group stays. */
static void empty_slots(Filler *filler) {
    const Logic *logic = filler->layout.logic;
    memcpy(filler->slots, filler->sorted_slots, logic->slot_count * sizeof *filler->slots);
    for (uint32_t group = 0; group < logic->world->group_count; group++) {
        GroupSlots *part = &filler->groups[group];
        part->empty = part->size > 1 ? part->size : 0;
        for (uint32_t i = 0; i < part->empty; i++)
            layout_put(&filler->layout, filler->slots[part->first + i], NO_ITEM);
    }
}

static void draw_order(Filler *filler) {
    for (size_t i = 0; i < filler->progression.count; i++) {
        int other = random_below(&filler->random, (int)i + 1);
        filler->order[i] = filler->order[other];
        filler->order[other] = filler->progression.items[i];
    }
}

/* A place in `slots`. */
static uint32_t draw_empty(Filler *filler, Movable movable) {
    const GroupSlots *part = &filler->groups[movable.group];
    return part->first + random_below(&filler->random, (int)part->empty);
}

static void put(Filler *filler, Movable movable, uint32_t at) {
    GroupSlots *part = &filler->groups[movable.group];
    layout_put(&filler->layout, filler->slots[at], movable.item);
    filler->slots[at] = filler->slots[part->first + --part->empty];
}

/* In one of the empty slots that the layout's search came to; false if there is none. */
static bool put_within_reach(Filler *filler, Movable movable) {
    const GroupSlots *part = &filler->groups[movable.group];
    int count = 0;
    for (uint32_t at = part->first, end = at + part->empty; at < end; at++) {
        filler->open[count] = at;
        count += layout_reached(&filler->layout, filler->slots[at]);
    }
    if (count > 0)
        put(filler, movable, filler->open[random_below(&filler->random, count)]);
    return count > 0;
}

static void put_anywhere(Filler *filler, const Movable *movables, size_t count) {
    for (size_t i = 0; i < count; i++)
        put(filler, movables[i], draw_empty(filler, movables[i]));
}

static bool fill_forward(Filler *filler) {
    Layout *layout = &filler->layout;
    const Logic *logic = layout->logic;
    reach_begin(&layout->reach, &layout->graph, logic->start);
    for (size_t i = 0; i < filler->progression.count; i++) {
        reach_finish(&layout->reach, &layout->graph, NO_NODE);
        if (!put_within_reach(filler, filler->order[i]))
            return false;
        /* The search has been to that slot already, and will not look there again. */
        reach_give(&layout->reach, &layout->graph, logic->item_nodes[filler->order[i].item], 0);
    }
    return true;
}

/* Gives the last item first, so that each can be taken back when its turn comes. */
static void assume_all(Filler *filler) {
    const Logic *logic = filler->layout.logic;
    reach_begin(&filler->assumed, &logic->graph, logic->start);
    for (size_t i = filler->progression.count; i-- > 0;) {
        reach_spread(&filler->assumed, &logic->graph, NO_NODE);
        filler->before[i] = filler->assumed.count;
        reach_give(&filler->assumed, &logic->graph, logic->item_nodes[filler->order[i].item], 0);
    }
}

/* Searches only as far as it must. A `false` leaves the whole search in the layout. */
static bool qualifies(Filler *filler, uint32_t slot) {
    Layout *layout = &filler->layout;
    uint32_t node = layout->logic->slot_nodes[slot];
    if (filler->assumed.reached[node])
        return true;
    reach_copy(&layout->reach, &filler->assumed, &layout->graph);
    return reach_finish(&layout->reach, &layout->graph, node);
}

/* A slot is drawn before any search, since most qualify and that is soon seen. If it does not, a
 * second is drawn from those that do. Both draws treat those slots alike, so the choice is uniform.
 */
static bool fill_assumed(Filler *filler) {
    const Logic *logic = filler->layout.logic;
    assume_all(filler);
    for (size_t i = 0; i < filler->progression.count; i++) {
        Movable movable = filler->order[i];
        reach_take_back(&filler->assumed, &logic->graph, logic->item_nodes[movable.item],
                        filler->before[i]);
        uint32_t at = draw_empty(filler, movable);
        if (qualifies(filler, filler->slots[at]))
            put(filler, movable, at);
        else if (!put_within_reach(filler, movable))
            return false;
    }
    return true;
}

/* Carries on the layout's search. */
static bool meets_rules(Filler *filler) {
    Layout *layout = &filler->layout;
    const Logic *logic = layout->logic;
    for (uint32_t slot = 0; filler->rules.all_accessible && slot < logic->slot_count; slot++)
        if (!reach_finish(&layout->reach, &layout->graph, logic->slot_nodes[slot]))
            return false;
    return reach_finish(&layout->reach, &layout->graph, logic->goal);
}

bool fill_has_hope(Filler *filler) {
    Layout *layout = &filler->layout;
    empty_slots(filler);
    reach_begin(&layout->reach, &layout->graph, layout->logic->start);
    for (size_t i = 0; i < filler->progression.count; i++)
        reach_give(&layout->reach, &layout->graph,
                   layout->logic->item_nodes[filler->progression.items[i].item], 0);
    return meets_rules(filler);
}

/* Each attempt has its own numbers, so it does not matter which thread makes it, or when. */
static Random random_for(uint64_t seed, uint64_t attempt) {
    Random seeds = {seed};
    Random attempts = {random_next(&seeds) + attempt};
    return (Random){random_next(&attempts)};
}

static bool is_sound(Filler *filler) {
    const Logic *logic = filler->layout.logic;
    bool holds = false;
    if (!mend_layout(&filler->layout, filler->rules.all_accessible,
                     fill_mends(logic, filler->rules) ? MAX_MENDS : 0, &filler->random, &holds,
                     &filler->error))
        filler->gave_up = true;
    /* Mending may have changed which slots are empty. */
    for (uint32_t group = 0; group < logic->world->group_count; group++) {
        const GroupSlots *part = &filler->groups[group];
        for (uint32_t at = part->first, next = at; at < part->first + part->size; at++)
            if (filler->layout.items[filler->sorted_slots[at]] == NO_ITEM)
                filler->slots[next++] = filler->sorted_slots[at];
    }
    return holds && !filler->gave_up;
}

bool fill_attempt(Filler *filler, uint64_t number) {
    filler->random = random_for(filler->rules.seed, number);
    empty_slots(filler);
    draw_order(filler);
    if (filler->rules.fill == RINGPROOF_FILL_RANDOM)
        put_anywhere(filler, filler->order, filler->progression.count);
    else if (!(filler->rules.fill == RINGPROOF_FILL_FORWARD ? fill_forward : fill_assumed)(filler))
        return false;
    /* The verdict owes nothing to the searches that led to the layout. */
    reach_begin(&filler->layout.reach, &filler->layout.graph, filler->layout.logic->start);
    return meets_rules(filler) && (!filler->layout.logic->moment || is_sound(filler));
}

void fill_rest(Filler *filler) {
    put_anywhere(filler, filler->rest.items, filler->rest.count);
}

bool fill_count_failures(Pool *pool, const Logic *logic, FillRules rules, uint64_t trials, Job *job,
                         uint64_t *failures) {
    enum { BATCH = 256 };
    int threads = (int)MIN((uint64_t)job->threads, trials / BATCH + 1);
    Filler *fillers = NEW(pool, Filler, threads);
    if (!fillers)
        return false;
    for (int thread = 0; thread < threads; thread++)
        if (!filler_init(pool, logic, rules, &fillers[thread]))
            return false;

    _Atomic uint64_t next = 0, failed = 0;
    atomic_bool gave_up = false;
    job_begin(job, "shuffling", trials);
#pragma omp parallel num_threads(threads)
    {
        Filler filler = fillers[omp_get_thread_num()]; /* off its neighbours' cache lines */
        for (uint64_t first;
             !job->stopped && !gave_up && (first = atomic_fetch_add(&next, BATCH)) < trials;) {
            uint64_t end = MIN(first + BATCH, trials), count = 0;
            for (uint64_t number = first; number < end && !filler.gave_up; number++)
                count += !fill_attempt(&filler, number);
            failed += count;
            job_advance(job, end - first);
            if (filler.gave_up && !atomic_exchange(&gave_up, true))
                *pool->error = filler.error;
        }
    }
    *failures = failed;
    return !gave_up && job_end(job, pool->error);
}
