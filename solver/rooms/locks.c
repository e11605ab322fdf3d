/* Adds a maze's keys and gates to its graph. */
#include "solver/rooms/build.h"

static uint32_t node_of_term(GraphBuilder *builder, const void *context, Term term) {
    const Locks *locks = context;
    return graph_at_least(builder, locks->first_item + term.name, term.count);
}

bool locks_compile(Pool *pool, const Puzzle *puzzle, Maze *maze) {
    Locks *locks = &maze->locks;
    GraphBuilder builder = {.pool = pool};
    locks->puzzle = puzzle;
    if (!(locks->entrances = NEW(pool, uint32_t, maze->room_count)))
        return false;
    for (uint32_t room = 0; room < maze->room_count; room++)
        locks->entrances[room] = graph_add_node(&builder, 1);
    locks->first_item = builder.needs.count;
    for (size_t name = 0; name < intern_count(&puzzle->names); name++)
        graph_add_node(&builder, 1);

    locks->first_key = builder.needs.count;
    for (size_t key = 0; key < puzzle->keys.count; key++) {
        uint32_t node = graph_add_node(&builder, 1);
        graph_add_edge(&builder, locks->key_rooms[key], node);
        if (!builder.failed)
            builder.item_at.items[node] = locks->first_item + puzzle->keys.items[key].name;
    }
    for (size_t i = 0; i < locks->gate_rooms.count; i++) {
        GateRoom gate = locks->gate_rooms.items[i];
        locks->entrances[gate.room] = graph_add_node(&builder, 1);
        graph_add_guarded_edge(&builder, locks->entrances[gate.room], gate.room,
                               &puzzle->gates.items[gate.gate].needs, node_of_term, locks);
    }
    for (size_t i = 0; i < locks->touching.count; i++) {
        Arrow pair = locks->touching.items[i];
        graph_add_edge(&builder, pair.from, locks->entrances[pair.to]);
        graph_add_edge(&builder, pair.to, locks->entrances[pair.from]);
    }
    return graph_finish(&builder, &maze->graph);
}

const Gate *maze_gate_of(const Maze *maze, uint32_t room) {
    const Locks *locks = &maze->locks;
    for (size_t i = 0; maze_entrance(maze, room) != room && i < locks->gate_rooms.count; i++)
        if (locks->gate_rooms.items[i].room == room)
            return &locks->puzzle->gates.items[locks->gate_rooms.items[i].gate];
    return NULL;
}
