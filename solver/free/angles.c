#include "solver/free/angles.h"

#include <math.h>
#include <string.h>

#define TURN ((int64_t)1 << 48)

/* The half width of an exact angle, and what an open stretch loses at each end. */
enum { EXACT = 1 << 9, OPEN = 1 << 19 };

typedef struct {
    Circle circle;
    const Maze *maze;
    const StateSpace *space;
    Stances stances;
    ArcSet *seams; /* by seam: the outer layer's angle less the inner's */
    Intern known;  /* a layer, and what is left of the set */
    LIST(ArcSet) angles;
} Chain;

static int64_t units_of(double turns) {
    return llround((turns - floor(turns)) * (double)TURN);
}

static void add_exact(Chain *chain, ArcSet *set, int64_t angle) {
    arcs_add(&chain->circle, set, angle - EXACT, angle + EXACT);
}

/* Stretches beside a free ring lose `margin` more at each end. In pictures that is at a radius of
 * 1, so that all seams lose as many pixels. */
static ArcSet angles_of_seam(Chain *chain, const Seam *seam, ArcSet offsets, double margin) {
    int64_t lost = llround(margin / MAX(annulus_middle(seam->zone), 1) * (double)TURN);
    Circle round = {.period = seam->offsets};
    double unit = (double)TURN / seam->offsets;
    ArcSet angles = {0};
    for (size_t i = 0; i < arcs_whole_count(&round, offsets); i++) {
        Arc arc = arcs_whole(&round, offsets, i);
        int64_t first = arc.from, last = arc.to - 1;
        if (arc.to - arc.from == seam->offsets)
            return arcs_of(&chain->circle, 0, TURN);
        if (seam->is_free)
            arcs_add(&chain->circle, &angles,
                     llround((double)(first - first % 2) * unit) + (first % 2 ? OPEN : -EXACT) +
                         lost,
                     llround((double)(last + last % 2) * unit) + (last % 2 ? -OPEN : EXACT) - lost);
        for (int64_t offset = first; !seam->is_free && offset <= last; offset++)
            add_exact(chain, &angles, units_of(seam->turn + (double)offset / seam->offsets));
    }
    return arcs_settle(angles);
}

static const Ring *ring_of(const Chain *chain, int layer) {
    static const Ring board = {.positions = 1, .direction = 1};
    int ring = chain->maze->layers[layer].ring;
    return ring == BOARD ? &board : &chain->space->puzzle->rings[ring];
}

/* From the first position to the last, and `spare` beyond each. */
static ArcSet angles_of_span(Chain *chain, const Ring *ring, int first, int length, int64_t spare) {
    int64_t from = units_of(ring_turn(ring, ring->direction > 0 ? first : first + length - 1));
    int64_t width = length == ring->positions
                        ? TURN
                        : llround((double)(length - 1) / ring->positions * (double)TURN);
    return arcs_of(&chain->circle, from - spare, from + width + spare);
}

/* Those of `among` that a ring takes in the positions [first, end). */
static void add_positions(Chain *chain, const Ring *ring, int first, int end, ArcSet among,
                          ArcSet *angles) {
    if (ring->is_free) {
        Span travel = ring_travel(ring);
        int64_t spare = chain->stances.is_rounded ? TURN / FREE_POSITIONS / 2 + 1 : EXACT;
        among = arcs_common(&chain->circle, among,
                            angles_of_span(chain, ring, first, end - first, spare));
        among = arcs_common(&chain->circle, among,
                            angles_of_span(chain, ring, travel.first, travel.length, EXACT));
        chain->circle.failed |= !APPEND(chain->circle.pool, *angles, among);
    }
    for (int position = first; !ring->is_free && position < end; position++)
        if (arcs_hold(among, units_of(ring_turn(ring, position)) % TURN))
            add_exact(chain, angles, units_of(ring_turn(ring, position)));
}

static Branch branch_of(const Chain *chain, int layer, StateSet set, int position) {
    if (chain->maze->layers[layer].ring == BOARD)
        return (Branch){1, set};
    Branch branch = set_branch(chain->space, set, position);
    return (Branch){MIN(branch.end, (uint32_t)ring_of(chain, layer)->positions), branch.rest};
}

static ArcSet angles_at(Chain *chain, int layer, StateSet set);

