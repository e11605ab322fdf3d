/* A maze as rooms, and the junctions that join them.
 *
 * A room is floor that is joined within one layer, so it is the same however the rings turn. A way
 * can only pass from one layer to the next in their seam, and what is open there depends on nothing
 * but the angle between the two. So for each such offset the open arcs of both sides are
 * intersected once, and the rooms that open onto one connected piece are joined: that is the
 * junction. A state's graph is one junction for each seam, and it has a way just if the walls
 * do. */
#pragma once

#include "puzzles/art/layers.h"
#include "solver/graph.h"
#include "support/intern.h"

/* [from, to), clockwise from the top of an unturned layer, in a seam's units. Never wraps. */
typedef struct {
    int64_t from, to;
} Arc;

/* Where a room comes to a seam. */
typedef struct {
    int circle;
    Arc arc;
    uint32_t room;
} Opening;

enum { INNER_SIDE, OUTER_SIDE, SEAM_SIDES };

typedef struct {
    LIST(Arc) open;    /* what this layer leaves open, circle by circle, each in order */
    LIST(size_t) ends; /* by circle: where its arcs end in `open` */
    LIST(Opening) doors;
} SeamSide;

/* Where two layers meet. Between maps that is one circle. Between pictures it is all the circles,
 * a pixel apart, on which both may have walls, so overlaps and clearance need no special case. */
typedef struct {
    int64_t full_turn; /* in units; a multiple of `offsets` */
    int circles;
    Annulus zone; /* from the first circle to the last; of no size between maps */
    SeamSide sides[SEAM_SIDES];
    /* If one layer hides walls of the other, `sides` lack those. Here, by offset and side, is what
     * then stays open; else NULL. See seam_at. */
    SeamSide *sides_at;

    /* The outer layer stands at rest + offset * full_turn / offsets against the inner one. */
    int64_t rest;
    int offsets;
    int strides[SEAM_SIDES]; /* what a position of each layer adds to the offset */
    /* Beside a free ring each unit is an offset, and `rest` is 0. Arcs end on even units, so an
     * even offset is an angle at which doors may begin or cease to meet, and an odd one stands for
     * all the angles between two such. The angle is then `turn` and so much for each position, in
     * turns. */
    bool is_free;
    double turn, turns[SEAM_SIDES];

    Intern junctions;      /* the distinct ways in which rooms join: see seam_junction */
    uint32_t *junction_at; /* by offset */
} Seam;

typedef struct {
    int ring; /* or BOARD */
    int positions;
    uint32_t first_room, room_count; /* rooms without a door are left out */
} MazeLayer;

typedef struct {
    uint32_t room, gate;
} GateRoom;

/* A gate's floor is a room, which is entered by a node of its own that asks for the keys. */
typedef struct {
    const Puzzle *puzzle; /* whose keys and gates these are; NULL if it has none */
    uint32_t *key_rooms;  /* by key */
    LIST(GateRoom) gate_rooms;
    Arrows touching; /* pairs of rooms in one layer, both ways, of which one is a gate's */

    uint32_t *entrances; /* by room: the node that leads into it, which is itself but for gates */
    uint32_t first_item, first_key; /* nodes, by name and by key */
} Locks;

/* Seam i lies between layers i and i + 1. */
typedef struct {
    int layer_count;
    MazeLayer *layers;
    Seam *seams;
    uint32_t room_count;
    /* By room, if the puzzle is played: a point of its floor. In a map that is a cell, and in
     * pictures an offset from the centre, as drawn. The start's and the goal's rooms have none. */
    LIST(Point) middles;
    BlockRange *seams_of; /* by node: the seams where it has doors */
    uint32_t start, goal; /* rooms */
    int start_layer, goal_layer;
    Locks locks;
    Graph graph; /* its first nodes are the rooms; whoever searches it supplies the junctions */
    /* If set, there are only layers and the offsets of seams, and no rooms. Such a maze can be
     * decided and swept, and no more: see solver/walls/walls.h. */
    const struct WallGraph *walls;
} Maze;

/* A puzzle whose list of gates has been emptied gives the maze with them all open. Only a maze
 * without gates can be swept. */
