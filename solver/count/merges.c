#include "solver/count/merges.h"

#include "support/groups.h"

/* Nodes are the goal, the start, and then the rooms of both layers. */
typedef struct {
    const Maze *maze;
    int seam;
    uint32_t first_room, node_count;
    LIST(uint32_t) members; /* their nodes */
    uint32_t *groups;       /* by node */
    uint32_t *lowest;       /* by group: its lowest member */
    uint32_t *merge;
} Reducer;

static uint32_t node_of(const Reducer *reducer, uint32_t room) {
    return FIRST_ROOM_MEMBER + room - reducer->first_room;
}

static uint32_t room_of_mark(const Maze *maze, int member) {
    return member == GOAL_MEMBER ? maze->goal : maze->start;
}

static int layer_of_mark(const Maze *maze, int member) {
    return member == GOAL_MEMBER ? maze->goal_layer : maze->start_layer;
}

static bool add_members(Pool *pool, Reducer *reducer, int layer) {
    const MazeLayer *of = &reducer->maze->layers[layer];
    bool ok =
        PUSH(pool, reducer->members, GOAL_MEMBER) && PUSH(pool, reducer->members, START_MEMBER);
    for (uint32_t room = of->first_room; ok && room < of->first_room + of->room_count; room++) {
        BlockRange seams = reducer->maze->seams_of[room];
        if (seams.from < layer && seams.to > layer)
            ok = PUSH(pool, reducer->members, node_of(reducer, room));
    }
    return ok;
}

static void reduce(const Reducer *reducer, uint32_t junction) {
    const Maze *maze = reducer->maze;
    EdgeBlock edges = seam_junction(maze, reducer->seam, junction);
    groups_reset(reducer->groups, reducer->node_count);
    for (uint32_t room = 0; FIRST_ROOM_MEMBER + room < reducer->node_count; room++)
        for (uint32_t edge = edges.begins[room]; edge < edges.begins[room + 1]; edge++)
            groups_join(reducer->groups, FIRST_ROOM_MEMBER + room,
                        node_of(reducer, edges.targets[edge]));
    for (int mark = 0; mark < FIRST_ROOM_MEMBER; mark++) {
        int layer = layer_of_mark(maze, mark);
        if (layer == reducer->seam || layer == reducer->seam + 1)
            groups_join(reducer->groups, mark, node_of(reducer, room_of_mark(maze, mark)));
    }

    for (size_t member = reducer->members.count; member-- > 0;)
        reducer->lowest[groups_root(reducer->groups, reducer->members.items[member])] = member;
    for (size_t member = 0; member < reducer->members.count; member++)
        reducer->merge[member] =
            reducer->lowest[groups_root(reducer->groups, reducer->members.items[member])];
}

bool merges_find(Pool *pool, const Maze *maze, int seam, uint32_t *merge_at, Merges *merges) {
    const MazeLayer *inner = &maze->layers[seam];
    const Seam *of = &maze->seams[seam];
    Reducer reducer = {.maze = maze,
                       .seam = seam,
                       .first_room = inner->first_room,
                       .node_count = FIRST_ROOM_MEMBER + inner[0].room_count + inner[1].room_count};
    *merges = (Merges){.distinct.pool = pool};
    if (!add_members(pool, &reducer, seam + 1))
        return false;
    merges->outer_members = reducer.members.count;
    if (!add_members(pool, &reducer, seam))
        return false;
    merges->inner_members = reducer.members.count - merges->outer_members;
    for (int mark = 0; mark < FIRST_ROOM_MEMBER; mark++)
        merges->needs_way_on[mark] = layer_of_mark(maze, mark) <= seam + 1 &&
                                     maze->seams_of[room_of_mark(maze, mark)].to <= seam + 1;

    size_t junctions = intern_count(&of->junctions);
    uint32_t *merge_of = NEW(pool, uint32_t, junctions);
    if (!merge_of || !(reducer.groups = NEW(pool, uint32_t, reducer.node_count)) ||
        !(reducer.lowest = NEW(pool, uint32_t, reducer.node_count)) ||
        !(reducer.merge = NEW(pool, uint32_t, reducer.members.count)))
        return false;
    for (uint32_t junction = 0; junction < junctions; junction++) {
        reduce(&reducer, junction);
        merge_of[junction] = intern_add(&merges->distinct, reducer.merge,
                                        reducer.members.count * sizeof *reducer.merge);
        if (merge_of[junction] == INTERN_NONE)
            return false;
    }
    for (int offset = 0; offset < of->offsets; offset++)
        merge_at[offset] = merge_of[of->junction_at[offset]];
    return true;
}