/* The angles of a layer that leave a way for those outside it to stand, as far as they tell. */
static ArcSet angles_before(Chain *chain, int layer, StateSet rest) {
    if (rest == SET_EMPTY || layer + 1 == chain->maze->layer_count)
        return arcs_of(&chain->circle, 0, rest == SET_EMPTY ? 0 : TURN);
    return arcs_sum(&chain->circle, angles_at(chain, layer + 1, rest), -1, chain->seams[layer]);
}

/* Those of them that it can take itself, when `set` is what is left for it and the rest. */
static ArcSet angles_at(Chain *chain, int layer, StateSet set) {
    const uint32_t key[] = {layer, set};
    uint32_t known = intern_find(&chain->known, key, sizeof key);
    if (known < chain->angles.count)
        return chain->angles.items[known];
    const Ring *ring = ring_of(chain, layer);
    ArcSet angles = {0};
    for (int position = 0; position < ring->positions && !chain->circle.failed;) {
        Branch branch = branch_of(chain, layer, set, position);
        if (branch.rest != SET_EMPTY)
            add_positions(chain, ring, position, (int)branch.end,
                          angles_before(chain, layer, branch.rest), &angles);
        position = (int)branch.end;
    }
    angles = arcs_settle(angles);
    chain->circle.failed = chain->circle.failed ||
                           !PUSH(chain->circle.pool, chain->angles, angles) ||
                           intern_add(&chain->known, key, sizeof key) == INTERN_NONE;
    return angles;
}

static bool chain_begin(Pool *pool, const Maze *maze, const StateSpace *space, Stances stances,
                        double margin, Chain *chain) {
    *chain =
        (Chain){{pool, TURN, false}, maze, space, stances, NEW(pool, ArcSet, maze->layer_count),
                .known.pool = pool};
    for (int seam = 0; chain->seams && seam + 1 < maze->layer_count; seam++)
        chain->seams[seam] =
            angles_of_seam(chain, &maze->seams[seam], stances.offsets[seam], margin);
    return chain->seams && stances.states != SET_FAILED;
}

/* In degrees from position 0, in the ring's direction. */
static double degrees_of(const Ring *ring, int64_t angle) {
    double turns = ring->direction * (double)angle / (double)TURN - ring->angle / 360;
    return 360 * (turns - floor(turns));
}

/* Each ring stands in the middle of the widest room that it has, from the centre outwards. */
static bool find_example(Pool *pool, const Maze *maze, const StateSpace *space, Stances stances,
                         double margin, Example *example) {
    SCOPED Pool scratch = pool_scratch(pool);
    Chain chain;
    if (!chain_begin(&scratch, maze, space, stances, margin, &chain))
        return false;
    StateSet set = stances.states;
    ArcSet room = angles_at(&chain, 0, set);
    example->found = example->is_inside = room.count > 0;
    for (int layer = 0; example->found && !chain.circle.failed; layer++) {
        const Ring *ring = ring_of(&chain, layer);
        Arc widest = arcs_widest(&chain.circle, room);
        int64_t angle = (widest.from + widest.to) / 2;
        int position =
            (int)wrap(llround(degrees_of(ring, angle) / 360 * ring->positions), ring->positions);
        int64_t of_position = units_of(ring_turn(ring, position)) % TURN;
        bool is_inside = arcs_hold(room, of_position);
        example->is_inside &= is_inside || !ring->is_free;
        if (maze->layers[layer].ring != BOARD)
            example->state[maze->layers[layer].ring] = position;
        if (layer + 1 == maze->layer_count)
            break;
        set = branch_of(&chain, layer, set, position).rest;
        ArcSet here = {0};
        add_exact(&chain, &here, is_inside ? of_position : angle);
        ArcSet next = angles_at(&chain, layer + 1, set);
        room =
            arcs_common(&chain.circle, next, arcs_sum(&chain.circle, here, 1, chain.seams[layer]));
        /* Rounding may tip a position just over the end of its branch. */
        if (room.count == 0) {
            example->is_inside = false;
            room = arcs_of(&chain.circle, 0, TURN);
        }
    }
    return !chain.circle.failed;
}

bool stances_example(Pool *pool, const Maze *maze, const StateSpace *space, Stances stances,
                     Example *example) {
    return find_example(pool, maze, space, stances, 0, example);
}

/* The greatest margin that is a power of two comes near enough to the most. */
bool stances_best_example(Pool *pool, const Maze *maze, const StateSpace *space, Stances stances,
                          Example *example) {
    enum { LEAST_POWER = -14, MOST_POWER = 4 };
    Example roomier;
    bool ok = find_example(pool, maze, space, stances, 0, example);
    for (int low = LEAST_POWER - 1, high = MOST_POWER; ok && example->found && high - low > 1;) {
        int power = low + (high - low) / 2;
        ok = find_example(pool, maze, space, stances, ldexp(1, power), &roomier);
        bool is_better = ok && roomier.found && roomier.is_inside;
        *(is_better ? &low : &high) = power;
        if (is_better)
            *example = roomier;
    }
    return ok;
}

