#include "solver/rooms/spending.h"

#include <string.h>

static size_t choices_of(const Maze *maze) {
    return (size_t)1 << maze->locks.puzzle->spending_gates;
}

bool spending_init(Pool *pool, const Maze *maze, Spending *spending) {
    *spending = (Spending){.maze = maze};
    return !maze_spends(maze) || (spending->tried = NEW(pool, uint64_t, choices_of(maze)));
}

/* A room that the caller has closed reads as reached. */
static bool is_before(const Maze *maze, const Reach *reach, GateRoom gate) {
    return reach->reached[maze_entrance(maze, gate.room)] && !reach->reached[gate.room];
}

/* No item is handed to the core, so it opens no gate by itself. */
void spending_spread(const Maze *maze, const Graph *graph, Reach *reach, uint32_t room,
                     Inventory *inventory, bool takes_keys) {
    const Locks *locks = &maze->locks;
    const Puzzle *puzzle = locks->puzzle;
    reach_begin(reach, graph, room);
    for (uint32_t place = 0; place < reach->count;) {
        reach_spread(reach, graph, NO_NODE);
        for (; place < reach->count; place++)
            if (takes_keys && graph->item_at[reach->nodes[place]] != NO_NODE)
                inventory_take(inventory, reach->nodes[place] - locks->first_key);
        for (size_t i = 0; i < locks->gate_rooms.count; i++) {
            GateRoom gate = locks->gate_rooms.items[i];
            if (is_before(maze, reach, gate) &&
                inventory_passes(puzzle, inventory, &puzzle->gates.items[gate.gate]))
                reach_enter(reach, gate.room, reach_place(reach, maze_entrance(maze, gate.room)));
        }
    }
}

static uint32_t lowest_reached(const Reach *reach) {
    uint32_t lowest = NO_NODE;
    for (uint32_t place = 0; place < reach->count; place++)
        lowest = MIN(lowest, reach->nodes[place]);
    return lowest;
}

static bool solves_from(Spending *spending, const Graph *graph, Reach *reach, uint32_t room,
                        Inventory inventory, int paid) {
    const Maze *maze = spending->maze;
    const Locks *locks = &maze->locks;
    spending_spread(maze, graph, reach, room, &inventory, true);
    spending->paid = paid;
    if (reach->reached[maze->goal])
        return true;
    uint64_t hash = inventory_hash(&inventory, lowest_reached(reach)) | 1;
    if (spending->tried[inventory.opened] == hash)
        return false;
    spending->tried[inventory.opened] = hash;
    for (size_t i = 0; i < locks->gate_rooms.count; i++) {
        GateRoom choice = locks->gate_rooms.items[i];
        const Gate *gate = &locks->puzzle->gates.items[choice.gate];
        if (!is_before(maze, reach, choice) || !inventory_can_open(locks->puzzle, &inventory, gate))
            continue;
        Inventory after = inventory;
        after.opened |= gate->bit;
        spending->order[paid] = choice;
        if (solves_from(spending, graph, reach, choice.room, after, paid + 1))
            return true;
        spending_spread(maze, graph, reach, room, &inventory, false);
    }
    return false;
}

bool spending_solves(Spending *spending, const Graph *graph, Reach *reach) {
    const Maze *maze = spending->maze;
    /* What fails with keys that are kept fails with keys that are spent, and is found sooner. */
    bool if_kept = reach_search(reach, graph, maze->start, maze->goal);
    if (!if_kept || !maze_spends(maze))
        return if_kept;
    memset(spending->tried, 0, choices_of(maze) * sizeof *spending->tried);
    bool solved = solves_from(spending, graph, reach, maze->start, (Inventory){.opened = 0}, 0);
    reach->consulted = (BlockRange){0, maze->layer_count - 1};
    return solved;
}
