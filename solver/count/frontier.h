/* Counts and lists solved states without visiting them, by sweeping from the centre outwards.
 *
 * All that matters of the layers behind the sweep is the last one's position and its grouping:
 * which of its rooms are joined through them, and which groups hold the start and the goal. That is
 * so because a way from further out can only enter and leave those layers by the last one's rooms,
 * however often it does. Two settings with the same position and grouping are therefore solved by
 * the same settings of the rest, and their counts can be added. With gates it is not so, since a
 * way may then be open in one order and shut in another. */
#pragma once

#include "puzzles/states/state_set.h"
#include "solver/rooms/maze.h"
#include "support/job.h"
#include "support/random.h"

#include <assert.h>

/* A layer's groupings are numbered from FIRST_GROUPING. These two say that the rest is decided. */
enum { GROUPING_DEAD, GROUPING_SOLVED, FIRST_GROUPING };

/* How groupings change across one seam. They depend on the offset alone, not on both positions. */
typedef struct {
    uint32_t groupings; /* of the inner layer, with the two decided ones */
    uint32_t merges;    /* the junctions that differ in anything that matters here */
    uint32_t *merge_at; /* by offset */
    uint32_t *next;     /* by grouping, then merge */
} Crossing;

typedef struct {
    const Maze *maze;
    Crossing *crossings; /* by seam; the innermost layer has the one grouping FIRST_GROUPING */
    Count solved;
} Frontier;

bool frontier_sweep(Pool *pool, const Maze *maze, Job *job, Frontier *frontier);

/* How many states of `set` are solved. */
bool frontier_count(const Frontier *frontier, const StateSpace *space, StateSet set, Count *count);
/* Adds the lowest states of `set` that are solved (or are not), until `list` holds `limit`. */
bool frontier_list(const Frontier *frontier, const StateSpace *space, StateSet set, bool solved,
                   size_t limit, StateList *list);
/* Adds `draws` such states from all over the set, perhaps some twice; none if there are none. */
bool frontier_draw(const Frontier *frontier, const StateSpace *space, StateSet set, bool solved,
                   size_t draws, Random *random, StateList *list);

static inline uint32_t frontier_cross(const Frontier *frontier, int seam, uint32_t grouping,
                                      int inner_position, int outer_position) {
    const Crossing *crossing = &frontier->crossings[seam];
    assert(grouping < crossing->groupings);
    int offset = seam_offset(&frontier->maze->seams[seam], inner_position, outer_position);
    return crossing->next[(size_t)grouping * crossing->merges + crossing->merge_at[offset]];
}
