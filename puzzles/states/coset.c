#include "puzzles/states/coset.h"

#include "support/numbers.h"

#include <assert.h>
#include <string.h>

/* Takes `times` the row from `turn`, on the rings from `first` on. */
static void subtract(const Puzzle *puzzle, Position *turn, const Position *row, int times,
                     int first) {
    for (int ring = first; times != 0 && ring < puzzle->ring_count; ring++)
        if (row[ring] != 0)
            turn[ring] = wrap(turn[ring] - times * row[ring], puzzle->rings[ring].positions);
}

/* Euclid's algorithm on whole rows, until `turn` leaves this ring alone. */
static void absorb(const Puzzle *puzzle, Position *row, Position *turn, int ring) {
    size_t size = puzzle->ring_count * sizeof *row;
    for (;;) {
        subtract(puzzle, turn, row, turn[ring] / row[ring], ring);
        if (turn[ring] == 0)
            return;
        Position former[MAX_RINGS];
        memcpy(former, row, size);
        memcpy(row, turn, size);
        memcpy(turn, former, size);
    }
}

/* The lowest state that the rows from `first` on make of this one. */
static void reduce(const Puzzle *puzzle, Position *state, int first) {
    for (int ring = first; ring < puzzle->ring_count; ring++)
        if (state[ring] != 0)
            subtract(puzzle, state, coset_row(puzzle, ring),
                     state[ring] / coset_stride(puzzle, ring), ring);
}

bool coset_find_basis(Pool *pool, Puzzle *puzzle) {
    Controls *controls = &puzzle->controls;
    size_t rings = puzzle->ring_count;
    Position *basis = controls->basis = NEW(pool, Position, rings * rings);
    if (!basis)
        return false;
    for (size_t ring = 0; ring < rings; ring++)
        basis[ring * rings + ring] =
            puzzle->rings[ring].is_free ? 1 : puzzle->rings[ring].positions;
    for (int move = 0; move < controls->move_count; move++) {
        Position turn[MAX_RINGS];
        for (size_t ring = 0; ring < rings; ring++)
            turn[ring] = wrap(move_steps(puzzle, move)[ring], puzzle->rings[ring].positions);
        for (size_t ring = 0; ring < rings; ring++)
            absorb(puzzle, basis + ring * rings, turn, (int)ring);
    }
    /* Rows that are mostly zero make every later reduction short. */
    for (size_t ring = rings; ring-- > 0;)
        reduce(puzzle, basis + ring * rings, (int)ring + 1);
    return true;
}

bool coset_contains(const Puzzle *puzzle, const Position *state) {
    if (!puzzle->controls.has_moves)
        return true;
    Position turn[MAX_RINGS];
    const Position none[MAX_RINGS] = {0};
    memcpy(turn, state, puzzle->ring_count * sizeof *turn);
    subtract(puzzle, turn, puzzle->controls.initial, 1, 0);
    reduce(puzzle, turn, 0);
    return memcmp(turn, none, puzzle->ring_count * sizeof *turn) == 0;
}

/* The same rings and moves from the outside inwards, with their own basis. */
static bool mirror(Pool *pool, const Puzzle *puzzle, Puzzle *mirrored) {
    int order[MAX_RINGS];
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        order[ring] = puzzle->ring_count - 1 - ring;
    return puzzle_reorder(pool, puzzle, order, mirrored) && coset_find_basis(pool, mirrored);
}

/* The diagram has a node for each way that the rings so far can stand, up to the turns that leave
 * all later rings alone. The mirrored basis counts those, so the size is known beforehand. */
static bool check_size(Pool *scratch, const StateSpace *space) {
    enum { NODE_OVERHEAD = 64 };
    const Puzzle *puzzle = space->puzzle;
    Puzzle mirrored;
    if (!mirror(scratch, puzzle, &mirrored))
        return false;
    double nodes = 1, bytes = 0;
    for (int ring = 0, left = puzzle->ring_count; left > 0; ring++, left--) {
        int stride = coset_stride(puzzle, ring);
        size_t branches = puzzle->rings[ring].positions / stride * (stride == 1 ? 1 : 2);
        bytes += nodes * (double)(NODE_OVERHEAD + branches * sizeof(Branch) +
                                  left * sizeof(Position) + space->width * sizeof(mp_limb_t));
        nodes = MIN(nodes * coset_stride(&mirrored, left - 1) / stride, 1e100);
    }
    return space->pool->limit == 0 || bytes <= (double)space->pool->limit ||
           FAIL(scratch->error, RINGPROOF_OVER_LIMIT, puzzle->controls.moves_source,
                "the states that these moves reach need about %.3g MiB to describe, which is over "
                "the memory cap; raise `options.max_memory`, or tie fewer distant rings together",
                bytes / (1 << 20));
}

typedef struct {
    StateSpace *space;
    Intern seen; /* the lowest state of each node, on its own ring and those after it */
    LIST(StateSet) sets;
} Builder;

static StateSet build(Builder *builder, int ring, const Position *lowest);

static StateSet build_branches(Builder *builder, int ring, const Position *lowest) {
    StateSpace *space = builder->space;
    const Puzzle *puzzle = space->puzzle;
    int positions = puzzle->rings[ring].positions, covered = 0;
    assert(positions % coset_stride(puzzle, ring) == 0 &&
           lowest[ring] < coset_stride(puzzle, ring));
    size_t begun = space->building.count;
    Position next[MAX_RINGS];
    memcpy(next, lowest, puzzle->ring_count * sizeof *next);
    for (int at = lowest[ring]; at < positions; at += coset_stride(puzzle, ring)) {
        if ((at > covered && !set_add_branch(space, begun, at, SET_EMPTY)) ||
            !set_add_branch(space, begun, at + 1, build(builder, ring + 1, next)))
            return SET_FAILED;
        covered = at + 1;
        subtract(puzzle, next, coset_row(puzzle, ring), -1, ring + 1);
        reduce(puzzle, next, ring + 1);
    }
    if (covered < positions && !set_add_branch(space, begun, positions, SET_EMPTY))
        return SET_FAILED;
    return set_finish(space, ring, begun);
}

static StateSet build(Builder *builder, int ring, const Position *lowest) {
    size_t size = (builder->space->puzzle->ring_count - ring) * sizeof *lowest;
    if (size == 0)
        return SET_ALL;
    uint32_t known = intern_find(&builder->seen, lowest + ring, size);
    if (known < builder->sets.count)
        return builder->sets.items[known];
    StateSet set = build_branches(builder, ring, lowest);
    return set != SET_FAILED && PUSH(builder->seen.pool, builder->sets, set) &&
                   intern_add(&builder->seen, lowest + ring, size) != INTERN_NONE
               ? set
               : SET_FAILED;
}

StateSet set_of_coset(StateSpace *space) {
    const Puzzle *puzzle = space->puzzle;
    if (!puzzle->controls.has_moves)
        return SET_ALL;
    Position lowest[MAX_RINGS];
    memcpy(lowest, puzzle->controls.initial, sizeof lowest);
    reduce(puzzle, lowest, 0);
    SCOPED Pool scratch = pool_scratch(space->pool);
    Builder builder = {space, .seen.pool = &scratch};
    return check_size(&scratch, space) ? build(&builder, 0, lowest) : SET_FAILED;
}
