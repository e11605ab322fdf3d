#include "solver/play/walk_graph.h"

#include <assert.h>

typedef struct {
    uint32_t inventory, room;
} Holding;

typedef struct {
    Pool *pool;
    const Puzzle *puzzle;
    const Maze *maze;
    Intern inventories, nodes; /* the latter of Holding */
    Arrows arrows;             /* from a node to the number of its edge */
    LIST(WalkEdge) edges;
    bool *is_asked_for; /* by key */
    const Waypoints *plan;
} Builder;

static void take_keys(const Builder *builder, uint32_t room, Inventory *inventory) {
    const uint32_t *key_rooms = builder->maze->locks.key_rooms;
    for (size_t key = 0; !builder->plan && key < builder->puzzle->keys.count; key++)
        if (key_rooms[key] == room && builder->is_asked_for[key])
            inventory_take(inventory, key);
    for (size_t i = 0; builder->plan && i < builder->plan->count; i++) {
        Waypoint next = builder->plan->items[i];
        if (next.is_gate || inventory_has_taken(inventory, next.number))
            continue;
        if (key_rooms[next.number] != room)
            return;
        inventory_take(inventory, next.number);
    }
}

/* INTERN_NONE if memory runs out. */
static uint32_t node_in(Builder *builder, uint32_t room, Inventory inventory) {
    if (room == builder->maze->goal)
        return GOAL_NODE;
    take_keys(builder, room, &inventory);
    Holding holding = {intern_add(&builder->inventories, &inventory, sizeof inventory), room};
    return holding.inventory == INTERN_NONE ? INTERN_NONE
                                            : intern_add(&builder->nodes, &holding, sizeof holding);
}

static bool add_step(Builder *builder, uint32_t from, uint32_t connection, uint32_t room) {
    const Holding *holding = intern_key(&builder->nodes, from);
    Inventory inventory = *(const Inventory *)intern_key(&builder->inventories, holding->inventory);
    const Gate *gate = maze_gate_of(builder->maze, room);
    if (gate && inventory_can_open(builder->puzzle, &inventory, gate))
        inventory.opened |= gate->bit;
    if (gate && !inventory_passes(builder->puzzle, &inventory, gate))
        return true;
    WalkEdge edge = {node_in(builder, room, inventory), connection};
    return edge.to != INTERN_NONE &&
           PUSH(builder->pool, builder->arrows, (Arrow){from, builder->edges.count}) &&
           PUSH(builder->pool, builder->edges, edge);
}

/* By room: its connections, as a block of begins and then their numbers. */
static const uint32_t *index_by_room(Pool *pool, const Connections *connections,
                                     const bool *usable) {
    Arrows ends = {0};
    for (uint32_t i = 0; i < connections->list.count; i++)
        for (int end = 0; end < 2 && (!usable || usable[i]); end++)
            if (!PUSH(pool, ends, (Arrow){connections->list.items[i].rooms[end], i}))
                return NULL;
    uint32_t *block = NEW(pool, uint32_t, connections->maze->room_count + 1 + ends.count);
    if (block)
        arrows_index(&ends, 0, connections->maze->room_count, block);
    return block;
}

static bool explore(Builder *builder, const Connections *connections, const bool *usable) {
    const uint32_t *begins = index_by_room(builder->pool, connections, usable);
    for (uint32_t node = GOAL_NODE + 1; begins && node < intern_count(&builder->nodes); node++) {
        uint32_t room = ((const Holding *)intern_key(&builder->nodes, node))->room;
        for (uint32_t i = begins[room]; i < begins[room + 1]; i++) {
            uint32_t connection = begins[builder->maze->room_count + 1 + i];
            const uint32_t *rooms = connections->list.items[connection].rooms;
            if (!add_step(builder, node, connection, rooms[rooms[0] == room]))
                return false;
        }
    }
    return begins != NULL;
}

/* Sorts the builder's edges by the nodes that they leave, and then turns each of them round. */
static bool index_and_reverse(Pool *pool, Builder *builder, uint32_t nodes, WalkEdges *indexed) {
    size_t count = builder->edges.count;
    *indexed = (WalkEdges){NEW(pool, uint32_t, nodes + 1 + count), NEW(pool, WalkEdge, count)};
    if (!indexed->begins || !indexed->edges)
        return false;
    arrows_index(&builder->arrows, 0, nodes, indexed->begins);
    for (size_t i = 0; i < count; i++)
        indexed->edges[i] = builder->edges.items[indexed->begins[nodes + 1 + i]];
    for (size_t i = 0; i < count; i++) {
        uint32_t from = builder->arrows.items[i].from;
        builder->arrows.items[i].from = builder->edges.items[i].to;
        builder->edges.items[i].to = from;
    }
    return true;
}

