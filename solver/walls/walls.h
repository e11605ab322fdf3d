/* A maze as pieces of wall, for layers that overlap too far to have rooms and doors.
 *
 * What floor is left between three sprites depends on all three. But whether two pieces of wall
 * touch depends on the angle between their two layers alone, and the start is cut off from the goal
 * just if pieces that touch form a loop that winds an odd number of times round the centre. So each
 * layer is cut open along one radius, and an edge knows whether it crosses the cuts an odd number
 * of times: see support/parity.h. */
#pragma once

#include "puzzles/states/visit.h"
#include "solver/count/frontier.h"

typedef struct {
    uint32_t first_piece, piece_count; /* those that can touch another layer */
    bool has_loop;                     /* by itself */
    uint32_t first_pair;               /* of those in which it is the outer layer */
    int last_touched;                  /* the outermost layer that it can touch, or itself */
} WallLayer;

/* Which pieces of two layers touch, as the outer one turns against the inner. */
typedef struct {
    int inner, outer;
    int offsets;
    int32_t step;     /* of one offset, in units */
    uint32_t *begins; /* by offset, and one more: where its touches begin */
    Arrows touches;   /* between nodes */
} WallPair;

typedef struct WallGraph {
    WallLayer *layers;
    LIST(WallPair) pairs; /* in the order of `outer` */
    uint32_t piece_count;
    int32_t full_turn; /* in units, of which every ring's step is a whole number */
} WallGraph;

/* As maze_of, for a caller that only decides and counts states. Where there can be no rooms it
 * gives a maze of `walls`, unless a ring is free or the ends are not fixed (puzzles/art/ends.h). */
bool maze_to_count(Pool *pool, const Puzzle *puzzle, const Layers *layers, int threads, Maze *maze);

/* Fills in the decider's workers. */
bool walls_workers(Pool *pool, const Maze *maze, int threads, Decider *decider);

/* As merges_find, and returns how many there are. Each offset is a merge of its own, unless no
 * walls touch across the seam. */
uint32_t walls_merges(const Maze *maze, int seam, uint32_t *merge_at);
/* As groupings_cross. A grouping holds the layers that can still touch one further out: their
 * angles, and how their pieces are joined. */
bool walls_cross(Pool *scratch, const Maze *maze, int seam, const Intern *inner, Intern *outer,
                 Job *job, Crossing *crossing);
