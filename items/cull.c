/* An item goes if the goal is reached with all the earlier ones and the later ones that stayed.
 * Neighbours share nearly all of that search, so it is carried on and taken back by halves: each
 * item is put in about log n times, and no search starts from nothing. */
#include "items/spheres.h"

typedef struct {
    uint32_t slot, item;
    uint32_t reached_before; /* how many nodes, when it was put in */
    bool given;              /* its slot had been reached by then */
    bool dropped;
} Candidate;

static void put_in(Layout *layout, Candidate *first, const Candidate *end) {
    for (Candidate *each = first; each < end; each++) {
        if (each->dropped)
            continue;
        each->reached_before = layout->reach.count;
        layout_put(layout, each->slot, each->item);
        each->given = layout_reached(layout, each->slot);
        if (each->given) {
            reach_give(&layout->reach, &layout->graph, layout->logic->item_nodes[each->item], 0);
            reach_finish(&layout->reach, &layout->graph, NO_NODE);
        }
    }
}

/* Undoes the giving of an item, and the taking of all those that it led to. */
static void take_back(Layout *layout, const Candidate *candidate) {
    Reach *reach = &layout->reach;
    for (uint32_t place = candidate->reached_before; place < reach->count; place++)
        if (layout->item_at[reach->nodes[place]] != NO_NODE)
            reach_take_back(reach, &layout->graph, layout->item_at[reach->nodes[place]],
                            reach->count);
    reach_take_back(reach, &layout->graph, layout->logic->item_nodes[candidate->item],
                    candidate->reached_before);
    reach->searched = reach->count;
}

static void take_out(Layout *layout, const Candidate *first, const Candidate *end) {
    while (end > first) {
        const Candidate *each = --end;
        if (each->given && !each->dropped)
            take_back(layout, each);
        layout_put(layout, each->slot, NO_ITEM);
    }
}

/* The layout holds all that come before `first`, and those from `end` on that stayed. */
// NOLINTNEXTLINE(misc-no-recursion): each call halves the range
static void decide(Layout *layout, Candidate *first, Candidate *end) {
    if (layout->reach.reached[layout->logic->goal]) {
        for (Candidate *each = first; each < end; each++)
            each->dropped = true;
    } else if (end - first > 1) {
        Candidate *middle = first + (end - first) / 2;
        put_in(layout, first, middle);
        decide(layout, middle, end);
        take_out(layout, first, middle);
        put_in(layout, middle, end);
        decide(layout, first, middle);
        take_out(layout, middle, end);
    }
}

bool spheres_cull(Pool *pool, Layout *layout, const Playthrough *playthrough) {
    const Logic *logic = layout->logic;
    Candidate *first = NEW(pool, Candidate, logic->slot_count);
    if (!first)
        return false;
    Candidate *end = first;
    for (size_t i = 0; i < playthrough->spheres.count; i++) {
        const Sphere *sphere = &playthrough->spheres.items[i];
        for (size_t j = 0; j < sphere->count; j++) {
            uint32_t slot = sphere->items[j];
            if (logic_is_progression(logic, layout->items[slot]))
                *end++ = (Candidate){.slot = slot, .item = layout->items[slot]};
        }
    }
    for (uint32_t slot = 0; slot < logic->slot_count; slot++)
        layout_put(layout, slot, NO_ITEM);
    reach_search(&layout->reach, &layout->graph, logic->start, NO_NODE);
    decide(layout, first, end);
    put_in(layout, first, end);
    pool_drop(pool, first);
    return true;
}
