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
    EdgeBlock definitions; /* from a goal's name to their numbers; passages follow them */
    /* By name. */
    const uint32_t *held; /* by now */
    uint8_t *noted;
    bool *wanted; /* items whose slots have been queued */

    LIST(uint32_t) goals;       /* out of reach, and on the way to the obstacle in hand */
    LIST(ringproof_lack) lacks; /* of that obstacle */
    LIST(uint32_t) slots;       /* of the obstacles, after THE_GOAL */
    size_t left_out;
    bool failed;
} Search;

static bool is_news(Search *search, uint32_t name, int role) {
    bool is_new = !(search->noted[name] & role);
    search->noted[name] |= role;
    return is_new;
}

static bool is_open(const Search *search, uint32_t node) {
    return node != NO_NODE && search->layout->reach.reached[node];
}

/* True, and its ways will be looked into, if it is a goal that is out of reach. */
static bool follow_goal(Search *search, uint32_t name) {
    uint32_t node = search->logic->goal_nodes[name];
    if (node == NO_NODE || is_open(search, node))
        return false;
    if (is_news(search, name, AS_GOAL))
        search->failed |= !PUSH(search->pool, search->goals, name);
    return true;
}

static void add_lack(Search *search, uint32_t name, uint32_t count, int role) {
    ringproof_lack lack = {search->world->strings[name], role == AS_TECHNIQUE, count,
                           search->logic->held[name] + search->logic->copies[name]};
    if (is_news(search, name, role))
        search->failed |= !PUSH(search->pool, search->lacks, lack);
}

static bool is_goal(const Logic *logic, Term term) {
    return logic->copies[term.name] == 0 && logic->goal_nodes[term.name] != NO_NODE &&
           term.count == 1;
}

/* The items of a clause count only once its goals are reached, unless it is the obstacle's own. */
static void examine_clause(Search *search, const Clause *clause, bool is_own) {
    const Logic *logic = search->logic;
    bool is_far = false;
    for (size_t i = 0; i < clause->count; i++)
        is_far |= is_goal(logic, clause->items[i]) && follow_goal(search, clause->items[i].name);
    for (size_t i = 0; (is_own || !is_far) && i < clause->count; i++) {
        Term term = clause->items[i];
        if (!is_goal(logic, term) && search->held[term.name] < term.count)
            add_lack(search, term.name, term.count, AS_ITEM);
    }
}

static void examine_needs(Search *search, const Requirement *needs, bool is_own) {
    for (size_t i = 0; i < needs->count; i++)
        examine_clause(search, &needs->items[i], is_own);
}

static void examine_technique(Search *search, uint32_t number) {
    const uint32_t *nodes = search->logic->technique_nodes;
    while (!is_open(search, nodes[number])) {
        const Technique *technique = &search->world->techniques.items[number - 1];
        if (nodes[number] == NO_NODE && nodes[technique->technique] != NO_NODE)
            add_lack(search, technique->name, 1, AS_TECHNIQUE);
        else if (nodes[number] != NO_NODE)
            examine_needs(search, &technique->needs, false);
        number = technique->technique;
    }
}

static void examine_way(Search *search, uint32_t number) {
    const World *world = search->world;
    if (number < world->definitions.count) {
        examine_needs(search, &world->definitions.items[number].needs, false);
        examine_technique(search, world->definitions.items[number].technique);
        return;
    }
    number -= (uint32_t)world->definitions.count;
    const Passage *passage = &world->passages.items[number];
    if (follow_goal(search, passage->from))
        return;
    Lock lock = passage_lock(world, passage);
    examine_needs(search, &passage->needs, false);
    examine_technique(search, passage->technique);
    if (!is_open(search, search->logic->passage_nodes[number]))
        examine_clause(search, &lock, false);
}

static ringproof_obstacle examine_obstacle(Search *search, uint32_t number) {
    const World *world = search->world;
    ringproof_find find = {0};
    memset(&search->lacks, 0, sizeof search->lacks);
    search->goals.count = 0;
    memset(search->noted, 0, world_name_count(world));
    if (number == THE_GOAL) {
        examine_needs(search, &world->goal, true);
    } else {
        const Slot *slot = &world->slots.items[number];
        find = world_find(world, number);
        examine_needs(search, &slot->needs, true);
        examine_technique(search, slot->technique);
        follow_goal(search, slot->place);
    }
    for (size_t i = 0; i < search->goals.count; i++) {
        const uint32_t *begin = &search->definitions.begins[search->goals.items[i]];
        for (uint32_t way = begin[0]; way < begin[1]; way++)
            examine_way(search, search->definitions.targets[way]);
    }
    return (ringproof_obstacle){find, search->lacks.items, search->lacks.count};
}

/* Lists the locked slots of the items that the last obstacle is the first to lack. */
static void queue_slots(Search *search) {
    const World *world = search->world;
    for (uint32_t slot = 0; slot < world->slots.count; slot++) {
        uint32_t item = world->slots.items[slot].item;
        if (!(search->noted[item] & AS_ITEM) || search->wanted[item] ||
            layout_reached(search->layout, slot))
            continue;
        if (search->slots.count == MAX_OBSTACLES)
            search->left_out++;
        else
            search->failed |= !PUSH(search->pool, search->slots, slot);
    }
    for (uint32_t name = 0; name < world_name_count(world); name++)
        search->wanted[name] |= (search->noted[name] & AS_ITEM) != 0;
}

static bool index_definitions(Search *search) {
    const World *world = search->world;
    uint32_t names = world_name_count(world);
    Arrows arrows = {0};
    for (uint32_t i = 0; i < world->definitions.count; i++)
        if (!PUSH(search->pool, arrows, (Arrow){world->definitions.items[i].name, i}))
            return false;
    for (uint32_t i = 0; i < world->passages.count; i++)
        if (!PUSH(search->pool, arrows,
                  (Arrow){world->passages.items[i].to, (uint32_t)world->definitions.count + i}))
            return false;
    uint32_t *block = NEW(search->pool, uint32_t, names + 1 + arrows.count);
    if (!block)
        return false;
    arrows_index(&arrows, 0, names, block);
    search->definitions = (EdgeBlock){0, block, block + names + 1};
    return true;
}

bool obstacles_find(Pool *pool, const Layout *layout, const uint32_t *spent,
                    ringproof_playthrough_data *playthrough) {
    const World *world = layout->logic->world;
    uint32_t names = world_name_count(world);
    Search search = {.pool = pool, .layout = layout, .logic = layout->logic, .world = world};
    ringproof_obstacle *obstacles = NEW(pool, ringproof_obstacle, MAX_OBSTACLES);
    uint32_t *held = obstacles ? NEW(pool, uint32_t, names) : NULL;
    if (!(search.held = held) || !(search.noted = NEW(pool, uint8_t, names)) ||
        !(search.wanted = NEW(pool, bool, names)) || !index_definitions(&search) ||
        !PUSH(pool, search.slots, THE_GOAL))
        return false;
    for (uint32_t slot = 0; slot < world->slots.count; slot++)
        held[world->slots.items[slot].item] += layout_reached(layout, slot);
    for (uint32_t name = 0; name < names; name++)
        held[name] += layout->logic->held[name] - (spent ? spent[name] : 0);
    for (size_t i = 0; i < search.slots.count; i++) {
        obstacles[i] = examine_obstacle(&search, search.slots.items[i]);
        queue_slots(&search);
    }
    playthrough->obstacles = obstacles;
    playthrough->obstacle_count = search.slots.count;
    playthrough->obstacles_left_out = search.left_out;
    return !search.failed;
}
