#include "items/obstacles.h"

#include "solver/graph.h"

#include <string.h>

/* What has been noted of a name for one obstacle, as bits. */
enum { AS_GOAL = 1, AS_ITEM = 2, AS_TECHNIQUE = 4 };

#define THE_GOAL UINT32_MAX

typedef struct {
    Pool *pool;
    const Layout *layout;
    const Logic *logic;
    const World *world;
    EdgeBlock definitions; /* from a goal's name to their numbers */
    /* By name. */
    uint32_t *taken;
    uint8_t *noted;
    bool *wanted; /* items whose slots have been queued */

    LIST(uint32_t) goals;       /* out of reach, and on the way to the obstacle in hand */
    LIST(ringproof_lack) lacks; /* of that obstacle */
    LIST(uint32_t) slots;       /* of the obstacles, after THE_GOAL */
    size_t left_out;
    bool failed;
} Inquiry;

static bool is_news(Inquiry *inquiry, uint32_t name, int role) {
    bool is_new = !(inquiry->noted[name] & role);
    inquiry->noted[name] |= role;
    return is_new;
}

static bool is_open(const Inquiry *inquiry, uint32_t node) {
    return node != NO_NODE && inquiry->layout->reach.reached[node];
}

/* True, and its ways will be looked into, if it is a goal that is out of reach. */
static bool follow_goal(Inquiry *inquiry, uint32_t name) {
    uint32_t node = inquiry->logic->goal_nodes[name];
    if (node == NO_NODE || is_open(inquiry, node))
        return false;
    if (is_news(inquiry, name, AS_GOAL))
        inquiry->failed |= !PUSH(inquiry->pool, inquiry->goals, name);
    return true;
}

static void add_lack(Inquiry *inquiry, uint32_t name, uint32_t count, int role) {
    ringproof_lack lack = {inquiry->world->strings[name], role == AS_TECHNIQUE, count,
                           inquiry->logic->held[name] + inquiry->logic->copies[name]};
    if (is_news(inquiry, name, role))
        inquiry->failed |= !PUSH(inquiry->pool, inquiry->lacks, lack);
}

static bool is_goal(const Logic *logic, Term term) {
    return logic->copies[term.name] == 0 && logic->goal_nodes[term.name] != NO_NODE &&
           term.count == 1;
}

/* The items of a clause count only once its goals are reached, unless it is the obstacle's own. */
static void examine_clause(Inquiry *inquiry, const Clause *clause, bool is_own) {
    const Logic *logic = inquiry->logic;
    bool is_far = false;
    for (size_t i = 0; i < clause->count; i++)
        is_far |= is_goal(logic, clause->items[i]) && follow_goal(inquiry, clause->items[i].name);
    for (size_t i = 0; (is_own || !is_far) && i < clause->count; i++) {
        Term term = clause->items[i];
        if (!is_goal(logic, term) &&
            logic->held[term.name] + inquiry->taken[term.name] < term.count)
            add_lack(inquiry, term.name, term.count, AS_ITEM);
    }
}

static void examine_needs(Inquiry *inquiry, const Requirement *needs, bool is_own) {
    for (size_t i = 0; i < needs->count; i++)
        examine_clause(inquiry, &needs->items[i], is_own);
}

static void examine_technique(Inquiry *inquiry, uint32_t number) {
    const uint32_t *nodes = inquiry->logic->technique_nodes;
    while (!is_open(inquiry, nodes[number])) {
        const Technique *technique = &inquiry->world->techniques.items[number - 1];
        if (nodes[number] == NO_NODE && nodes[technique->technique] != NO_NODE)
            add_lack(inquiry, technique->name, 1, AS_TECHNIQUE);
        else if (nodes[number] != NO_NODE)
            examine_needs(inquiry, &technique->needs, false);
        number = technique->technique;
    }
}

