/* Turns a search that reached the goal into a walk: from key to key, and then to the goal. */
#include "solver/routes/door_graph.h"

typedef LIST(uint32_t) Nodes;

typedef struct {
    Pool *pool, *scratch;
    DoorGraph *door_graph;
    const Maze *maze;
    Graph graph;
    DoorNumbers *route;
    Waypoints *waypoints;
    Nodes keys;  /* those to fetch, of which */
    size_t held; /* this many at the front have been */
    int layer;
    size_t leg;  /* where the doors since the last key begin in the route */
    size_t seam; /* likewise, since it was last in `layer` */
} Walker;

static bool is_key(const Walker *walker, uint32_t node) {
    return walker->graph.item_at && walker->graph.item_at[node] != NO_NODE;
}

/* Closes every key that the goal can be reached without, the farthest first. */
static bool choose_keys(Walker *walker) {
    Reach *reach = &walker->door_graph->reach;
    Nodes found = {0};
    /* Where keys are spent, any that could ever be had may be needed. */
    if (maze_spends(walker->maze))
        reach_search(reach, &walker->graph, walker->maze->start, NO_NODE);
    for (uint32_t place = 0; place < reach->searched; place++)
        if (is_key(walker, reach->nodes[place]) &&
            !PUSH(walker->scratch, found, reach->nodes[place]))
            return false;
    reach_forget(reach);
    for (uint32_t node = 0; node < walker->maze->graph.node_count; node++)
        reach_close(reach, node, is_key(walker, node));
    for (size_t i = 0; i < found.count; i++)
        reach_close(reach, found.items[i], false);

    /* Most can be spared, so ever more are tried at once, until one of them cannot. */
    for (size_t left = found.count, tried = 1; left > 0;) {
        tried = MIN(tried, left);
        for (size_t i = left - tried; i < left; i++)
            reach_close(reach, found.items[i], true);
        bool spared = spending_solves(&walker->door_graph->spending, &walker->graph, reach);
        reach_forget(reach);
        for (size_t i = left - tried; i < left; i++)
            reach_close(reach, found.items[i], spared);
        if (!spared && tried == 1 && !PUSH(walker->scratch, walker->keys, found.items[left - 1]))
            return false;
        left -= spared || tried == 1 ? tried : 0;
        tried = spared ? 2 * tried : 1;
    }
    return true;
}

/* Where layers overlap, the next one's door may come before that of the one being left. */
static void leave_before_entering(Walker *walker) {
    const Doorway *list = walker->door_graph->doorways->list.items;
    if (walker->route->count != walker->seam + 2)
        return;
    uint32_t *doors = &walker->route->items[walker->seam], first = doors[0];
    if (list[first].layer != walker->layer && list[doors[1]].layer == walker->layer) {
        doors[0] = doors[1];
        doors[1] = first;
    }
    /* A way may turn back through a seam before it comes to a room. */
    walker->layer = list[doors[1]].layer;
    walker->seam += 2;
}

/* One door may hold several pieces in a row. */
static bool add_door(Walker *walker, uint32_t door) {
    DoorNumbers *route = walker->route;
    for (size_t back = 1; back <= MIN(route->count - walker->leg, SEAM_SIDES); back++)
        if (route->items[route->count - back] == door)
            return true;
    if (door == NO_DOORWAY)
        return true;
    if (!PUSH(walker->pool, *route, door))
        return false;
    leave_before_entering(walker);
    return true;
}

static bool add_waypoint(Walker *walker, bool is_gate, uint32_t number) {
    return !walker->waypoints || PUSH(walker->pool, *walker->waypoints,
                                      (Waypoint){is_gate, number, walker->route->count});
}

static bool enter_room(Walker *walker, uint32_t room) {
    const Gate *gate = maze_gate_of(walker->maze, room);
    walker->layer = maze_layer_of(walker->maze, room);
    walker->seam = walker->route->count;
    return !gate || add_waypoint(walker, true, gate - walker->maze->locks.puzzle->gates.items);
}

static bool step_on(Walker *walker, uint32_t node) {
    if (node < walker->maze->room_count)
        return enter_room(walker, node);
    if (is_key(walker, node)) {
        walker->leg = walker->route->count;
        return add_waypoint(walker, false, node - walker->maze->locks.first_key);
    }
    const uint32_t *doors = walker->door_graph->pieces[node].doors;
    return add_door(walker, doors[INNER_SIDE]) && add_door(walker, doors[OUTER_SIDE]);
}

