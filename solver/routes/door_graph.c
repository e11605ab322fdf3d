#include "solver/routes/door_graph.h"

static const SeamPieces *open_pieces_at(DoorGraphs *graphs, int seam, const Position *state) {
    const Maze *maze = graphs->door_graph.doorways->maze;
    int key[] = {seam, maze_offset(maze, seam, state)};
    uint32_t id = intern_add(&graphs->offsets, key, sizeof key);
    SeamPieces pieces;
    if (id == INTERN_NONE || (id == graphs->seams.count &&
                              !(seam_pieces_find(graphs->pool, graphs->door_graph.doorways, seam,
                                                 key[1], &graphs->contacts, &pieces) &&
                                PUSH(graphs->pool, graphs->seams, pieces))))
        return NULL;
    return &graphs->seams.items[id];
}

/* Both ways. `from` is a room or a piece, and is entered by `entrance`. */
static void join(Arrows *arrows, uint32_t from, uint32_t entrance, uint32_t piece) {
    arrows->items[arrows->count++] = (Arrow){from, piece};
    arrows->items[arrows->count++] = (Arrow){piece, entrance};
}

static bool add_seam(DoorGraphs *graphs, int seam, const Position *state) {
    const Maze *maze = graphs->door_graph.doorways->maze;
    const SeamPieces *open = open_pieces_at(graphs, seam, state);
    uint32_t first = graphs->nodes.count;
    if (!open || !RESERVE(graphs->pool, graphs->nodes, open->pieces.count) ||
        !RESERVE(graphs->pool, graphs->arrows, 2 * (open->links.count + open->entries.count)))
        return false;
    for (size_t i = 0; i < open->pieces.count; i++)
        graphs->nodes.items[graphs->nodes.count++] = open->pieces.items[i];
    for (size_t i = 0; i < open->links.count; i++) {
        Link link = open->links.items[i];
        join(&graphs->arrows, first + link.a, first + link.a, first + link.b);
    }
    for (size_t i = 0; i < open->entries.count; i++) {
        Link link = open->entries.items[i];
        join(&graphs->arrows, link.a, maze_entrance(maze, link.a), first + link.b);
    }
    return true;
}

static bool add_maze_node(DoorGraphs *graphs, const EdgeBlock *fixed, uint32_t node) {
    bool ok = PUSH(graphs->pool, graphs->nodes, (Piece){{NO_DOORWAY, NO_DOORWAY}});
    for (uint32_t edge = fixed ? fixed->begins[node] : 0;
         ok && fixed && edge < fixed->begins[node + 1]; edge++)
        ok = PUSH(graphs->pool, graphs->arrows, (Arrow){node, fixed->targets[edge]});
    return ok;
}

static bool gather_nodes(DoorGraphs *graphs, const Position *state) {
    const Maze *maze = graphs->door_graph.doorways->maze;
    graphs->nodes.count = graphs->arrows.count = 0;
    bool ok = true;
    for (uint32_t node = 0; ok && node < maze->graph.node_count; node++)
        ok = add_maze_node(graphs, maze->graph.fixed, node);
    for (int seam = 0; ok && seam + 1 < maze->layer_count; seam++)
        ok = add_seam(graphs, seam, state);
    return ok;
}

static size_t graph_words(const DoorGraphs *graphs) {
    size_t by_node = graphs->door_graph.doorways->maze->graph.needs ? 3 : 1;
    return by_node * graphs->nodes.count + 1 + graphs->arrows.count;
}

/* `words` has room for graph_words. */
static void write_graph(const DoorGraphs *graphs, uint32_t *words, DoorGraph *door_graph) {
    const Graph *rooms = &door_graph->doorways->maze->graph;
    uint32_t count = door_graph->node_count = graphs->nodes.count;
    arrows_index(&graphs->arrows, 0, count, words);
    door_graph->edges = (EdgeBlock){0, words, words + count + 1};
    if (!rooms->needs)
        return;
    uint32_t *item_at = words + count + 1 + graphs->arrows.count;
    int32_t *needs = (int32_t *)item_at + count;
    for (uint32_t node = 0; node < count; node++) {
        item_at[node] = node < rooms->node_count ? rooms->item_at[node] : NO_NODE;
        needs[node] = node < rooms->node_count ? rooms->needs[node] : 1;
    }
    door_graph->item_at = item_at;
    door_graph->needs = needs;
}

DoorGraphs door_graphs_new(Pool *pool, const Doorways *doorways) {
    return (DoorGraphs){
        .pool = pool, .door_graph.doorways = doorways, .contacts.pool = pool, .offsets.pool = pool};
}

DoorGraph *door_graph_of(DoorGraphs *graphs, const Position *state) {
    DoorGraph *door_graph = &graphs->door_graph;
    if (!gather_nodes(graphs, state) || !RESERVE(graphs->pool, graphs->words, graph_words(graphs)))
        return NULL;
    if (graphs->most_nodes == 0 &&
        !spending_init(graphs->pool, door_graph->doorways->maze, &door_graph->spending))
        return NULL;
    if (graphs->most_nodes < graphs->nodes.count) {
        graphs->most_nodes = graphs->nodes.capacity;
        if (!reach_init(graphs->pool, graphs->most_nodes, &door_graph->reach))
            return NULL;
    }
    door_graph->pieces = graphs->nodes.items;
    write_graph(graphs, graphs->words.items, door_graph);
    return door_graph;
}

bool door_graph_build(Pool *pool, const Doorways *doorways, const Position *state,
                      DoorGraph *door_graph) {
    SCOPED Pool scratch = pool_scratch(pool);
    DoorGraphs graphs = door_graphs_new(&scratch, doorways);
    uint32_t *words =
        gather_nodes(&graphs, state) ? NEW(pool, uint32_t, graph_words(&graphs)) : NULL;
    if (words) {
        *door_graph = (DoorGraph){
            .doorways = doorways,
            .pieces = pool_copy(pool, graphs.nodes.items, graphs.nodes.count, sizeof(Piece))};
        write_graph(&graphs, words, door_graph);
    }
    return words && door_graph->pieces &&
           reach_init(pool, door_graph->node_count, &door_graph->reach) &&
           spending_init(pool, doorways->maze, &door_graph->spending);
}

bool door_graph_solves(DoorGraph *door_graph, const bool *closed) {
    const Maze *maze = door_graph->doorways->maze;
    reach_forget(&door_graph->reach);
    for (uint32_t node = maze->room_count; node < door_graph->node_count; node++) {
        bool shut = false;
        for (int side = 0; closed && side < SEAM_SIDES; side++)
            shut |= door_graph->pieces[node].doors[side] != NO_DOORWAY &&
                    closed[door_graph->pieces[node].doors[side]];
        reach_close(&door_graph->reach, node, shut);
    }
    Graph graph = door_graph_as_graph(door_graph);
    return spending_solves(&door_graph->spending, &graph, &door_graph->reach);
}
