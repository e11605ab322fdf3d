#include "solver/count/difference.h"

/* How far one sweep has come: the layers before `layer` are set, the last of them at `position`. */
typedef struct {
    uint32_t layer, position, grouping;
} Track;

/* The rings before `ring` are set. */
typedef struct {
    uint32_t ring;
    StateSet rest;
    Track solving, failing;
} Pair;

typedef struct {
    StateSpace *space;
    const Frontier *solving, *failing;
    Intern pairs;
    LIST(StateSet) sets; /* by pair */
} Comparison;

static Track set_layer(const Frontier *frontier, Track from, int position) {
    uint32_t grouping = from.grouping;
    if (grouping >= FIRST_GROUPING && from.layer > 0)
        grouping =
            frontier_cross(frontier, (int)from.layer - 1, grouping, (int)from.position, position);
    /* Once it is decided nothing else matters, so equal pairs can merge. */
    return grouping < FIRST_GROUPING ? (Track){.grouping = grouping}
                                     : (Track){from.layer + 1, position, grouping};
}

/* The two mazes need not part the board alike, so they keep step by rings. */
static Track pass_board(const Frontier *frontier, Track track) {
    while (track.grouping >= FIRST_GROUPING && frontier->maze->layers[track.layer].ring == BOARD)
        track = set_layer(frontier, track, 0);
    return track;
}

/* How many positions of a seam's one side, from those given on, cross it alike; at most `most`. */
static int same_crossings(const Frontier *frontier, int index, int side, int inner, int outer,
                          int most) {
    const Seam *seam = &frontier->maze->seams[index];
    const uint32_t *merge_at = frontier->crossings[index].merge_at;
    if (frontier->crossings[index].merges == 1)
        return most;
    int first = seam_offset(seam, inner, outer), count = 1;
    for (int offset = first; count < most && !seam->is_free; count++) {
        offset += seam->strides[side];
        offset -= offset < seam->offsets ? 0 : seam->offsets;
        if (merge_at[offset] != merge_at[first])
            break;
    }
    return count;
}

/* Likewise, how many positions of the next ring lead to the same track. Where another ring follows,
 * each is a track of its own, unless it is decided. */
static int same_tracks(const Frontier *frontier, Track from, int position, int most) {
    if (from.grouping < FIRST_GROUPING)
        return most;
    int layer = (int)from.layer;
    bool is_decided = set_layer(frontier, from, position).grouping < FIRST_GROUPING;
    if (!is_decided && frontier->maze->layers[layer + 1].ring != BOARD)
        return 1;
    if (layer > 0)
        most = same_crossings(frontier, layer - 1, OUTER_SIDE, (int)from.position, position, most);
    return is_decided ? most : same_crossings(frontier, layer, INNER_SIDE, position, 0, most);
}

static Track first_track(const Frontier *frontier, uint32_t otherwise) {
    return pass_board(frontier, (Track){.grouping = frontier ? FIRST_GROUPING : otherwise});
}

static Pair set_ring(const Comparison *of, Pair from, int position) {
    return (Pair){from.ring + 1, set_rest(of->space, from.rest, position),
                  pass_board(of->solving, set_layer(of->solving, from.solving, position)),
                  pass_board(of->failing, set_layer(of->failing, from.failing, position))};
}

static StateSet states_after(Comparison *comparison, Pair pair) {
    if (pair.rest == SET_EMPTY || pair.solving.grouping == GROUPING_DEAD ||
        pair.failing.grouping == GROUPING_SOLVED)
        return SET_EMPTY;
    if (pair.solving.grouping == GROUPING_SOLVED && pair.failing.grouping == GROUPING_DEAD)
        return pair.rest;
    uint32_t known = intern_find(&comparison->pairs, &pair, sizeof pair);
    if (known < comparison->sets.count)
        return comparison->sets.items[known];

    StateSpace *space = comparison->space;
    size_t begun = space->building.count;
    uint32_t positions = space->puzzle->rings[pair.ring].positions;
    for (int position = 0, alike; position < (int)positions; position += alike) {
        uint32_t end = set_branch(space, pair.rest, position).end;
        alike = same_tracks(comparison->solving, pair.solving, position,
                            (int)MIN(end, positions) - position);
        alike = same_tracks(comparison->failing, pair.failing, position, alike);
        StateSet rest = states_after(comparison, set_ring(comparison, pair, position));
        if (rest == SET_FAILED || !set_add_branch(space, begun, position + alike, rest))
            return SET_FAILED;
    }
    StateSet set = set_finish(space, (int)pair.ring, begun);
    bool kept = intern_add(&comparison->pairs, &pair, sizeof pair) != INTERN_NONE &&
                PUSH(comparison->pairs.pool, comparison->sets, set);
    return kept ? set : SET_FAILED;
}

StateSet frontier_difference(StateSpace *space, StateSet among, const Frontier *solving,
                             const Frontier *failing) {
    if (among == SET_FAILED)
        return SET_FAILED;
    SCOPED Pool scratch = pool_scratch(space->pool);
    Comparison comparison = {space, solving, failing, .pairs.pool = &scratch};
    return states_after(&comparison, (Pair){0, among, first_track(solving, GROUPING_SOLVED),
                                            first_track(failing, GROUPING_DEAD)});
}
