#include "author/rate/view.h"

#include "solver/rooms/contacts.h"
#include "solver/rooms/decide.h"

/* Finds the rooms that one side's own walls let out, by facing it with a side that is all open. */
static bool find_exits(Pool *scratch, PlayerView *view, Seam seam, int side) {
    SeamSide *open = &seam.sides[!side];
    Arc all = {0, seam.full_turn};
    *open = (SeamSide){0};
    bool ok = PUSH(scratch, open->doors,
                   (Opening){side == INNER_SIDE ? seam.circles - 1 : 0, all, NO_NODE});
    for (int circle = 0; ok && circle < seam.circles; circle++)
        ok = PUSH(scratch, open->open, all) && PUSH(scratch, open->ends, open->open.count);
    Contacts contacts = {.pool = scratch};
    bool *is_outlet =
        ok && contacts_at(&contacts, &seam, 0) ? NEW(scratch, bool, contacts.list.count) : NULL;
    if (!is_outlet)
        return false;
    const Contact *list = contacts.list.items;
    for (size_t i = 0; i < contacts.list.count; i++)
        is_outlet[list[i].first] |= list[i].side != side;
    for (size_t i = 0; i < contacts.list.count; i++)
        if (list[i].side == side && is_outlet[list[i].first])
            view->leads_across[list[i].door->room][!side] = true;
    return true;
}

static bool is_set(const PlayerView *view, int seam) {
    return view->positions[seam] >= 0 && view->positions[seam + 1] >= 0;
}

static void join_layers(PlayerView *view, int index) {
    const Maze *maze = view->maze;
    if (index < 0 || index + 1 == maze->layer_count)
        return;
    const Seam *seam = &maze->seams[index];
    view->blocks[index] =
        is_set(view, index)
            ? seam_junction(maze, index,
                            seam->junction_at[seam_offset(seam, view->positions[index],
                                                          view->positions[index + 1])])
            : (EdgeBlock){0, view->no_edges, NULL};
}

bool view_init(Pool *pool, const Puzzle *puzzle, const Maze *maze, PlayerView *view) {
    *view = (PlayerView){.maze = maze,
                         .order = maze_ring_order(puzzle, maze),
                         .positions = NEW(pool, int, maze->layer_count),
                         .blocks = NEW(pool, EdgeBlock, maze->layer_count),
                         .no_edges = NEW(pool, uint32_t, maze->room_count + 1),
                         .leads_across =
                             pool_alloc(pool, maze->graph.node_count, sizeof *view->leads_across),
                         .graph = maze->graph};
    view->graph.blocks = view->blocks;
    if (!view->positions || !view->blocks || !view->no_edges || !view->leads_across ||
        !reach_init(pool, maze->graph.node_count, &view->reach) ||
        !spending_init(pool, maze, &view->spending))
        return false;
    for (int place = 0; place < view->order.count; place++) {
        while (maze->layers[view->layers[place]].ring != view->order.rings[place])
            view->layers[place]++;
        view->positions[view->layers[place]] = -1;
    }
    for (int seam = 0; seam + 1 < maze->layer_count; seam++) {
        join_layers(view, seam);
        if (!find_exits(pool, view, maze->seams[seam], INNER_SIDE) ||
            !find_exits(pool, view, maze->seams[seam], OUTER_SIDE))
            return false;
    }
    return true;
}

void view_turn(PlayerView *view, int place, int position) {
    int layer = view->layers[place];
    view->positions[layer] = position;
    join_layers(view, layer - 1);
    join_layers(view, layer);
}

Sight view_look(PlayerView *view) {
    const Maze *maze = view->maze;
    if (spending_solves(&view->spending, &view->graph, &view->reach))
        return SIGHT_GOAL;
    /* Until the maze is solved, the player hopes that the keys will go round. */
    if (maze_spends(maze))
        reach_search(&view->reach, &view->graph, maze->start, NO_NODE);
    for (uint32_t i = 0; i < view->reach.count; i++) {
        uint32_t node = view->reach.nodes[i];
        BlockRange seams = maze->seams_of[node];
        if ((view->leads_across[node][INNER_SIDE] && !is_set(view, seams.from)) ||
            (view->leads_across[node][OUTER_SIDE] && !is_set(view, seams.to - 1)))
            return SIGHT_LEADS_ON;
    }
    return SIGHT_DEAD_END;
}