static ringproof_obstacle examine_obstacle(Inquiry *inquiry, uint32_t number) {
    const World *world = inquiry->world;
    ringproof_find find = {0};
    memset(&inquiry->lacks, 0, sizeof inquiry->lacks);
    inquiry->goals.count = 0;
    memset(inquiry->noted, 0, world_name_count(world));
    if (number == THE_GOAL) {
        examine_needs(inquiry, &world->goal, true);
    } else {
        const Slot *slot = &world->slots.items[number];
        find = world_find(world, number);
        examine_needs(inquiry, &slot->needs, true);
        examine_technique(inquiry, slot->technique);
        follow_goal(inquiry, slot->place);
    }
    for (size_t i = 0; i < inquiry->goals.count; i++) {
        const uint32_t *begin = &inquiry->definitions.begins[inquiry->goals.items[i]];
        for (uint32_t way = begin[0]; way < begin[1]; way++) {
            const Definition *definition =
                &world->definitions.items[inquiry->definitions.targets[way]];
            examine_needs(inquiry, &definition->needs, false);
            examine_technique(inquiry, definition->technique);
        }
    }
    return (ringproof_obstacle){find, inquiry->lacks.items, inquiry->lacks.count};
}

/* Lists the locked slots of the items that the last obstacle is the first to lack. */
static void queue_slots(Inquiry *inquiry) {
    const World *world = inquiry->world;
    for (uint32_t slot = 0; slot < world->slots.count; slot++) {
        uint32_t item = world->slots.items[slot].item;
        if (!(inquiry->noted[item] & AS_ITEM) || inquiry->wanted[item] ||
            layout_reached(inquiry->layout, slot))
            continue;
        if (inquiry->slots.count == MAX_OBSTACLES)
            inquiry->left_out++;
        else
            inquiry->failed |= !PUSH(inquiry->pool, inquiry->slots, slot);
    }
    for (uint32_t name = 0; name < world_name_count(world); name++)
        inquiry->wanted[name] |= (inquiry->noted[name] & AS_ITEM) != 0;
}

static bool index_definitions(Inquiry *inquiry) {
    const World *world = inquiry->world;
    uint32_t names = world_name_count(world);
    Arrows arrows = {0};
    for (uint32_t i = 0; i < world->definitions.count; i++)
        if (!PUSH(inquiry->pool, arrows, (Arrow){world->definitions.items[i].name, i}))
            return false;
    uint32_t *block = NEW(inquiry->pool, uint32_t, names + 1 + arrows.count);
    if (!block)
        return false;
    arrows_index(&arrows, 0, names, block);
    inquiry->definitions = (EdgeBlock){0, block, block + names + 1};
    return true;
}

bool obstacles_find(Pool *pool, const Layout *layout, ringproof_playthrough_data *playthrough) {
    const World *world = layout->logic->world;
    uint32_t names = world_name_count(world);
    Inquiry inquiry = {.pool = pool, .layout = layout, .logic = layout->logic, .world = world};
    ringproof_obstacle *obstacles = NEW(pool, ringproof_obstacle, MAX_OBSTACLES);
    if (!obstacles || !(inquiry.taken = NEW(pool, uint32_t, names)) ||
        !(inquiry.noted = NEW(pool, uint8_t, names)) ||
        !(inquiry.wanted = NEW(pool, bool, names)) || !index_definitions(&inquiry) ||
        !PUSH(pool, inquiry.slots, THE_GOAL))
        return false;
    for (uint32_t slot = 0; slot < world->slots.count; slot++)
        inquiry.taken[world->slots.items[slot].item] += layout_reached(layout, slot);
    for (size_t i = 0; i < inquiry.slots.count; i++) {
        obstacles[i] = examine_obstacle(&inquiry, inquiry.slots.items[i]);
        queue_slots(&inquiry);
    }
    playthrough->obstacles = obstacles;
    playthrough->obstacle_count = inquiry.slots.count;
    playthrough->obstacles_left_out = inquiry.left_out;
    return !inquiry.failed;
}
