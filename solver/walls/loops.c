/* Looks for loops of wall: in one state, and for the sweep. */
#include "solver/walls/walls.h"
#include "support/parity.h"

/* An angle is how far a layer is turned against the first, in units. It counts up to two turns,
 * since one turn takes its cut past the others. This gives that of the layer beyond a seam. */
static int32_t next_angle(const Maze *maze, int seam, int32_t angle, int offset) {
    int32_t turn = maze->walls->full_turn;
    angle += offset * (turn / maze->seams[seam].offsets);
    return angle < 2 * turn ? angle : angle - 2 * turn;
}

/* Joins the pieces of a layer to those of the layers inside it. `angles` are by layer. False if
 * that closes a loop, or if no state has those angles. */
static bool join_layer(const WallGraph *walls, int layer, const int32_t *angles,
                       uint32_t *parents) {
    if (walls->layers[layer].has_loop)
        return false;
    for (size_t i = walls->layers[layer].first_pair; i < walls->pairs.count; i++) {
        const WallPair *pair = &walls->pairs.items[i];
        if (pair->outer != layer)
            break;
        int32_t apart = angles[layer] - angles[pair->inner];
        apart += apart < 0 ? 2 * walls->full_turn : 0;
        bool is_odd = apart >= walls->full_turn;
        apart -= is_odd ? walls->full_turn : 0;
        if (apart % pair->step != 0)
            return false;
        const uint32_t *begin = &pair->begins[apart / pair->step];
        for (uint32_t at = begin[0]; at < begin[1]; at++) {
            Arrow touch = pair->touches.items[at];
            if (parity_join(parents, 2 * walls->layers[pair->inner].first_piece + touch.from,
                            2 * walls->layers[layer].first_piece + (touch.to ^ is_odd)) == ODD_LOOP)
                return false;
        }
    }
    return true;
}

typedef struct {
    const Maze *maze;
    int turning_rings;
    int32_t *angles;
    uint32_t *parents;
} Worker;

static bool worker_init(Pool *pool, const Maze *maze, Worker *worker) {
    worker->maze = maze;
    return (worker->angles = pool_alloc_aligned(pool, maze->layer_count, sizeof(int32_t))) &&
           (worker->parents = pool_alloc_aligned(pool, maze->walls->piece_count, sizeof(uint32_t)));
}

static Verdict decide(void *untyped, const Position *state) {
    const Worker *worker = untyped;
    const Maze *maze = worker->maze;
    parity_reset(worker->parents, maze->walls->piece_count);
    bool is_open = !maze->walls->layers[0].has_loop;
    for (int seam = 0; is_open && seam + 1 < maze->layer_count; seam++) {
        worker->angles[seam + 1] =
            next_angle(maze, seam, worker->angles[seam], maze_offset(maze, seam, state));
        is_open = join_layer(maze->walls, seam + 1, worker->angles, worker->parents);
    }
    return (Verdict){is_open, worker->turning_rings};
}

bool walls_workers(Pool *pool, const Maze *maze, int threads, Decider *decider) {
    decider->decide = decide;
    for (int thread = 0; thread < threads; thread++) {
        Worker *worker = decider->workers[thread] = pool_alloc_aligned(pool, 1, sizeof *worker);
        if (!worker || !worker_init(pool, maze, worker))
            return false;
        worker->turning_rings = decider->order.count;
    }
    return true;
}

uint32_t walls_merges(const Maze *maze, int seam, uint32_t *merge_at) {
    bool is_crossed = false;
    for (int layer = 0; layer <= seam; layer++)
        is_crossed |= maze->walls->layers[layer].last_touched > seam;
    uint32_t merges = is_crossed ? maze->seams[seam].offsets : 1;
    for (uint32_t offset = 0; offset < merges; offset++)
        merge_at[offset] = offset;
    return merges;
}

/* Writes down what matters of the layers up to `last`, and returns how many words that takes. Each
 * piece names the first of its group that is kept, so equal groupings come out equal. `firsts` is
 * zero for every piece, before and after. */
static size_t pack(const Worker *worker, int last, uint32_t *firsts, uint32_t *grouping) {
    const WallGraph *walls = worker->maze->walls;
    uint32_t *word = grouping;
    for (int layer = 0; layer <= last; layer++) {
        const WallLayer *of = &walls->layers[layer];
        if (of->last_touched <= last)
            continue;
        *word++ = wrap(worker->angles[layer] - worker->angles[last], 2 * (int64_t)walls->full_turn);
        for (uint32_t piece = of->first_piece; piece < of->first_piece + of->piece_count; piece++) {
            uint32_t root = parity_root(worker->parents, 2 * piece);
            if (firsts[root / 2] == 0)
                firsts[root / 2] = 2 * piece + root % 2 + 1;
            *word++ = (firsts[root / 2] - 1) ^ root % 2;
        }
    }
    if (word > grouping)
        memset(firsts, 0, walls->piece_count * sizeof *firsts);
    return word - grouping;
}

static void unpack(const Worker *worker, int last, const uint32_t *grouping) {
    const WallGraph *walls = worker->maze->walls;
    parity_reset(worker->parents, walls->piece_count);
    /* The innermost layer's one grouping joins nothing, and its words are not ours. */
    for (int layer = 0; last > 0 && layer <= last; layer++) {
        const WallLayer *of = &walls->layers[layer];
        if (of->last_touched <= last)
            continue;
        worker->angles[layer] = (int32_t)*grouping++;
        memcpy(worker->parents + of->first_piece, grouping, of->piece_count * sizeof *grouping);
        grouping += of->piece_count;
    }
}

bool walls_cross(Pool *scratch, const Maze *maze, int seam, const Intern *inner, Intern *outer,
                 Job *job, Crossing *crossing) {
    const WallGraph *walls = maze->walls;
    Worker worker;
    uint32_t *before = NEW(scratch, uint32_t, walls->piece_count);
    uint32_t *firsts = NEW(scratch, uint32_t, walls->piece_count);
    uint32_t *grouping = NEW(scratch, uint32_t, walls->piece_count + maze->layer_count);
    if (!before || !firsts || !grouping || !worker_init(scratch, maze, &worker))
        return false;
    /* One seam takes longer than all the others, so each is a stage of its own. */
    job_begin(job, "counting", intern_count(inner));
    uint32_t *next = crossing->next + (size_t)FIRST_GROUPING * crossing->merges;
    for (uint32_t id = 0; id < intern_count(inner) && !walls->layers[0].has_loop; id++) {
        unpack(&worker, seam, intern_key(inner, id));
        memcpy(before, worker.parents, walls->piece_count * sizeof *before);
        for (int offset = 0; offset < (int)crossing->merges; offset++, next++) {
            memcpy(worker.parents, before, walls->piece_count * sizeof *before);
            worker.angles[seam + 1] = next_angle(maze, seam, 0, offset);
            if (!join_layer(walls, seam + 1, worker.angles, worker.parents))
                continue;
            size_t words = pack(&worker, seam + 1, firsts, grouping);
            uint32_t packed = intern_add(outer, grouping, words * sizeof *grouping);
            if (packed == INTERN_NONE)
                return false;
            *next = seam + 2 == maze->layer_count ? GROUPING_SOLVED : FIRST_GROUPING + packed;
        }
        if (!job_advance(job, 1))
            return job_end(job, scratch->error);
    }
    return true;
}
