#include "solver/rooms/decide.h"
#include "solver/rooms/spending.h"
#include "solver/walls/walls.h"

typedef struct {
    const Maze *maze;
    const int *rings_for_seam; /* how many leading rings of the order settle each seam */
    Graph graph;
    EdgeBlock *blocks; /* by seam */
    int *positions;    /* by layer: those that `blocks` stand for */
    Reach reach;
    Spending spending;
    Verdict verdict; /* on `blocks` */
} Worker;

/* False if that changes no junction. */
static bool turn_rings(Worker *worker, const Position *state) {
    const Maze *maze = worker->maze;
    bool inner_moved = false, changed = false;
    for (int layer = 0; layer < maze->layer_count; layer++) {
        int position = maze_position(maze, layer, state);
        bool moved = position != worker->positions[layer];
        worker->positions[layer] = position;
        if (layer > 0 && (moved || inner_moved)) {
            const Seam *seam = &maze->seams[layer - 1];
            int offset = seam_offset(seam, worker->positions[layer - 1], position);
            EdgeBlock block = seam_junction(maze, layer - 1, seam->junction_at[offset]);
            changed |= block.begins != worker->blocks[layer - 1].begins;
            worker->blocks[layer - 1] = block;
        }
        inner_moved = moved;
    }
    return changed;
}

static Verdict decide(void *untyped, const Position *state) {
    Worker *worker = untyped;
    if (!turn_rings(worker, state))
        return worker->verdict;
    Verdict verdict = {
        .solved = spending_solves(&worker->spending, &worker->graph, &worker->reach),
    };
    for (int seam = worker->reach.consulted.from; seam < worker->reach.consulted.to; seam++)
        verdict.rings_used = MAX(verdict.rings_used, worker->rings_for_seam[seam]);
    return worker->verdict = verdict;
}

static Worker *worker_new(Pool *pool, const Maze *maze, const int *rings_for_seam) {
    Worker *worker = pool_alloc_aligned(pool, 1, sizeof *worker);
    if (!worker || !reach_init(pool, maze->graph.node_count, &worker->reach) ||
        !spending_init(pool, maze, &worker->spending) ||
        !(worker->blocks = pool_alloc_aligned(pool, maze->layer_count, sizeof(EdgeBlock))) ||
        !(worker->positions = pool_alloc_aligned(pool, maze->layer_count, sizeof(int))))
        return NULL;
    worker->maze = maze;
    worker->rings_for_seam = rings_for_seam;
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
    int *rings_for_seam = NEW(pool, int, maze->layer_count);
    if (!decider->workers || !rings_for_seam)
        return false;
    for (int seam = 0; seam + 1 < maze->layer_count; seam++)
        for (int i = 0; i < decider->order.count; i++)
            if (decider->order.rings[i] == maze->layers[seam].ring ||
                decider->order.rings[i] == maze->layers[seam + 1].ring)
                rings_for_seam[seam] = i + 1;

    for (int thread = 0; thread < threads; thread++)
        if (!(decider->workers[thread] = worker_new(pool, maze, rings_for_seam)))
            return false;
    return true;
}
