#include "solver/routes/door_graph.h"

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

/* Both ways. `from` is a room or a piece, and is entered by `entrance`. */
static void join(Arrows *arrows, uint32_t from, uint32_t entrance, uint32_t piece) {
    arrows->items[arrows->count++] = (Arrow){from, piece};
    arrows->items[arrows->count++] = (Arrow){piece, entrance};
}

static bool add_seam(Turner *turner, int seam, const Position *state) {
    const Maze *maze = turner->ways.doorways->maze;
    const Threshold *threshold = threshold_at(turner, seam, state);
    uint32_t first = turner->nodes.count;
    if (!threshold || !RESERVE(turner->pool, turner->nodes, threshold->pieces.count) ||
        !RESERVE(turner->pool, turner->arrows,
                 2 * (threshold->links.count + threshold->entries.count)))
        return false;
    for (size_t i = 0; i < threshold->pieces.count; i++)
        turner->nodes.items[turner->nodes.count++] = threshold->pieces.items[i];
    for (size_t i = 0; i < threshold->links.count; i++) {
        Link link = threshold->links.items[i];
        join(&turner->arrows, first + link.a, first + link.a, first + link.b);
    }
    for (size_t i = 0; i < threshold->entries.count; i++) {
        Link link = threshold->entries.items[i];
        join(&turner->arrows, link.a, maze_entrance(maze, link.a), first + link.b);
    }
    return true;
}

static bool add_maze_node(Turner *turner, const EdgeBlock *fixed, uint32_t node) {
    bool ok = PUSH(turner->pool, turner->nodes, (Piece){{NO_DOORWAY, NO_DOORWAY}});
    for (uint32_t edge = fixed ? fixed->begins[node] : 0;
         ok && fixed && edge < fixed->begins[node + 1]; edge++)
        ok = PUSH(turner->pool, turner->arrows, (Arrow){node, fixed->targets[edge]});
    return ok;
}

static bool gather_nodes(Turner *turner, const Position *state) {
    const Maze *maze = turner->ways.doorways->maze;
    turner->nodes.count = turner->arrows.count = 0;
    bool ok = true;
    for (uint32_t node = 0; ok && node < maze->graph.node_count; node++)
        ok = add_maze_node(turner, maze->graph.fixed, node);
    for (int seam = 0; ok && seam + 1 < maze->layer_count; seam++)
        ok = add_seam(turner, seam, state);
    return ok;
}

static size_t graph_words(const Turner *turner) {
    size_t by_node = turner->ways.doorways->maze->graph.needs ? 3 : 1;
    return by_node * turner->nodes.count + 1 + turner->arrows.count;
}

/* `words` has room for graph_words. */
static void write_graph(const Turner *turner, uint32_t *words, Ways *ways) {
    const Graph *rooms = &ways->doorways->maze->graph;
    uint32_t count = ways->node_count = turner->nodes.count;
    arrows_index(&turner->arrows, 0, count, words);
    ways->edges = (EdgeBlock){0, words, words + count + 1};
    if (!rooms->needs)
        return;
    uint32_t *item_at = words + count + 1 + turner->arrows.count;
    int32_t *needs = (int32_t *)item_at + count;
    for (uint32_t node = 0; node < count; node++) {
        item_at[node] = node < rooms->node_count ? rooms->item_at[node] : NO_NODE;
        needs[node] = node < rooms->node_count ? rooms->needs[node] : 1;
    }
    ways->item_at = item_at;
    ways->needs = needs;
}

Turner turner_new(Pool *pool, const Doorways *doorways) {
    return (Turner){
        .pool = pool, .ways.doorways = doorways, .contacts.pool = pool, .offsets.pool = pool};
}

Ways *turner_turn(Turner *turner, const Position *state) {
    Ways *ways = &turner->ways;
    if (!gather_nodes(turner, state) || !RESERVE(turner->pool, turner->words, graph_words(turner)))
        return NULL;
    if (turner->most_nodes < turner->nodes.count) {
        turner->most_nodes = turner->nodes.capacity;
        if (!reach_init(turner->pool, turner->most_nodes, &ways->reach))
            return NULL;
    }
    ways->pieces = turner->nodes.items;
    write_graph(turner, turner->words.items, ways);
    return ways;
}

bool ways_build(Pool *pool, const Doorways *doorways, const Position *state, Ways *ways) {
    Pool scratch = pool_scratch(pool);
    Turner turner = turner_new(&scratch, doorways);
    uint32_t *words =
        gather_nodes(&turner, state) ? NEW(pool, uint32_t, graph_words(&turner)) : NULL;
    if (words) {
        *ways = (Ways){.doorways = doorways,
                       .pieces =
                           pool_copy(pool, turner.nodes.items, turner.nodes.count, sizeof(Piece))};
        write_graph(&turner, words, ways);
    }
    pool_free(&scratch);
    return words && ways->pieces && reach_init(pool, ways->node_count, &ways->reach);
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
    Graph graph = ways_graph(ways);
    return reach_search(&ways->reach, &graph, maze->start, maze->goal);
}
