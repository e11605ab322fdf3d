#include "items/obstacles.h"

#include "solver/graph.h"

#include <string.h>

/* What has been noted of a name for one obstacle, as bits. */
enum { AS_GOAL = 1, AS_ITEM = 2, AS_TECHNIQUE = 4 };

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

    LIST(uint32_t) goals; /* out of reach, and on the way to the obstacle in hand */
    Obstacle *obstacle;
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

static void add_lack(Inquiry *inquiry, Lack lack) {
    if (is_news(inquiry, lack.name, lack.kind == LACKS_TECHNIQUE ? AS_TECHNIQUE : AS_ITEM))
        inquiry->failed |= !PUSH(inquiry->pool, inquiry->obstacle->lacks, lack);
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
        uint32_t held = logic->held[term.name];
        if (is_goal(logic, term) || held + inquiry->taken[term.name] >= term.count)
            continue;
        bool exists = held + logic->copies[term.name] >= term.count;
        add_lack(inquiry, (Lack){exists ? LACKS_ITEM : LACKS_COPIES, term.name, term.count});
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
            add_lack(inquiry, (Lack){LACKS_TECHNIQUE, technique->name, 1});
        else if (nodes[number] != NO_NODE)
            examine_needs(inquiry, &technique->needs, false);
        number = technique->technique;
    }
}

static void examine_obstacle(Inquiry *inquiry, Obstacle *obstacle) {
    const World *world = inquiry->world;
    inquiry->obstacle = obstacle;
    inquiry->goals.count = 0;
    memset(inquiry->noted, 0, world_name_count(world));
    if (obstacle->slot == THE_GOAL) {
        examine_needs(inquiry, &world->goal, true);
    } else {
        const Slot *slot = &world->slots.items[obstacle->slot];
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
}

/* Lists the locked slots of the items that the last obstacle is the first to lack. */
static void queue_slots(Inquiry *inquiry, Obstacles *obstacles) {
    const World *world = inquiry->world;
    for (uint32_t slot = 0; slot < world->slots.count; slot++) {
        uint32_t item = world->slots.items[slot].item;
        if (!(inquiry->noted[item] & AS_ITEM) || inquiry->wanted[item] ||
            layout_reached(inquiry->layout, slot))
            continue;
        if (obstacles->listed.count == MAX_OBSTACLES)
            obstacles->left_out++;
        else
            inquiry->failed |= !PUSH(inquiry->pool, obstacles->listed, (Obstacle){.slot = slot});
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

bool obstacles_find(Pool *pool, const Layout *layout, Obstacles *obstacles) {
    const World *world = layout->logic->world;
    uint32_t names = world_name_count(world);
    Inquiry inquiry = {.pool = pool, .layout = layout, .logic = layout->logic, .world = world};
    *obstacles = (Obstacles){0};
    if (!(inquiry.taken = NEW(pool, uint32_t, names)) ||
        !(inquiry.noted = NEW(pool, uint8_t, names)) ||
        !(inquiry.wanted = NEW(pool, bool, names)) || !index_definitions(&inquiry) ||
        !PUSH(pool, obstacles->listed, (Obstacle){.slot = THE_GOAL}))
        return false;
    for (uint32_t slot = 0; slot < world->slots.count; slot++)
        inquiry.taken[world->slots.items[slot].item] += layout_reached(layout, slot);
    for (size_t i = 0; i < obstacles->listed.count; i++) {
        examine_obstacle(&inquiry, &obstacles->listed.items[i]);
        queue_slots(&inquiry, obstacles);
    }
    return !inquiry.failed;
}
