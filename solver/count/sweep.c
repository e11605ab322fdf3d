#include "solver/count/groupings.h"
#include "solver/walls/walls.h"

/* How many settings of the layers so far end in each grouping and position.
 *
 * Turning all those layers together changes no grouping. Where their positions allow that, the
 * counts repeat round the last layer, and only one period of them is kept. */
typedef struct {
    Count states; /* of the layers so far: a bound on every entry */
    int width;    /* limbs in an entry */
    int period;
    mp_limb_t *limbs; /* by grouping, then position within the period */
} Counts;

static mp_limb_t *counts_at(const Counts *counts, uint32_t grouping, int position) {
    return counts->limbs + ((size_t)grouping * counts->period + position) * counts->width;
}

static bool counts_new(Pool *pool, Count states, uint64_t groupings, int period, Counts *counts) {
    *counts = (Counts){states, count_width(states), period, NULL};
    counts->limbs = NEW(pool, mp_limb_t, groupings * period * counts->width);
    return counts->limbs != NULL;
}

/* `times` positions of the inner layer, all with the counts of `from`, cross by one merge. */
typedef struct {
    int from;
    uint32_t merge, times;
} Flow;

/* `slot_of` is zero for every merge, before and after. */
static size_t find_flows(const Maze *maze, int seam, const Crossing *crossing, int period,
                         int outer_position, size_t *slot_of, Flow *flows) {
    size_t count = 0;
    for (int from = 0; from < period; from++) {
        size_t first = count;
        for (int position = from; position < maze->layers[seam].positions; position += period) {
            uint32_t merge =
                crossing->merge_at[seam_offset(&maze->seams[seam], position, outer_position)];
            if (slot_of[merge] == 0) {
                flows[count] = (Flow){from, merge, 0};
                slot_of[merge] = ++count;
            }
            flows[slot_of[merge] - 1].times++;
        }
        for (size_t i = first; i < count; i++)
            slot_of[flows[i].merge] = 0;
    }
    return count;
}

static void add_flows(const Crossing *crossing, const Flow *flows, size_t count,
                      const Counts *inner, int outer_position, const Counts *outer) {
    for (uint32_t grouping = GROUPING_SOLVED; grouping < crossing->groupings; grouping++) {
        const uint32_t *next = crossing->next + (size_t)grouping * crossing->merges;
        for (const Flow *flow = flows; flow < flows + count; flow++) {
            if (next[flow->merge] == GROUPING_DEAD)
                continue;
            mp_limb_t *sum = counts_at(outer, next[flow->merge], outer_position);
            mp_limb_t carry = mpn_addmul_1(sum, counts_at(inner, grouping, flow->from),
                                           inner->width, flow->times);
            assert(carry == 0 || outer->width > inner->width);
            if (outer->width > inner->width)
                sum[inner->width] += carry;
        }
    }
}

static bool counts_cross(Pool *scratch, const Frontier *frontier, int seam, size_t groupings,
                         const Counts *inner, Counts *outer) {
    const Crossing *crossing = &frontier->crossings[seam];
    int inner_positions = frontier->maze->layers[seam].positions;
    int outer_positions = frontier->maze->layers[seam + 1].positions;
    int repeats = crossing->merges == 1
                      ? outer_positions
                      : (int)gcd(inner_positions / inner->period, outer_positions);
    size_t *slot_of = NEW(scratch, size_t, crossing->merges);
    Flow *flows = NEW(scratch, Flow, inner_positions);
    if (!slot_of || !flows ||
        !counts_new(scratch, count_times(inner->states, outer_positions), groupings,
                    outer_positions / repeats, outer))
        return false;
    for (int position = 0; position < outer->period; position++) {
        size_t count =
            find_flows(frontier->maze, seam, crossing, inner->period, position, slot_of, flows);
        add_flows(crossing, flows, count, inner, position, outer);
    }
    return true;
}

/* What is known of one layer, until the next is done. */
typedef struct {
    Pool pool;
    Intern groupings;
    Counts counts;
} Front;

static bool front_begin(const Maze *maze, Front *front) {
    if (!groupings_begin(&front->groupings) ||
        !counts_new(&front->pool, count_of(maze->layers[0].positions), FIRST_GROUPING + 1, 1,
                    &front->counts))
        return false;
    *counts_at(&front->counts, FIRST_GROUPING, 0) = 1;
    return true;
}

