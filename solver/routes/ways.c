#include "solver/routes/ways.h"

#include <string.h>

static const Threshold *threshold_at(Turner *turner, int seam, const Position *state) {
    const Maze *maze = turner->ways.doorways->maze;
    int key[] = {seam, seam_offset(&maze->seams[seam], maze_position(maze, seam, state),
                                   maze_position(maze, seam + 1, state))};
    uint32_t id = intern_add(&turner->offsets, key, sizeof key);
    Threshold threshold;
    if (id == INTERN_NONE || (id == turner->thresholds.count &&
                              !(threshold_find(turner->pool, turner->ways.doorways, seam, key[1],
                                               &turner->contacts, &threshold) &&
                                PUSH(turner->pool, turner->thresholds, threshold))))
        return NULL;
    return &turner->thresholds.items[id];
}

static bool add_seam(Turner *turner, int seam, const Position *state) {
    const Threshold *threshold = threshold_at(turner, seam, state);
    uint32_t first = turner->nodes.count;
    if (!threshold || !RESERVE(turner->pool, turner->nodes, threshold->pieces.count) ||
        !RESERVE(turner->pool, turner->links, threshold->links.count + threshold->entries.count))
        return false;
    for (size_t i = 0; i < threshold->pieces.count; i++)
        turner->nodes.items[turner->nodes.count++] = threshold->pieces.items[i];
    for (size_t i = 0; i < threshold->links.count; i++) {
        Link link = threshold->links.items[i];
        turner->links.items[turner->links.count++] = (Link){first + link.a, first + link.b};
    }
    for (size_t i = 0; i < threshold->entries.count; i++) {
        Link link = threshold->entries.items[i];
        turner->links.items[turner->links.count++] = (Link){link.a, first + link.b};
    }
    return true;
}

static size_t edge_words(const Turner *turner) {
    return turner->nodes.count + 1 + 2 * turner->links.count;
}

/* Fills `begins`, which has edge_words, and the targets that follow it there. */
static EdgeBlock write_edges(const Turner *turner, uint32_t *begins) {
    uint32_t *targets = begins + turner->nodes.count + 1;
    memset(begins, 0, (turner->nodes.count + 1) * sizeof *begins);
    const Link *links = turner->links.items;
    for (size_t i = 0; i < turner->links.count; i++) {
        begins[links[i].a]++;
        begins[links[i].b]++;
    }
    for (size_t node = 1; node <= turner->nodes.count; node++)
        begins[node] += begins[node - 1];
    for (size_t i = 0; i < turner->links.count; i++) {
        targets[--begins[links[i].a]] = links[i].b;
        targets[--begins[links[i].b]] = links[i].a;
    }
    return (EdgeBlock){0, begins, targets};
}

static bool gather_nodes(Turner *turner, const Position *state) {
    const Maze *maze = turner->ways.doorways->maze;
    turner->nodes.count = turner->links.count = 0;
    bool ok = true;
    for (uint32_t room = 0; ok && room < maze->room_count; room++)
        ok = PUSH(turner->pool, turner->nodes, (Piece){{NO_DOORWAY, NO_DOORWAY}});
    for (int seam = 0; ok && seam + 1 < maze->layer_count; seam++)
        ok = add_seam(turner, seam, state);
    return ok;
}

Turner turner_new(Pool *pool, const Doorways *doorways) {
    return (Turner){
        .pool = pool, .ways.doorways = doorways, .contacts.pool = pool, .offsets.pool = pool};
}

Ways *turner_turn(Turner *turner, const Position *state) {
    Ways *ways = &turner->ways;
    if (!gather_nodes(turner, state) || !RESERVE(turner->pool, turner->edges, edge_words(turner)))
        return NULL;
    if (turner->most_nodes < turner->nodes.count) {
        turner->most_nodes = turner->nodes.capacity;
        if (!reach_init(turner->pool, turner->most_nodes, &ways->reach))
            return NULL;
    }
    ways->node_count = turner->nodes.count;
    ways->pieces = turner->nodes.items;
    ways->edges = write_edges(turner, turner->edges.items);
    return ways;
}

bool ways_build(Pool *pool, const Doorways *doorways, const Position *state, Ways *ways) {
    Pool scratch = pool_scratch(pool);
    Turner turner = turner_new(&scratch, doorways);
    uint32_t *edges =
        gather_nodes(&turner, state) ? NEW(pool, uint32_t, edge_words(&turner)) : NULL;
    if (edges)
        *ways = (Ways){.doorways = doorways,
                       .node_count = turner.nodes.count,
                       .edges = write_edges(&turner, edges),
                       .pieces =
                           pool_copy(pool, turner.nodes.items, turner.nodes.count, sizeof(Piece))};
    pool_free(&scratch);
    return edges && ways->pieces && reach_init(pool, ways->node_count, &ways->reach);
}

bool ways_open(Ways *ways, const bool *closed) {
    const Maze *maze = ways->doorways->maze;
    reach_forget(&ways->reach);
    for (uint32_t node = maze->room_count; node < ways->node_count; node++) {
        bool shut = false;
        for (int side = 0; closed && side < SEAM_SIDES; side++)
            shut |= ways->pieces[node].doors[side] != NO_DOORWAY &&
                    closed[ways->pieces[node].doors[side]];
        reach_close(&ways->reach, node, shut);
    }
    Graph graph = {.node_count = ways->node_count, .blocks = &ways->edges};
    /* From the goal, so that following the search back leads forwards. */
    return reach_search(&ways->reach, &graph, maze->goal, maze->start);
}

static bool add_door(Pool *pool, Route *route, uint32_t door) {
    for (size_t back = 1; back <= MIN(route->count, SEAM_SIDES); back++)
        if (route->items[route->count - back] == door)
            return true;
    return door == NO_DOORWAY || PUSH(pool, *route, door);
}

bool ways_route(Pool *pool, const Ways *ways, Route *route) {
    const Reach *reach = &ways->reach;
    const Doorways *doorways = ways->doorways;
    int layer = doorways->maze->start_layer;
    route->count = 0;
    for (uint32_t place = reach_place(reach, doorways->maze->start); place != 0;
         place = reach->came_from[place]) {
        uint32_t node = reach->nodes[place];
        if (node < doorways->maze->room_count) {
            layer = maze_layer_of(doorways->maze, node);
            continue;
        }
        /* A piece may lie in a door of each side: the one that the walker leaves by comes first. */
        const uint32_t *doors = ways->pieces[node].doors;
        int near = doors[OUTER_SIDE] != NO_DOORWAY &&
                           doorways->list.items[doors[OUTER_SIDE]].layer == layer
                       ? OUTER_SIDE
                       : INNER_SIDE;
        if (!add_door(pool, route, doors[near]) || !add_door(pool, route, doors[!near]))
            return false;
    }
    return true;
}
