#include "author/rate/rider.h"

#include "solver/play/walk_graph.h"
#include "support/random.h"

#include <stdlib.h>

enum { MOST_PLAYERS = 400, MOST_WORK = 200000000, PATIENCE = 4, WHIM = 8 };

typedef struct {
    const Puzzle *puzzle;
    const Maze *maze;
    Connections connections;
    WalkGraph graph;
    int *layers;          /* by node */
    uint64_t *first_view; /* by node and side, and one more */
    Random random;
    uint64_t moves, work;

    Position state[MAX_RINGS];
    uint32_t node;
    uint32_t shunned; /* gates that the player will not pay for */
    uint16_t *seen;   /* by view: a node, a seam beside it, and that seam's offset */
    int last_turn;    /* a move is two turns: forwards, and backwards */
    bool *open, *is_near;
    uint32_t *near, near_count; /* the nodes that the walker can go to, and come back from */
} Rider;

/* How often it has been seen; NULL if the room has no door on that side. */
static uint16_t *view_from(const Rider *rider, uint32_t node, bool outwards,
                           const Position *state) {
    const uint64_t *first = &rider->first_view[2 * node + outwards];
    return first[0] == first[1]
               ? NULL
               : rider->seen + first[0] +
                     maze_offset(rider->maze, rider->layers[node] - !outwards, state);
}

static bool leads_back(const WalkGraph *graph, uint32_t from, uint32_t to) {
    for (uint32_t edge = graph->forwards.begins[to]; edge < graph->forwards.begins[to + 1]; edge++)
        if (graph->forwards.edges[edge].to == from)
            return true;
    return false;
}

/* Finds the near nodes. Returns a step beyond them, to the goal or else to a key or through a gate
 * that spends; or NO_NODE. */
static uint32_t look_round(Rider *rider) {
    const WalkEdges *edges = &rider->graph.forwards;
    while (rider->near_count > 0)
        rider->is_near[rider->near[--rider->near_count]] = false;
    rider->is_near[rider->near[rider->near_count++] = rider->node] = true;
    uint32_t beyond = NO_NODE;
    for (uint32_t i = 0, choices = 0; i < rider->near_count; i++)
        for (uint32_t from = rider->near[i], edge = edges->begins[from];
             edge < edges->begins[from + 1]; edge++) {
            uint32_t to = edges->edges[edge].to;
            rider->work++;
            if (!rider->open[edges->edges[edge].connection] || rider->is_near[to])
                continue;
            if (to == GOAL_NODE)
                return to;
            const Gate *gate = maze_gate_of(rider->maze, rider->graph.rooms[to]);
            if (leads_back(&rider->graph, from, to))
                rider->is_near[rider->near[rider->near_count++] = to] = true;
            else if (!(gate && gate->bit & rider->shunned) &&
                     random_below(&rider->random, (int)++choices) == 0)
                beyond = to;
        }
    return beyond;
}

/* Whether anything that the walker then sees is new. */
static bool walk(Rider *rider) {
    connections_open_in(&rider->connections, rider->state, true, rider->open);
    rider->work += rider->connections.list.count;
    for (uint32_t next; rider->node != GOAL_NODE && (next = look_round(rider)) != NO_NODE;)
        rider->node = next;
    bool is_new = false;
    for (uint32_t i = 0; i < 2 * rider->near_count; i++) {
        uint16_t *seen = view_from(rider, rider->near[i / 2], i % 2, rider->state);
        is_new |= seen && *seen == 0;
        if (seen && *seen < UINT16_MAX)
            ++*seen;
    }
    return is_new;
}

/* Lower is better: what was seen least, then the layer nearest the goal, and then the turn that was
 * made last. */
static uint64_t rank_of(const Rider *rider, uint32_t node, int turn, const Position *after) {
    uint64_t best = UINT64_MAX;
    for (int outwards = false; outwards <= true; outwards++) {
        const uint16_t *seen = view_from(rider, node, outwards, after);
        uint64_t to_goal = abs(rider->layers[node] + (outwards ? 1 : -1) - rider->maze->goal_layer);
        if (seen != view_from(rider, node, outwards, rider->state))
            best = MIN(best, (uint64_t)*seen << 32 | to_goal << 1 | (turn != rider->last_turn));
    }
    return best;
}

static bool can_turn(const Puzzle *puzzle, int turn, Position *state) {
    return (turn % 2 == 0 || !puzzle->controls.is_one_way) &&
           puzzle_move(puzzle, turn / 2, turn % 2 ? -1 : 1, state);
}