/* All that angles_at has given for a layer. */
static ArcSet angles_found(Chain *chain, int layer) {
    ArcSet all = {0};
    for (uint32_t i = 0; i < chain->angles.count && !chain->circle.failed; i++)
        if (*(const uint32_t *)intern_key(&chain->known, i) == (uint32_t)layer)
            chain->circle.failed = !APPEND(chain->circle.pool, all, chain->angles.items[i]);
    return arcs_settle(all);
}

static ringproof_range range_of(const Ring *ring, Arc hull) {
    enum { DIGITS = 10000 };
    if (hull.to - hull.from > TURN - TURN / ring->positions * (ring->positions > 1) - OPEN)
        return (ringproof_range){0, 360};
    double from = degrees_of(ring, ring->direction > 0 ? hull.from : hull.to),
           to = degrees_of(ring, ring->direction > 0 ? hull.to : hull.from);
    return (ringproof_range){fmod(round(from * DIGITS) / DIGITS, 360),
                             fmod(round(to * DIGITS) / DIGITS, 360)};
}

bool stances_ranges(Pool *pool, const Maze *maze, const StateSpace *space, Stances stances,
                    ringproof_range *ranges) {
    SCOPED Pool scratch = pool_scratch(pool);
    Chain chain;
    if (!chain_begin(&scratch, maze, space, stances, 0, &chain))
        return false;
    ArcSet angles = angles_at(&chain, 0, stances.states);
    for (int layer = 0; layer < maze->layer_count && angles.count > 0; layer++) {
        if (maze->layers[layer].ring != BOARD)
            ranges[maze->layers[layer].ring] =
                range_of(ring_of(&chain, layer), arcs_hull(&chain.circle, angles));
        if (layer + 1 < maze->layer_count)
            angles = arcs_common(&chain.circle, angles_found(&chain, layer + 1),
                                 arcs_sum(&chain.circle, angles, 1, chain.seams[layer]));
    }
    return !chain.circle.failed;
}

static bool are_apart(Pool *pool, const Maze *maze, const ArcSet *a, const ArcSet *b) {
    Circle circle = {.pool = pool};
    for (int seam = 0; seam + 1 < maze->layer_count; seam++)
        if (arcs_common(&circle, a[seam], b[seam]).count == 0)
            return !circle.failed;
    return false;
}

/* To be outside another, some seam must be. Each is tried as the first that is. */
bool stances_example_outside(Pool *pool, const Maze *maze, const StateSpace *space, Stances stances,
                             const ArcSet *const *others, size_t count, Example *example) {
    SCOPED Pool scratch = pool_scratch(pool);
    while (count > 0 && are_apart(&scratch, maze, stances.offsets, others[count - 1]))
        count--;
    ArcSet *offsets = pool_copy(&scratch, stances.offsets, maze->layer_count - 1, sizeof *offsets);
    if (!offsets || !(count == 0 ? stances_best_example : stances_example)(&scratch, maze, space,
                                                                           stances, example))
        return false;
    if (count == 0 || !example->found)
        return true;
    const ArcSet *other = others[count - 1];
    example->found = false;
    stances.offsets = offsets;
    for (int seam = 0; seam + 1 < maze->layer_count && !example->found; seam++) {
        Circle circle = {&scratch, maze->seams[seam].offsets, false};
        ArcSet inside = arcs_common(&circle, offsets[seam], other[seam]);
        offsets[seam] = arcs_common(&circle, offsets[seam], arcs_outside(&circle, other[seam]));
        if (circle.failed ||
            (offsets[seam].count > 0 &&
             !stances_example_outside(&scratch, maze, space, stances, others, count - 1, example)))
            return false;
        offsets[seam] = inside;
    }
    return true;
}

ArcSet *offsets_all(Pool *pool, const Maze *maze) {
    ArcSet *offsets = NEW(pool, ArcSet, maze->layer_count);
    for (int seam = 0; offsets && seam + 1 < maze->layer_count; seam++)
        if (!PUSH(pool, offsets[seam], (Arc){0, maze->seams[seam].offsets}))
            return NULL;
    return offsets;
}
