#include "items/order/situation.h"

#include "solver/graph.h"
#include "support/numbers.h"

#include <inttypes.h>

/* What is known of a place, as bits. */
enum {
    AHEAD = 1,
    BACK = 2,
    NEAR = AHEAD | BACK, /* the player can go there and back, in the manner of the play */
    RETURNS = 4,         /* there is a way back from it, in any manner */
    SHUNNED = 8,
    TOUCHY = 16 /* to enter it takes a slot that is taken singly */
};

#define NOT_SPENDABLE INT32_MIN

static bool build_walks(Player *player, bool backwards, Graph *graph) {
    const Logic *logic = player->logic;
    GraphBuilder builder = {.pool = player->pool};
    for (uint32_t place = 0; place <= logic->place_count; place++)
        graph_add_node(&builder, 1);
    for (size_t i = 0; i < logic->world->passages.count; i++) {
        const Passage *passage = &logic->world->passages.items[i];
        uint32_t node = graph_add_node(&builder, 1);
        graph_add_edge(&builder, logic->goal_nodes[backwards ? passage->to : passage->from], node);
        graph_add_edge(&builder, node, logic->goal_nodes[backwards ? passage->from : passage->to]);
    }
    bool ok = graph_finish(&builder, graph);
    graph->needs = NULL;
    return ok;
}

static bool list_spendable(Player *player) {
    const World *world = player->logic->world;
    for (uint32_t name = 0; name < world_name_count(world); name++)
        player->held[name] = NOT_SPENDABLE;
    for (size_t i = 0; i < world->locks.count; i++)
        for (size_t j = 0; j < world->locks.items[i].count; j++) {
            uint32_t name = world->locks.items[i].items[j].name;
            if (player->held[name] != 0 && !PUSH(player->pool, player->spendable, name))
                return false;
            player->held[name] = 0;
        }
    return true;
}

bool player_init(Pool *pool, const Logic *logic, const uint32_t *items, Player *player) {
    const Graph *graph = &logic->graph;
    uint32_t nodes = logic->moment->graph.node_count;
    size_t bits = logic->slot_count + logic->world->locks.count;
    uint64_t work = graph->node_count + graph->fixed->begins[graph->node_count];
    *player = (Player){.pool = pool,
                       .logic = logic,
                       .items = items,
                       .size = (2 + bits / 32) * sizeof(Word),
                       .limit = MIN((uint64_t)MAX_SITUATIONS, MAX_ORDER_WORK / work)};
    if (!(player->marks = NEW(pool, uint8_t, logic->place_count + 1)) ||
        !(player->held = NEW(pool, int32_t, world_name_count(logic->world))) ||
        !(player->slot_at = NEW(pool, uint32_t, nodes)))
        return false;
    memset(player->slot_at, 0xff, nodes * sizeof *player->slot_at);
    for (uint32_t slot = 0; slot < logic->slot_count; slot++)
        player->slot_at[logic->moment->slot_nodes[slot]] = slot;
    return list_spendable(player) && build_walks(player, false, &player->ahead) &&
           build_walks(player, true, &player->back) && reach_init(pool, nodes, &player->reach) &&
           reach_init(pool, player->ahead.node_count, &player->walk);
}

bool player_give_up(Player *player) {
    player->failed = true;
    return FAIL(player->pool->error, RINGPROOF_OVER_LIMIT,
                (Source){.file = player->logic->world->file},
                "there are too many orders of play to check: the search stopped after %" PRIu64
                " situations, so this is no verdict; check one dungeon at a time",
                player->looks);
}

bool player_look(Player *player) {
    return !player->failed && (++player->looks < player->limit || player_give_up(player));
}

Word *situation_new(Player *player, Pool *pool) {
    Word *situation = pool_alloc(pool, 1, player->size);
    if (!player_check(player, situation != NULL))
        return NULL;
    situation[0] = player->logic->goal_nodes[player->logic->world->start];
    return situation;
}

uint32_t situation_count_taken(const Player *player, const Word *situation) {
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < player->logic->slot_count; slot++)
        count += set_has(situation, slot);
    return count;
}

void situation_move(const Player *player, Word *situation, Move move) {
    const Logic *logic = player->logic;
    situation[0] = move.place;
    if (move.kind == RINGPROOF_TAKE)
        set_put(situation, move.index, true);
    else if (move.kind == RINGPROOF_UNLOCK)
        set_put(situation, lock_bit(logic, logic->world->passages.items[move.index].lock), true);
}

static void give(Player *player, uint32_t item) {
    const Logic *moment = player->logic->moment;
    if (moment->item_nodes[item] != NO_NODE)
        reach_give(&player->reach, &moment->graph, moment->item_nodes[item], 0);
}

