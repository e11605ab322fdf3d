#include "author/generate/progression/schedule.h"

#include "puzzles/logic/challenge.h"
#include "support/numbers.h"

enum { MOST_DRAWS = 10000, NO_ITEM = -1 };

static uint32_t held_before(const Schedule *schedule, int gate, size_t item) {
    uint32_t held = 0;
    for (int stage = 0; stage <= gate; stage++)
        held += schedule->stages[stage].copies[item];
    return held;
}

/* Each kind takes the place of the pick so far with its share of the weight so far. */
static const PlanLock *draw_lock(const Plan *plan, Random *random, int *drawn) {
    size_t pick = 0;
    int total = 0;
    for (size_t kind = 0; kind < plan->locks.count; kind++) {
        const PlanLock *lock = &plan->locks.items[kind];
        if (drawn[kind] == lock->count)
            continue;
        total += lock->weight;
        if (random_below(random, total) < lock->weight)
            pick = kind;
    }
    drawn[pick]++;
    return &plan->locks.items[pick];
}

/* Sorted as they come, since qsort orders equals differently from machine to machine. */
static void draw_locks(Schedule *schedule, Random *random) {
    int drawn[MAX_PLAN_LOCKS] = {0};
    Stage *stages = schedule->stages;
    for (int gate = 0; gate < schedule->plan->gates; gate++) {
        const PlanLock *lock = draw_lock(schedule->plan, random, drawn);
        int at = gate;
        for (; at > 0 && stages[at - 1].lock->challenge > lock->challenge; at--)
            stages[at] = stages[at - 1];
        int alternative = random_below(random, (int)lock->needs.count);
        stages[at] = (Stage){.lock = lock, .needs = &lock->needs.items[alternative]};
    }
}

/* The first lock is easier than the last, or if it is alone than the plan's hardest. A plan whose
 * locks are all alike has no hardest. */
static bool starts_gently(const Schedule *schedule) {
    const Plan *plan = schedule->plan;
    int first = schedule->stages[0].lock->challenge;
    bool alike = true;
    int hardest = first;
    for (size_t i = 0; i < plan->locks.count; i++) {
        alike = alike && plan->locks.items[i].challenge == first;
        hardest = MAX(hardest, plan->locks.items[i].challenge);
    }
    if (plan->gates > 1)
        hardest = schedule->stages[plan->gates - 1].lock->challenge;
    return alike || first < hardest;
}

static bool rises_smoothly(const Schedule *schedule) {
    const Stage *stages = schedule->stages;
    for (int gate = 1; gate < schedule->plan->gates; gate++)
        if (challenge_jumps(stages[gate - 1].lock->challenge, stages[gate].lock->challenge))
            return false;
    return true;
}

/* What the maze will hold: the supplies that have power, and what its locks ask for. */
static void count_stock(const Schedule *schedule, uint32_t *stock) {
    const Plan *plan = schedule->plan;
    for (size_t i = 0; i < plan->items.count; i++)
        if (plan->items.items[i].is_supply && plan->items.items[i].power > 0)
            stock[i] = plan->items.items[i].count;
    for (int gate = 0; gate < plan->gates; gate++)
        for (size_t i = 0; i < schedule->stages[gate].needs->count; i++) {
            Term term = schedule->stages[gate].needs->items[i];
            stock[term.name] = MAX(stock[term.name], term.count);
        }
}

static int power_before(const Schedule *schedule, int gate) {
    int power = 0;
    for (size_t i = 0; i < schedule->plan->items.count; i++)
        power += schedule->plan->items.items[i].power * (int)held_before(schedule, gate, i);
    return power;
}

static int pick_power(const Plan *plan, const uint32_t *stock, bool supply, Random *random) {
    int pick = NO_ITEM;
    for (int item = 0, seen = 0; item < (int)plan->items.count; item++)
        if (stock[item] > 0 && plan->items.items[item].power > 0 &&
            plan->items.items[item].is_supply == supply && random_below(random, ++seen) == 0)
            pick = item;
    return pick;
}

/* Supplies make up the power that is lacking; failing those, the keys of later gates. */
static bool equip(Schedule *schedule, int gate, uint32_t *stock, Random *random) {
    Stage *stage = &schedule->stages[gate];
    for (size_t i = 0; i < stage->needs->count; i++) {
        Term term = stage->needs->items[i];
        for (; held_before(schedule, gate, term.name) < term.count; stock[term.name]--)
            stage->copies[term.name]++;
    }
    for (int power = power_before(schedule, gate); power < stage->lock->challenge;) {
        int item = pick_power(schedule->plan, stock, true, random);
        if (item == NO_ITEM)
            item = pick_power(schedule->plan, stock, false, random);
        if (item == NO_ITEM)
            return false;
        stock[item]--;
        stage->copies[item]++;
        power += schedule->plan->items.items[item].power;
    }
    return true;
}

static bool deal_items(Schedule *schedule, Random *random) {
    const Plan *plan = schedule->plan;
    uint32_t stock[MAX_PLAN_ITEMS] = {0};
    count_stock(schedule, stock);
    for (int gate = 0; gate < plan->gates; gate++)
        if (!equip(schedule, gate, stock, random))
            return false;
    for (size_t item = 0; item < plan->items.count; item++)
        for (; stock[item] > 0; stock[item]--)
            schedule->stages[random_below(random, plan->gates)].copies[item]++;
    return true;
}

bool schedule_draw(Error *error, const Plan *plan, uint64_t seed, Schedule *schedule) {
    Random random = {~seed}; /* not the numbers that lay out the maze */
    schedule->plan = plan;
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        draw_locks(schedule, &random);
        bool may_jump = draw >= MOST_DRAWS / 2; /* the plan seems to leave no choice */
        if (starts_gently(schedule) && (may_jump || rises_smoothly(schedule)) &&
            deal_items(schedule, &random))
            return true;
    }
    return REFUSE(error, plan->source,
                  "in %d draws, no locks came up that start below the hardest and can be met with "
                  "the supplies and their own keys; add supplies or an easy lock, or raise `gates`",
                  MOST_DRAWS);
}