static bool front_cross(Pool *pool, Frontier *frontier, int seam, const Front *inner, Job *job,
                        Front *outer) {
    const Maze *maze = frontier->maze;
    Crossing *crossing = &frontier->crossings[seam];
    Merges merges;
    if (!(crossing->merge_at = NEW(pool, uint32_t, maze->seams[seam].offsets)) ||
        (!maze->walls && !merges_find(&outer->pool, maze, seam, crossing->merge_at, &merges)))
        return false;

    crossing->groupings = FIRST_GROUPING + intern_count(&inner->groupings);
    crossing->merges =
        maze->walls ? walls_merges(maze, seam, crossing->merge_at) : intern_count(&merges.distinct);
    if (!(crossing->next = NEW(pool, uint32_t, (uint64_t)crossing->groupings * crossing->merges)))
        return false;
    for (uint32_t merge = 0; merge < crossing->merges; merge++)
        crossing->next[GROUPING_SOLVED * crossing->merges + merge] = GROUPING_SOLVED;

    /* Both fronts count against the cap too. */
    Pool left = pool_scratch(pool);
    outer->pool.limit =
        left.limit > inner->pool.used ? left.limit - inner->pool.used : !!left.limit;
    bool ok = maze->walls ? walls_cross(&outer->pool, maze, seam, &inner->groupings,
                                        &outer->groupings, job, crossing)
                          : groupings_cross(&outer->pool, &merges, &inner->groupings,
                                            &outer->groupings, crossing) &&
                                (job_advance(job, 1) || job_end(job, pool->error));
    return ok && counts_cross(&outer->pool, frontier, seam,
                              FIRST_GROUPING + intern_count(&outer->groupings), &inner->counts,
                              &outer->counts);
}

/* Marks as dead the groupings that nothing further out solves, and as solved those that everything
 * does, so that listing skips them. */
static bool prune(Pool *pool, Frontier *frontier) {
    uint32_t *outside = NULL;
    for (int seam = frontier->maze->layer_count - 2; seam >= 0; seam--) {
        Crossing *crossing = &frontier->crossings[seam];
        uint32_t *stands_for = NEW(pool, uint32_t, crossing->groupings);
        if (!stands_for)
            return false;
        for (uint32_t grouping = 0; grouping < crossing->groupings; grouping++) {
            uint32_t *next = crossing->next + (size_t)grouping * crossing->merges;
            bool is_decided = true;
            for (uint32_t merge = 0; merge < crossing->merges; merge++) {
                next[merge] = outside ? outside[next[merge]] : next[merge];
                is_decided &= next[merge] == next[0] && next[0] < FIRST_GROUPING;
            }
            stands_for[grouping] = is_decided ? next[0] : grouping;
        }
        pool_drop(pool, outside);
        outside = stands_for;
    }
    return true;
}

bool frontier_sweep(Pool *pool, const Maze *maze, Job *job, Frontier *frontier) {
    assert(maze->locks.gate_rooms.count == 0);
    int seams = maze->layer_count - 1;
    *frontier = (Frontier){maze, NEW(pool, Crossing, seams), count_of(0)};
    Front fronts[2];
    for (int i = 0; i < 2; i++)
        fronts[i] = (Front){.pool = pool_scratch(pool), .groupings.pool = &fronts[i].pool};

    job_begin(job, "counting", seams);
    bool ok = frontier->crossings && front_begin(maze, &fronts[0]);
    for (int seam = 0; ok && seam < seams; seam++) {
        Front *inner = &fronts[seam % 2];
        ok = front_cross(pool, frontier, seam, inner, job, &fronts[(seam + 1) % 2]);
        pool_free(&inner->pool);
        inner->groupings = (Intern){.pool = &inner->pool};
    }
    if (ok) {
        const Counts *counts = &fronts[seams % 2].counts;
        mpn_copyi(frontier->solved.limbs, counts_at(counts, GROUPING_SOLVED, 0), counts->width);
    }
    pool_free(&fronts[0].pool);
    pool_free(&fronts[1].pool);
    return ok && prune(pool, frontier);
}