/* Finds what holds wherever the player stands. */
static void weigh(Player *player, const Word *situation) {
    const Logic *moment = player->logic->moment;
    const World *world = moment->world;
    int32_t *held = player->held;
    reach_begin(&player->reach, &moment->graph, moment->start);
    for (size_t i = 0; i < player->spendable.count; i++)
        held[player->spendable.items[i]] = (int32_t)moment->held[player->spendable.items[i]];
    for (uint32_t slot = 0; slot < moment->slot_count; slot++) {
        uint32_t item = player->items[slot];
        if (item == NO_ITEM || !set_has(situation, slot))
            continue;
        if (held[item] == NOT_SPENDABLE)
            give(player, item);
        else
            held[item]++;
    }
    for (uint32_t i = 0; i < world->locks.count; i++) {
        const Lock *lock = &world->locks.items[i];
        for (size_t j = 0; set_has(situation, lock_bit(moment, i + 1)) && j < lock->count; j++)
            held[lock->items[j].name] -= (int32_t)lock->items[j].count;
    }
    for (size_t i = 0; i < player->spendable.count; i++) {
        uint32_t item = player->spendable.items[i];
        for (int32_t copy = 0; logic_is_progression(moment, item) && copy < held[item]; copy++)
            give(player, item);
    }
    reach_spread(&player->reach, &moment->graph, NO_NODE);
}

/* Adds what holds at a place. Returns the count of nodes to go back to, for step_away. */
static uint32_t stand_at(Player *player, uint32_t place) {
    uint32_t count = player->reach.count;
    reach_give(&player->reach, &player->logic->moment->graph, place, 0);
    reach_spread(&player->reach, &player->logic->moment->graph, NO_NODE);
    return count;
}

static void step_away(Player *player, uint32_t place, uint32_t count) {
    reach_take_back(&player->reach, &player->logic->moment->graph, place, count);
}

static bool is_near(const Player *player, uint32_t place) {
    return (player->marks[place] & NEAR) == NEAR;
}

static bool is_allowed(const Player *player, size_t passage) {
    return player->reach.reached[player->logic->moment->passage_nodes[passage]];
}

static bool is_locked(const Player *player, const Word *situation, const Passage *passage) {
    return passage->lock && !set_has(situation, lock_bit(player->logic, passage->lock));
}

/* NO_NODE unless the slot is taken on touch, at a place that a passage leads to. */
static uint32_t touch_place(const Logic *logic, uint32_t slot) {
    return logic->world->touched_at ? logic->goal_nodes[logic->world->touched_at[slot]] : NO_NODE;
}

/* Marks the places that the manner keeps out of free walks; false if there are none. */
static bool mark_obstacles(Player *player, Manner manner, const Word *situation) {
    const Logic *logic = player->logic;
    uint8_t any = 0;
    for (uint32_t place = 1; manner.singly && place <= logic->place_count; place++) {
        uint32_t count = stand_at(player, place);
        any |= player->marks[place] = player->reach.reached[logic->moment->goal] ? SHUNNED : 0;
        step_away(player, place, count);
    }
    for (uint32_t slot = 0; logic->world->touched_at && slot < logic->slot_count; slot++) {
        uint32_t place = touch_place(logic, slot);
        if (place != NO_NODE && !set_has(situation, slot))
            any |= player->marks[place] |= (set_has(manner.skipped, slot) ? SHUNNED : 0) |
                                           (set_has(manner.singly, slot) ? TOUCHY : 0);
    }
    return any != 0;
}

static void mark_walk(Player *player, const Graph *graph, uint32_t from, uint8_t mark) {
    Reach *walk = &player->walk;
    reach_begin(walk, graph, from);
    reach_spread(walk, graph, NO_NODE);
    for (uint32_t i = 0; i < walk->count; i++)
        if (walk->nodes[i] <= player->logic->place_count)
            player->marks[walk->nodes[i]] |= mark;
    reach_forget(walk);
}

/* False if the player stands where the manner forbids it. */
static bool mark_places(Player *player, Manner manner, const Word *situation) {
    const World *world = player->logic->world;
    uint32_t places = player->logic->place_count + 1;
    for (uint32_t place = 0; place < places; place++) {
        player->marks[place] = 0;
        reach_close(&player->walk, place, false);
    }
    for (uint32_t i = 0; i < world->passages.count; i++)
        reach_close(&player->walk, places + i,
                    !is_allowed(player, i) ||
                        is_locked(player, situation, &world->passages.items[i]));
    bool has_obstacles = mark_obstacles(player, manner, situation);
    if (player->marks[situation[0]])
        return false;
    if (has_obstacles) {
        mark_walk(player, &player->back, situation[0], RETURNS);
        for (uint32_t place = 0; place < places; place++)
            reach_close(&player->walk, place, player->marks[place] & (SHUNNED | TOUCHY));
    }
    mark_walk(player, &player->ahead, situation[0], AHEAD);
    mark_walk(player, &player->back, situation[0], BACK | RETURNS);
    return true;
}