/* On a whim, every room and move is as good as any. False if the stops allow no move. */
static bool make_move(Rider *rider, bool on_a_whim) {
    const Puzzle *puzzle = rider->puzzle;
    uint64_t best = UINT64_MAX;
    int ties = 0, chosen = 0;
    for (int turn = 0; turn < 2 * puzzle->controls.move_count; turn++) {
        Position after[MAX_RINGS];
        memcpy(after, rider->state, puzzle->ring_count * sizeof *after);
        rider->work += puzzle->ring_count + 8 * rider->near_count;
        if (!can_turn(puzzle, turn, after))
            continue;
        for (uint32_t i = 0; i < rider->near_count; i++) {
            uint64_t rank = on_a_whim ? 0 : rank_of(rider, rider->near[i], turn, after);
            ties = rank < best ? 0 : ties;
            best = MIN(best, rank);
            if (rank == best && random_below(&rider->random, ++ties) == 0) {
                rider->node = rider->near[i];
                chosen = turn;
            }
        }
    }
    rider->last_turn = chosen;
    rider->moves += ties > 0;
    return ties > 0 && can_turn(puzzle, chosen, rider->state);
}

/* From the first situation, until the goal or until `patience` moves in a row show nothing new.
 * Whims break the rounds in which a player with fixed habits would be caught. */
static bool play(Rider *rider, uint64_t patience, bool has_lost) {
    size_t views = rider->first_view[2 * rider->graph.node_count];
    memset(rider->seen, 0, views * sizeof *rider->seen);
    memcpy(rider->state, rider->puzzle->controls.initial, sizeof rider->state);
    rider->work += views / 32;
    rider->node = rider->graph.start;
    rider->last_turn = -1;
    rider->shunned = has_lost ? (uint32_t)random_next(&rider->random) : 0;
    for (uint64_t in_vain = 0;;) {
        in_vain = walk(rider) ? 0 : in_vain + 1;
        if (rider->node == GOAL_NODE)
            return true;
        bool on_a_whim = (has_lost || in_vain > 0) && random_below(&rider->random, WHIM) == 0;
        if (in_vain > patience || rider->work > MOST_WORK || !make_move(rider, on_a_whim))
            return false;
    }
}

static bool prepare(Pool *pool, Rider *rider) {
    const Maze *maze = rider->maze;
    if (!connections_find(pool, maze, NULL, &rider->connections) ||
        !walk_graph_build(pool, rider->puzzle, &rider->connections, (WalkLimits){0}, &rider->graph))
        return false;
    uint32_t nodes = rider->graph.node_count;
    if (!(rider->layers = NEW(pool, int, nodes)) ||
        !(rider->first_view = NEW(pool, uint64_t, 2 * nodes + 1)))
        return false;
    const WalkEdges *edges = &rider->graph.forwards;
    for (uint32_t side = 0; side < 2 * nodes; side++) {
        uint32_t node = side / 2;
        int seam =
            (rider->layers[node] = maze_layer_of(maze, rider->graph.rooms[node])) - 1 + side % 2;
        bool has_door = false;
        for (uint32_t edge = edges->begins[node]; seam >= 0 && edge < edges->begins[node + 1];
             edge++)
            has_door |= rider->connections.list.items[edges->edges[edge].connection].seam == seam;
        rider->first_view[side + 1] =
            rider->first_view[side] + (has_door ? maze->seams[seam].offsets : 0);
    }
    return (rider->seen = NEW(pool, uint16_t, rider->first_view[2 * nodes])) &&
           (rider->open = NEW(pool, bool, rider->connections.list.count)) &&
           (rider->is_near = NEW(pool, bool, nodes)) && (rider->near = NEW(pool, uint32_t, nodes));
}

bool rider_effort(Pool *pool, const Puzzle *puzzle, const Maze *maze, bool has_trap,
                  double *effort) {
    SCOPED Pool scratch = pool_scratch(pool);
    Rider rider = {puzzle, maze, .random = {1}};
    if (!prepare(&scratch, &rider))
        return false;
    uint64_t patience = 0, players = 0;
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        patience += PATIENCE * puzzle->rings[ring].positions;
    for (bool won = true; players < MOST_PLAYERS && rider.work <= MOST_WORK; players += won)
        won = play(&rider, has_trap ? patience : UINT64_MAX, !won);
    /* As for a walker who waits, the moves of a player who was cut short count too. */
    *effort = (double)rider.moves / (double)MAX(players, 1);
    return true;
}