/* Walks as the last search went, from its start to a node. That turns `came_from` round. */
static bool follow_search(Walker *walker, uint32_t end) {
    Reach *reach = &walker->door_graph->reach;
    uint32_t next = 0;
    for (uint32_t place = reach_place(reach, end); place != 0;) {
        uint32_t earlier = reach->came_from[place];
        reach->came_from[place] = next;
        next = place;
        place = earlier;
    }
    for (; next != 0; next = reach->came_from[next])
        if (!step_on(walker, reach->nodes[next]))
            return false;
    return true;
}

/* The keys are handed over first, so the search comes to a gate last from the floor before it. */
static void search_from(Walker *walker, uint32_t room, uint32_t goal) {
    Reach *reach = &walker->door_graph->reach;
    reach_begin(reach, &walker->graph, room);
    for (size_t i = 0; i < walker->held; i++)
        reach_give(reach, &walker->graph, walker->graph.item_at[walker->keys.items[i]], 0);
    reach_spread(reach, &walker->graph, goal);
}

/* Of those still to fetch; NO_NODE if the last search came to none. */
static uint32_t take_nearest_key(Walker *walker) {
    const Reach *reach = &walker->door_graph->reach;
    uint32_t *keys = walker->keys.items;
    for (const uint32_t *node = reach->nodes; node < reach->nodes + reach->count; node++)
        for (size_t i = walker->held; is_key(walker, *node) && i < walker->keys.count; i++)
            if (keys[i] == *node) {
                keys[i] = keys[walker->held];
                return keys[walker->held++] = *node;
            }
    return NO_NODE;
}

static bool fetch_keys(Walker *walker) {
    const Maze *maze = walker->maze;
    if (!choose_keys(walker))
        return false;
    uint32_t room = maze->start;
    while (walker->held < walker->keys.count) {
        search_from(walker, room, NO_NODE);
        uint32_t key = take_nearest_key(walker);
        if (!follow_search(walker, key))
            return false;
        room = maze->locks.key_rooms[key - maze->locks.first_key];
    }
    search_from(walker, room, maze->goal);
    return true;
}

/* Before each gate that it pays for, it fetches every chosen key that it can get to. */
static bool spend_keys(Walker *walker) {
    const Maze *maze = walker->maze;
    Reach *reach = &walker->door_graph->reach;
    Spending *spending = &walker->door_graph->spending;
    if (!choose_keys(walker))
        return false;
    spending_solves(spending, &walker->graph, reach);
    Inventory inventory = {0};
    uint32_t room = maze->start;
    for (int paid = 0;;) {
        spending_spread(maze, &walker->graph, reach, room, &inventory, false);
        uint32_t next = take_nearest_key(walker);
        if (next != NO_NODE) {
            inventory_take(&inventory, next - maze->locks.first_key);
            room = maze->locks.key_rooms[next - maze->locks.first_key];
        } else if (paid < spending->paid) {
            GateRoom gate = spending->order[paid++];
            inventory.opened |= maze->locks.puzzle->gates.items[gate.gate].bit;
            next = room = gate.room;
            reach_enter(reach, room, reach_place(reach, maze_entrance(maze, room)));
        } else {
            return true;
        }
        if (!follow_search(walker, next))
            return false;
        walker->leg = walker->route->count;
    }
}

bool door_graph_walk(Pool *pool, DoorGraph *door_graph, DoorNumbers *route, Waypoints *waypoints) {
    const Maze *maze = door_graph->doorways->maze;
    SCOPED Pool scratch = pool_scratch(pool);
    Walker walker = {pool,
                     &scratch,
                     door_graph,
                     maze,
                     door_graph_as_graph(door_graph),
                     route,
                     waypoints,
                     .layer = maze->start_layer};
    route->count = 0;
    if (waypoints)
        waypoints->count = 0;
    if (maze_spends(maze))
        return spend_keys(&walker) && follow_search(&walker, maze->goal);
    bool took_keys = door_graph->reach.searched > 0;
    return (!took_keys || fetch_keys(&walker)) && follow_search(&walker, maze->goal);
}
