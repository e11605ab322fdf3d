/* A careless player may leave any items behind, and there are too many sets of them to try each. So
 * a tour takes all that it finds, which shows every choice that can be come to. Each choice is then
 * judged as if the player held only what is certain: the slots without which nobody gets there, and
 * those that have been decided on. If even that wins, nothing left behind could make it a trap. If
 * it does not, one slot that makes the difference is decided both ways: a new tour skips it, and
 * this one goes on with it as certain. So only items that can be stranded multiply the work. */
#include "items/order/trap.h"

enum { MAX_SKIPPED = 1000 }; /* each takes a frame of the stack */

typedef struct {
    Player *player;
    Verdicts verdicts;
    Layout layout; /* for what a passage cannot be used without */
    Manner manner;
    int skipped_count;
    Word *after, *doubted;

    bool fewest;
    uint32_t bound; /* only a trap with fewer choices is of use */
    Outcome *outcome;
} Hunt;

/* By passage, a set of slots. */
static Word *find_vital(Hunt *hunt, Pool *pool) {
    Player *player = hunt->player;
    Layout *layout = &hunt->layout;
    const Logic *logic = player->logic;
    size_t passages = logic->world->passages.count;
    Word *vital = pool_alloc(pool, passages, player->size);
    for (uint32_t slot = 0; slot < logic->slot_count; slot++)
        layout_put(layout, slot,
                   set_has(hunt->manner.skipped, slot) ? NO_ITEM : player->items[slot]);
    for (uint32_t slot = 0; vital && slot < logic->slot_count; slot++) {
        uint32_t item = layout->items[slot];
        if (item == NO_ITEM || !player_needs(player, slot) || !player_look(player))
            continue;
        layout_put(layout, slot, NO_ITEM);
        reach_search(&layout->reach, &layout->graph, logic->start, NO_NODE);
        layout_put(layout, slot, item);
        for (size_t i = 0; i < passages; i++)
            set_put(vital + i * (player->size / sizeof(Word)), slot,
                    !layout->reach.reached[logic->passage_nodes[i]]);
    }
    return vital;
}

/* Leaves `after` with only its slots that are certain in `doubted`. */
static void doubt(Hunt *hunt, const Word *kept, const Word *vital) {
    hunt->doubted[0] = hunt->after[0];
    for (size_t i = 1; i < hunt->player->size / sizeof(Word); i++)
        hunt->doubted[i] = hunt->after[i] & (kept[i] | vital[i]);
}

/* `after` wins, and `doubted` does not. Returns a slot that makes a difference. */
static uint32_t find_decisive(Hunt *hunt) {
    uint32_t slot = 0;
    for (; slot < hunt->player->logic->slot_count; slot++) {
        if (!set_has(hunt->after, slot) || set_has(hunt->doubted, slot) ||
            !(hunt->player->wants_all || player_needs(hunt->player, slot)))
            continue;
        set_put(hunt->doubted, slot, true);
        if (verdicts_win(&hunt->verdicts, hunt->doubted))
            break;
    }
    return slot;
}

static void record(Hunt *hunt, const Tour *tour, Move move) {
    Player *player = hunt->player;
    Outcome *outcome = hunt->outcome;
    outcome->has_trap = true;
    hunt->bound = hunt->fewest ? tour->visits.items[tour_latest(tour)].choices + 1 : 0;
    memcpy(outcome->lost, hunt->after, player->size);
    memcpy(outcome->trap.manner.skipped, hunt->manner.skipped, player->size);
    player_check(player, tour_way(tour, tour_latest(tour), &outcome->trap.moves) &&
                             PUSH(player->pool, outcome->trap.moves, move));
}

static bool is_worth_it(const Hunt *hunt, const Tour *tour) {
    return !hunt->player->failed && tour->visits.items[tour_latest(tour)].choices + 1 < hunt->bound;
}

static void search(Hunt *hunt, const Word *certain);

static void judge(Hunt *hunt, const Tour *tour, Move move, Word *kept, const Word *vital) {
    Player *player = hunt->player;
    while (is_worth_it(hunt, tour)) {
        memcpy(hunt->after, tour->situation, player->size);
        situation_move(player, hunt->after, move);
        doubt(hunt, kept, vital);
        if (verdicts_win(&hunt->verdicts, hunt->doubted))
            return;
        if (!verdicts_win(&hunt->verdicts, hunt->after)) {
            record(hunt, tour, move);
            return;
        }
        uint32_t slot = find_decisive(hunt);
        if (player->failed || (hunt->skipped_count == MAX_SKIPPED && !player_give_up(player)))
            return;
        set_put(hunt->manner.skipped, slot, true);
        hunt->skipped_count++;
        search(hunt, kept);
        hunt->skipped_count--;
        set_put(hunt->manner.skipped, slot, false);
        set_put(kept, slot, true);
    }
}