bool maze_from_maps(Pool *pool, const Puzzle *puzzle, Maze *maze);
/* Fails with RINGPROOF_WRONG_ENGINE if the walls of three layers meet on one circle, or if walls
 * are hidden by any layer but one neighbour. */
bool maze_from_layers(Pool *pool, const Puzzle *puzzle, const Layers *layers, int threads,
                      Maze *maze);

static inline uint32_t maze_entrance(const Maze *maze, uint32_t room) {
    return maze->locks.entrances ? maze->locks.entrances[room] : room;
}

static inline bool maze_spends(const Maze *maze) {
    return maze->locks.puzzle && maze->locks.puzzle->spending_gates > 0;
}

/* The gate whose floor a room is, or NULL. */
const Gate *maze_gate_of(const Maze *maze, uint32_t room);

/* The graph of one state. */
bool maze_graph_of(Pool *pool, const Maze *maze, const Position *state, Graph *graph);

/* Also joins the rooms that would be joined if a seam slipped by up to `pixels` either way, as if
 * its doors were that much longer. No wall gets thinner. Only for pictures, and only for counting
 * and deciding: the doors themselves stay as they are. */
bool maze_loosen(Pool *pool, Maze *maze, double pixels, int threads);

/* Adds the pairs of rooms that are joined across a seam at an offset. */
typedef bool RoomPairs(const void *user, Pool *pool, int seam, int offset, Arrows *pairs);

/* A copy whose junctions join only those. It shares all else with the original. */
bool maze_rejoin(Pool *pool, const Maze *maze, RoomPairs *pairs, const void *user, Maze *copy);

/* Whichever of the two suits the puzzle. */
static inline bool maze_of(Pool *pool, const Puzzle *puzzle, const Layers *layers, Maze *maze) {
    return puzzle_is_exact(puzzle) ? maze_from_maps(pool, puzzle, maze)
                                   : maze_from_layers(pool, puzzle, layers, 1, maze);
}

static inline int maze_position(const Maze *maze, int layer, const Position *state) {
    return maze->layers[layer].ring == BOARD ? 0 : state[maze->layers[layer].ring];
}

static inline int maze_layer_of(const Maze *maze, uint32_t room) {
    int layer = 0;
    while (room >= maze->layers[layer].first_room + maze->layers[layer].room_count)
        layer++;
    return layer;
}

/* An angle in a seam's units, which is even only if it is exactly so. */
int64_t seam_units(const Seam *seam, double turns);

static inline int seam_offset(const Seam *seam, int inner_position, int outer_position) {
    if (seam->is_free)
        return (int)wrap(seam_units(seam, seam->turn + seam->turns[INNER_SIDE] * inner_position +
                                              seam->turns[OUTER_SIDE] * outer_position),
                         seam->offsets);
    return (int)(((uint64_t)seam->strides[INNER_SIDE] * inner_position +
                  (uint64_t)seam->strides[OUTER_SIDE] * outer_position) %
                 (unsigned)seam->offsets);
}

static inline int maze_offset(const Maze *maze, int seam, const Position *state) {
    return seam_offset(&maze->seams[seam], maze_position(maze, seam, state),
                       maze_position(maze, seam + 1, state));
}

/* The seam with all the walls that show at an offset. */
static inline Seam seam_at(const Seam *seam, int offset) {
    Seam at = *seam;
    for (int side = 0; seam->sides_at && side < SEAM_SIDES; side++) {
        at.sides[side] = seam->sides_at[offset * SEAM_SIDES + side];
        at.sides[side].doors = seam->sides[side].doors;
    }
    return at;
}

/* Edges, both ways, that join the rooms of a seam's two layers as one of its junctions does. */
static inline EdgeBlock seam_junction(const Maze *maze, int seam, uint32_t junction) {
    const MazeLayer *inner = &maze->layers[seam];
    const uint32_t *begins = intern_key(&maze->seams[seam].junctions, junction);
    return (EdgeBlock){inner->first_room, begins,
                       begins + inner[0].room_count + inner[1].room_count + 1};
}
