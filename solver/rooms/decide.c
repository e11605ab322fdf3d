#include "solver/rooms/decide.h"
#include "solver/rooms/spending.h"
#include "solver/walls/walls.h"
#include "support/random.h"

/* Many states have the same junctions, above all where rings have many positions. So the junctions
 * are numbered as one, if that fits in a word, and the latest verdicts are kept by that number. */
enum { MEMO_BITS = 10 };

typedef struct {
    uint64_t junctions; /* + 1 */
    Verdict verdict;
} Memo;

typedef struct {
    int rings;       /* how many leading ones of the order settle it */
    uint64_t weight; /* of its junction in that number; 0 if they do not fit */
} SeamFacts;

typedef struct {
    const Maze *maze;
    const SeamFacts *facts; /* by seam */
    Graph graph;
    EdgeBlock *blocks; /* by seam */
    int *positions;    /* by layer: those that `blocks` stand for */
    Reach reach;
    Spending spending;
    uint32_t *junction_of; /* by seam */
    uint64_t junctions;
    Memo memos[1 << MEMO_BITS];
} Worker;

static void turn_rings(Worker *worker, const Position *state) {
    const Maze *maze = worker->maze;
    bool inner_moved = false;
    for (int layer = 0; layer < maze->layer_count; layer++) {
        int position = maze_position(maze, layer, state);
        bool moved = position != worker->positions[layer];
        worker->positions[layer] = position;
        if (layer > 0 && (moved || inner_moved)) {
            const Seam *seam = &maze->seams[layer - 1];
            uint32_t junction =
                seam->junction_at[seam_offset(seam, worker->positions[layer - 1], position)];
            worker->junctions += worker->facts[layer - 1].weight *
                                 ((uint64_t)junction - worker->junction_of[layer - 1]);
            worker->junction_of[layer - 1] = junction;
        }
        inner_moved = moved;
    }
}

static Verdict search(Worker *worker) {
    for (int seam = 0; seam + 1 < worker->maze->layer_count; seam++)
        worker->blocks[seam] = seam_junction(worker->maze, seam, worker->junction_of[seam]);
    Verdict verdict = {
        .solved = spending_solves(&worker->spending, &worker->graph, &worker->reach),
    };
    for (int seam = worker->reach.consulted.from; seam < worker->reach.consulted.to; seam++)
        verdict.rings_used = MAX(verdict.rings_used, worker->facts[seam].rings);
    return verdict;
}

static Verdict decide(void *untyped, const Position *state) {
    Worker *worker = untyped;
    turn_rings(worker, state);
    Memo *memo = &worker->memos[hash_mix(0, worker->junctions) >> (64 - MEMO_BITS)];
    if (memo->junctions != worker->junctions + 1 || worker->facts->weight == 0)
        *memo = (Memo){worker->junctions + 1, search(worker)};
    return memo->verdict;
}

static Worker *worker_new(Pool *pool, const Maze *maze, const SeamFacts *facts) {
    Worker *worker = pool_alloc_aligned(pool, 1, sizeof *worker);
    if (!worker || !reach_init(pool, maze->graph.node_count, &worker->reach) ||
        !spending_init(pool, maze, &worker->spending) ||
        !(worker->blocks = pool_alloc_aligned(pool, maze->layer_count, sizeof(EdgeBlock))) ||
        !(worker->junction_of = pool_alloc_aligned(pool, maze->layer_count, sizeof(uint32_t))) ||
        !(worker->positions = pool_alloc_aligned(pool, maze->layer_count, sizeof(int))))
        return NULL;
    worker->maze = maze;
    worker->facts = facts;
    worker->graph = maze->graph;
    worker->graph.blocks = worker->blocks;
    for (int layer = 0; layer < maze->layer_count; layer++)
        worker->positions[layer] = -1;
    return worker;
}

RingOrder maze_ring_order(const Puzzle *puzzle, const Maze *maze) {
    const MazeLayer *start = &maze->layers[maze->start_layer];
    if (start->ring != BOARD)
        return ring_order(puzzle, start->ring);
    return ring_order(puzzle, maze->start_layer == 0 ? -0.5 : start[-1].ring + 0.5);
}

bool maze_decider(Pool *pool, const Puzzle *puzzle, const Maze *maze, int threads,
                  Decider *decider) {
    *decider = (Decider){maze_ring_order(puzzle, maze), decide, NEW(pool, void *, threads),
                         .short_list = 1000};
    if (maze->walls)
        return decider->workers && walls_workers(pool, maze, threads, decider);
    SeamFacts *facts = NEW(pool, SeamFacts, maze->layer_count);
    if (!decider->workers || !facts)
        return false;
    uint64_t weight = 1;
    for (int seam = maze->layer_count - 2; seam >= 0; seam--) {
        size_t junctions = intern_count(&maze->seams[seam].junctions);
        facts[seam].weight = weight = weight < UINT64_MAX / junctions ? weight : 0;
        weight *= junctions;
        for (int i = 0; i < decider->order.count; i++)
            if (decider->order.rings[i] == maze->layers[seam].ring ||
                decider->order.rings[i] == maze->layers[seam + 1].ring)
                facts[seam].rings = i + 1;
    }

    for (int thread = 0; thread < threads; thread++)
        if (!(decider->workers[thread] = worker_new(pool, maze, facts)))
            return false;
    return true;
}