/* For traps in which the player has taken none of the skipped slots, and all of the `certain` ones
 * that a tour would have. Only a lock or a one-way passage can lose a game. */
static void search(Hunt *hunt, const Word *certain) {
    Player *player = hunt->player;
    const Passage *passages = player->logic->world->passages.items;
    SCOPED Pool scratch = pool_scratch(player->pool);
    Word *kept = pool_copy(&scratch, certain, 1, player->size);
    const Word *vital = kept ? find_vital(hunt, &scratch) : NULL;
    Tour tour;
    Moves moves = {0};
    if (!player_check(player, vital && tour_begin(&scratch, player, hunt->manner, NULL, &tour)))
        return;
    while (tour_next(&tour) && is_worth_it(hunt, &tour)) {
        moves.count = 0;
        player_check(player, APPEND(&scratch, moves, player->moves));
        for (size_t i = 0; i < moves.count; i++) {
            Move move = moves.items[i];
            if (move.kind == RINGPROOF_UNLOCK ||
                (move.kind == RINGPROOF_CROSS && passages[move.index].one_way))
                judge(hunt, &tour, move, kept, vital + move.index * (player->size / sizeof(Word)));
        }
    }
}

static void hunt_traps(Hunt *hunt, Word *singly, Word *certain) {
    const Logic *logic = hunt->player->logic;
    for (uint32_t lock = 1; lock <= logic->world->locks.count; lock++)
        set_put(certain, lock_bit(logic, lock), true);
    for (uint32_t slot = 0; slot < logic->slot_count; slot++)
        set_put(certain, slot, set_has(singly, slot));
    hunt->outcome->trap.manner.singly = hunt->manner.singly = singly;
    hunt->outcome->has_trap = false;
    memcpy(hunt->outcome->lost, hunt->manner.skipped, hunt->player->size); /* as yet, the first */
    hunt->bound = UINT32_MAX;
    search(hunt, certain);
}

static bool passes_goal(Player *player, const Order *order) {
    Word *situation = situation_new(player, player->pool);
    for (size_t i = 0; situation && i < order->moves.count; i++) {
        if (situation_settle(player, order->manner, situation) && player->wins)
            return true;
        situation_move(player, situation, order->moves.items[i]);
    }
    return false;
}

/* The slots whose items the goal names, itself or through other goals. */
static Word *find_goal_slots(Player *player) {
    const Logic *moment = player->logic->moment;
    Graph any = {.node_count = moment->graph.node_count, .fixed = moment->graph.fixed};
    Word *slots = situation_new(player, player->pool);
    for (uint32_t slot = 0; slots && slot < moment->slot_count; slot++) {
        uint32_t item = player->items[slot];
        if (item != NO_ITEM && logic_is_progression(moment, item) && player_look(player))
            set_put(slots, slot,
                    reach_search(&player->reach, &any, moment->item_nodes[item], moment->goal));
    }
    return slots;
}

bool trap_find(Player *player, bool fewest, Outcome *outcome) {
    Pool *pool = player->pool;
    Hunt hunt = {player, {player, .seen.pool = pool}, .fewest = fewest, .outcome = outcome};
    *outcome = (Outcome){0};
    Word *certain;
    if (!(outcome->lost = situation_new(player, pool)) ||
        !(outcome->trap.manner.skipped = situation_new(player, pool)) ||
        !(hunt.manner.skipped = situation_new(player, pool)) ||
        !(hunt.after = situation_new(player, pool)) ||
        !(hunt.doubted = situation_new(player, pool)) || !(certain = situation_new(player, pool)) ||
        !layout_init(pool, player->logic, &hunt.layout))
        return false;
    outcome->winnable = verdicts_win(&hunt.verdicts, outcome->lost);
    if (outcome->winnable && (player->wants_all || player->logic->world->goal.count > 0))
        hunt_traps(&hunt, NULL, certain);
    /* That player walked on past the goal, which is quicker to search and misses no trap. But a
     * real game would have ended there. */
    if (outcome->has_trap && passes_goal(player, &outcome->trap))
        hunt_traps(&hunt, find_goal_slots(player), certain);
    return !player->failed;
}
