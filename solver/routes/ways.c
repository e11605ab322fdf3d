#include "solver/routes/ways.h"

#include "solver/rooms/contacts.h"

typedef struct {
    uint32_t doors[SEAM_SIDES];
} Piece;

typedef struct {
    const Doorways *doorways;
    Contacts contacts;
    LIST(Link) links;
    LIST(Piece) nodes;
} Builder;

static Piece piece_at(const Doorways *doorways, int index, int circle, Arc arc, int64_t shift) {
    const Seam *seam = &doorways->maze->seams[index];
    Piece piece = {{NO_DOORWAY, NO_DOORWAY}};
    for (int side = 0; side < SEAM_SIDES; side++)
        if (doorways->sills[index][side].circle == circle)
            piece.doors[side] =
                doorway_at(doorways, index, side,
                           wrap(arc.from - (side == OUTER_SIDE) * shift, seam->full_turn));
    return piece;
}

static bool add_seam(Builder *builder, int index, const Position *state) {
    const Maze *maze = builder->doorways->maze;
    const Seam *seam = &maze->seams[index];
    Contacts *contacts = &builder->contacts;
    Pool *pool = contacts->pool;
    int offset =
        seam_offset(seam, maze_position(maze, index, state), maze_position(maze, index + 1, state));
    uint32_t first = builder->nodes.count;
    if (!contacts_find(contacts, seam, offset) ||
        !RESERVE(pool, builder->nodes, contacts->pieces.count) ||
        !RESERVE(pool, builder->links, contacts->links.count + contacts->list.count))
        return false;

    for (int circle = 0; circle < seam->circles; circle++)
        for (uint32_t i = contacts->begins.items[circle]; i < contacts->begins.items[circle + 1];
             i++)
            builder->nodes.items[builder->nodes.count++] =
                piece_at(builder->doorways, index, circle, contacts->pieces.items[i],
                         seam_shift(seam, offset));
    for (size_t i = 0; i < contacts->links.count; i++) {
        Link link = contacts->links.items[i];
        builder->links.items[builder->links.count++] = (Link){first + link.a, first + link.b};
    }
    for (size_t i = 0; i < contacts->list.count; i++) {
        const Contact *contact = &contacts->list.items[i];
        builder->links.items[builder->links.count++] =
            (Link){contact->door->room, first + contact->piece};
    }
    return true;
}

static bool add_edges(Pool *pool, const Builder *builder, Ways *ways) {
    uint32_t *begins = NEW(pool, uint32_t, ways->node_count + 1);
    uint32_t *targets = NEW(pool, uint32_t, 2 * builder->links.count);
    if (!begins || !targets)
        return false;
    const Link *links = builder->links.items;
    for (size_t i = 0; i < builder->links.count; i++) {
        begins[links[i].a]++;
        begins[links[i].b]++;
    }
    for (uint32_t node = 1; node <= ways->node_count; node++)
        begins[node] += begins[node - 1];
    for (size_t i = 0; i < builder->links.count; i++) {
        targets[--begins[links[i].a]] = links[i].b;
        targets[--begins[links[i].b]] = links[i].a;
    }
    ways->edges = (EdgeBlock){0, begins, targets};
    return true;
}

bool ways_build(Pool *pool, const Doorways *doorways, const Position *state, Ways *ways) {
    const Maze *maze = doorways->maze;
    Pool scratch = pool_scratch(pool);
    Builder builder = {.doorways = doorways, .contacts.pool = &scratch};
    bool ok = true;
    for (uint32_t room = 0; ok && room < maze->room_count; room++)
        ok = PUSH(&scratch, builder.nodes, (Piece){{NO_DOORWAY, NO_DOORWAY}});
    for (int seam = 0; ok && seam + 1 < maze->layer_count; seam++)
        ok = add_seam(&builder, seam, state);

    *ways = (Ways){.doorways = doorways, .node_count = builder.nodes.count};
    ok = ok &&
         (ways->doors = pool_copy(pool, builder.nodes.items, ways->node_count, sizeof(Piece))) &&
         add_edges(pool, &builder, ways) && reach_init(pool, ways->node_count, &ways->reach);
    pool_free(&scratch);
    return ok;
}

bool ways_open(Ways *ways, const bool *closed) {
    const Maze *maze = ways->doorways->maze;
    reach_forget(&ways->reach);
    for (uint32_t node = maze->room_count; node < ways->node_count; node++) {
        bool shut = false;
        for (int side = 0; closed && side < SEAM_SIDES; side++)
            shut |= ways->doors[node][side] != NO_DOORWAY && closed[ways->doors[node][side]];
        reach_close(&ways->reach, node, shut);
    }
    Graph graph = {ways->node_count, NULL, &ways->edges};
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
        const uint32_t *doors = ways->doors[node];
        int near = doors[OUTER_SIDE] != NO_DOORWAY &&
                           doorways->list.items[doors[OUTER_SIDE]].layer == layer
                       ? OUTER_SIDE
                       : INNER_SIDE;
        if (!add_door(pool, route, doors[near]) || !add_door(pool, route, doors[!near]))
            return false;
    }
    return true;
}