bool walk_graph_build(Pool *pool, const Puzzle *puzzle, const Connections *connections,
                      WalkLimits limits, WalkGraph *graph) {
    SCOPED Pool scratch = pool_scratch(pool);
    const Maze *maze = connections->maze;
    Builder builder = {.pool = &scratch,
                       .puzzle = puzzle,
                       .maze = maze,
                       .plan = limits.plan,
                       .inventories = {.pool = &scratch},
                       .nodes = {.pool = &scratch},
                       .is_asked_for = NEW(&scratch, bool, puzzle->keys.count)};
    if (!builder.is_asked_for || intern_add(&builder.nodes, &(Holding){INTERN_NONE, maze->goal},
                                            sizeof(Holding)) != GOAL_NODE)
        return false;
    for (size_t key = 0; key < puzzle->keys.count; key++)
        builder.is_asked_for[key] = item_is_asked_for(puzzle, puzzle->keys.items[key].name);
    *graph = (WalkGraph){.connections = connections,
                         .start = node_in(&builder, maze->start, (Inventory){.opened = 0})};
    if (graph->start == INTERN_NONE || !explore(&builder, connections, limits.usable))
        return false;
    graph->node_count = intern_count(&builder.nodes);
    graph->rooms = NEW(pool, uint32_t, graph->node_count);
    for (uint32_t node = 0; graph->rooms && node < graph->node_count; node++)
        graph->rooms[node] = ((const Holding *)intern_key(&builder.nodes, node))->room;
    return graph->rooms && index_and_reverse(pool, &builder, graph->node_count, &graph->forwards) &&
           index_and_reverse(pool, &builder, graph->node_count, &graph->backwards);
}

bool walk_graph_for_core(Pool *pool, const WalkGraph *graph, bool backwards, const bool *open,
                         Graph *core) {
    const WalkEdges *all = backwards ? &graph->backwards : &graph->forwards;
    EdgeBlock *block = NEW(pool, EdgeBlock, 1);
    uint32_t *begins = NEW(pool, uint32_t, graph->node_count + 1);
    uint32_t *targets = NEW(pool, uint32_t, all->begins[graph->node_count]);
    if (!block || !begins || !targets)
        return false;
    for (uint32_t node = 0, count = 0; node < graph->node_count; begins[++node] = count)
        for (uint32_t edge = all->begins[node]; edge < all->begins[node + 1]; edge++)
            if (open[all->edges[edge].connection])
                targets[count++] = all->edges[edge].to;
    *block = (EdgeBlock){0, begins, targets};
    *core = (Graph){.node_count = graph->node_count, .fixed = block};
    return true;
}

Action walk_graph_step(const WalkGraph *graph, const bool *open, uint32_t from, uint32_t to) {
    const WalkEdge *edge = &graph->forwards.edges[graph->forwards.begins[from]];
    while (edge->to != to || !open[edge->connection])
        edge++;
    assert(edge < &graph->forwards.edges[graph->forwards.begins[from + 1]]);
    return (Action){.connection = edge->connection, .node = to};
}

bool walk_graph_follow(Pool *pool, const WalkGraph *graph, const bool *open, const Reach *reach,
                       uint32_t place, Actions *walk) {
    /* A walk may have more steps than a browser's stack has frames, so this does not recurse. */
    size_t steps = 0;
    for (uint32_t at = place; at != 0; at = reach->came_from[at])
        steps++;
    if (!RESERVE(pool, *walk, steps))
        return false;
    size_t slot = walk->count += steps;
    for (uint32_t at = place; at != 0; at = reach->came_from[at])
        walk->items[--slot] =
            walk_graph_step(graph, open, reach->nodes[reach->came_from[at]], reach->nodes[at]);
    return true;
}

bool walk_graph_find_win(Pool *pool, const WalkGraph *graph, const bool *open, Actions *walk,
                         bool *found) {
    SCOPED Pool scratch = pool_scratch(pool);
    Reach reach;
    Graph core;
    *walk = (Actions){0};
    if (!reach_init(&scratch, graph->node_count, &reach) ||
        !walk_graph_for_core(&scratch, graph, false, open, &core))
        return false;
    *found = reach_search(&reach, &core, graph->start, GOAL_NODE);
    return !*found ||
           walk_graph_follow(pool, graph, open, &reach, reach_place(&reach, GOAL_NODE), walk);
}

bool walk_graph_find_trap(Pool *pool, const WalkGraph *graph, const bool *open, Actions *walk) {
    SCOPED Pool scratch = pool_scratch(pool);
    Reach from_start, to_goal;
    Graph forwards, backwards;
    *walk = (Actions){0};
    if (!reach_init(&scratch, graph->node_count, &from_start) ||
        !reach_init(&scratch, graph->node_count, &to_goal) ||
        !walk_graph_for_core(&scratch, graph, false, open, &forwards) ||
        !walk_graph_for_core(&scratch, graph, true, open, &backwards))
        return false;
    reach_search(&from_start, &forwards, graph->start, NO_NODE);
    reach_search(&to_goal, &backwards, GOAL_NODE, NO_NODE);
    for (uint32_t place = 0; place < from_start.count; place++)
        if (!to_goal.reached[from_start.nodes[place]])
            return walk_graph_follow(pool, graph, open, &from_start, place, walk);
    return true;
}
