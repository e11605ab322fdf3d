#include "items/odds/chain.h"

#include "support/numbers.h"

#include <assert.h>
#include <string.h>

enum { MOST_DEALS = 8192, STEPS_FOR_A_KEY = 32, MOST_STEPS = 16384 };

static bool add_copies(Pool *pool, ChainWorker *worker, const Group *group) {
    uint32_t first = (uint32_t)worker->copies.count;
    for (uint32_t kind = 0; kind < group->kinds.count; kind++) {
        bool is_key = group->kinds.items[kind].item != NO_ITEM && !group_is_settled(group);
        for (uint32_t copy = 0; copy < group->kinds.items[kind].copies; copy++)
            if ((is_key && !PUSH(pool, worker->keys, (uint32_t)worker->copies.count)) ||
                !PUSH(pool, worker->copies, (Copy){.group = group, .first = first, .kind = kind}))
                return false;
    }
    return true;
}

bool chain_worker_init(Pool *pool, const Unopened *unopened, ChainWorker *worker) {
    *worker = (ChainWorker){.unopened = unopened};
    for (size_t i = 0; i < unopened->groups.count; i++)
        if (!add_copies(pool, worker, &unopened->groups.items[i]))
            return false;
    worker->steps = (uint32_t)CLAMP(worker->keys.count * STEPS_FOR_A_KEY, 1, MOST_STEPS);
    worker->targets = NEW(pool, uint32_t, worker->copies.count);
    return worker->targets && unopened_layout(pool, unopened, &worker->layout);
}

static void lay(ChainWorker *worker, Copy *copy, uint32_t member) {
    copy->member = member;
    layout_put(&worker->layout, copy->group->slots.items[member],
               copy->group->kinds.items[copy->kind].item);
}

static void trade(ChainWorker *worker, Copy *a, Copy *b) {
    uint32_t member = a->member;
    lay(worker, a, b->member);
    lay(worker, b, member);
}

/* Any copy in the key's group, from `lowest` on. */
static Copy *partner(ChainWorker *worker, const Copy *key, uint32_t lowest, Random *random) {
    int choices = (int)(key->first + key->group->slots.count - lowest);
    return &worker->copies.items[lowest + random_below(random, choices)];
}

/* A Fisher-Yates shuffle that stops where the junk begins. */
static void deal(ChainWorker *worker, Random *random) {
    for (size_t i = 0; i < worker->keys.count; i++) {
        Copy *key = &worker->copies.items[worker->keys.items[i]];
        trade(worker, key, partner(worker, key, worker->keys.items[i], random));
    }
}

/* Credits the slot in which the copy has lain until this step. */
static void credit(const ChainWorker *worker, Copy *copy, uint32_t member, uint32_t step,
                   Chain *chain) {
    chain->chances[group_cells(copy->group, member) + copy->kind] +=
        (double)(step - copy->since) / worker->steps;
    copy->since = step;
}

static void credit_trade(const ChainWorker *worker, Copy *a, Copy *b, uint32_t step, Chain *chain) {
    credit(worker, a, b->member, step, chain);
    credit(worker, b, a->member, step, chain);
}

/* The key stays, or changes places with any junk that can be reached without it. Those are just the
 * moves that keep the layout winnable, so one search does for all of them. */
static Copy *choose_target(ChainWorker *worker, Copy *key, Random *random) {
    const Group *group = key->group;
    layout_put(&worker->layout, group->slots.items[key->member], NO_ITEM);
    bool spare = layout_wins(&worker->layout);
    Copy *end = &worker->copies.items[key->first + group->slots.count];
    Copy *junk = end - group->kinds.items[group->kinds.count - 1].copies;
    int count = 0;
    for (Copy *copy = junk; copy < end; copy++) {
        worker->targets[count] = (uint32_t)(copy - junk);
        count += spare || layout_reached(&worker->layout, group->slots.items[copy->member]);
    }
    int choice = random_below(random, count + 1);
    return choice < count ? &junk[worker->targets[choice]] : key;
}

/* A refused trade still counts as a step: that is what keeps the layouts equally likely. */
static void take_step(ChainWorker *worker, Random *random, uint32_t step, Chain *chain) {
    Copy *key = &worker->copies.items[worker->keys.items[step % worker->keys.count]];
    Copy *other = partner(worker, key, key->first, random);
    if (key->kind == other->kind)
        return;
    bool is_junk = key->group->kinds.items[other->kind].item == NO_ITEM;
    if (is_junk)
        other = choose_target(worker, key, random);
    trade(worker, key, other);
    if (is_junk || layout_wins(&worker->layout))
        credit_trade(worker, key, other, step, chain);
    else
        trade(worker, key, other);
}

void chain_run(ChainWorker *worker, Random random, Chain *chain) {
    Copy *copies = worker->copies.items;
    for (uint32_t i = 0; i < worker->copies.count; i++) {
        copies[i].since = 0;
        lay(worker, &copies[i], i - copies[i].first);
    }
    chain->started = false;
    for (chain->deals = 0; chain->deals < MOST_DEALS && !chain->started; chain->deals++) {
        deal(worker, &random);
        chain->started = layout_wins(&worker->layout);
    }
    if (!chain->started)
        return;
    memset(chain->chances, 0, worker->unopened->cell_count * sizeof *chain->chances);
    for (uint32_t step = 1; step < worker->steps; step++)
        take_step(worker, &random, step, chain);
    assert(layout_wins(&worker->layout));
    for (size_t i = 0; i < worker->copies.count; i++)
        credit(worker, &copies[i], copies[i].member, worker->steps, chain);
}