static void add_move(Player *player, Move move) {
    player_check(player, PUSH(player->pool, player->moves, move));
}

/* Returns whether a requirement may ask for what it holds. */
static bool take(Player *player, Word *situation, uint32_t slot) {
    set_put(situation, slot, true);
    player_check(player, PUSH(player->pool, player->takes, (Take){slot, player->rounds}));
    return player_needs(player, slot);
}

/* Takes what is near, and returns whether that may open more. */
static bool gather(Player *player, Manner manner, Word *situation) {
    const Reach *reach = &player->reach;
    bool has_gained = false;
    for (uint32_t place = 1; place <= player->logic->place_count; place++) {
        if (!is_near(player, place))
            continue;
        uint32_t count = stand_at(player, place);
        player->wins |= reach->reached[player->logic->moment->goal];
        for (uint32_t i = manner.singly || place == situation[0] ? 0 : count; i < reach->count;
             i++) {
            uint32_t slot = player->slot_at[reach->nodes[i]];
            if (slot == NO_NODE || set_has(situation, slot) || set_has(manner.skipped, slot))
                continue;
            if (set_has(manner.singly, slot))
                add_move(player, (Move){RINGPROOF_TAKE, slot, .place = place});
            else
                has_gained |= take(player, situation, slot);
        }
        step_away(player, place, count);
    }
    return has_gained;
}

static bool can_pay(const Player *player, Lock lock) {
    for (size_t i = 0; i < lock.count; i++)
        if (player->held[lock.items[i].name] < (int32_t)lock.items[i].count)
            return false;
    return true;
}

static void add_passage_moves(Player *player, const Word *situation) {
    const Logic *logic = player->logic;
    for (uint32_t i = 0; i < logic->world->passages.count; i++) {
        const Passage *passage = &logic->world->passages.items[i];
        uint32_t from = logic->goal_nodes[passage->from], to = logic->goal_nodes[passage->to];
        if (!is_near(player, from) || !is_allowed(player, i))
            continue;
        if (is_locked(player, situation, passage)) {
            /* A maze's gate is opened by stepping into it. */
            if (can_pay(player, passage_lock(logic->world, passage)))
                add_move(player, (Move){RINGPROOF_UNLOCK, i, logic->world->touched_at ? to : from,
                                        .is_choice = true});
        } else if (!(player->marks[to] & SHUNNED) && (passage->one_way || !is_near(player, to))) {
            add_move(player, (Move){RINGPROOF_CROSS, i, to, !(player->marks[to] & RETURNS),
                                    is_near(player, to)});
        }
    }
}

bool situation_settle(Player *player, Manner manner, Word *situation) {
    const Logic *logic = player->logic;
    player->wins = false;
    player->takes.count = player->rounds = 0;
    for (uint32_t slot = 0; manner.singly && slot < logic->slot_count; slot++)
        if (touch_place(logic, slot) == situation[0] && !set_has(situation, slot) &&
            !set_has(manner.skipped, slot))
            take(player, situation, slot);
    for (bool goes_on = true; goes_on; player->rounds++) {
        player->moves.count = 0;
        if (!player_look(player))
            return false;
        weigh(player, situation);
        if (!mark_places(player, manner, situation))
            return !player->failed;
        goes_on = gather(player, manner, situation);
    }
    if (player->wants_all)
        player->wins = situation_count_taken(player, situation) == logic->slot_count;
    add_passage_moves(player, situation);
    for (situation[0] = 1; !is_near(player, situation[0]);)
        situation[0]++;
    return !player->failed;
}

void situation_describe(Player *player, const Word *situation, bool *holds) {
    const Logic *logic = player->logic, *moment = logic->moment;
    const World *world = logic->world;
    const bool *reached = player->reach.reached;
    for (uint32_t place = 1; place <= logic->place_count; place++) {
        if (!(holds[place] = is_near(player, place)))
            continue;
        uint32_t count = stand_at(player, place);
        for (size_t i = 0; i < world->definitions.count; i++) {
            uint32_t name = world->definitions.items[i].name;
            holds[logic->goal_nodes[name]] |= reached[moment->goal_nodes[name]];
        }
        for (size_t i = 0; i <= world->techniques.count; i++)
            if (logic->technique_nodes[i] != NO_NODE)
                holds[logic->technique_nodes[i]] |= reached[moment->technique_nodes[i]];
        step_away(player, place, count);
    }
    for (size_t i = 0; i < world->passages.count; i++)
        holds[logic->passage_nodes[i]] = !is_locked(player, situation, &world->passages.items[i]);
    for (uint32_t slot = 0; slot < logic->slot_count; slot++)
        holds[logic->slot_nodes[slot]] |= set_has(situation, slot);
}
