#include "rasterizer/loops/loops.h"

#include "rasterizer/loops/overlap.h"
#include "support/parity.h"

/* An overlap's touches are listed beforehand if each list will be used this often, and there are
 * not too many. */
enum { LEAST_USES = 4, MOST_LISTS = 1 << 16 };

typedef struct {
    Overlap overlap;
    uint32_t bases[2]; /* the first node of each layer */
    int depth;         /* how many leading rings of the order settle it */
    /* If they are listed: by position of the first layer, its touches with each position of the
     * second, and where those begin. */
    Touch **touches;
    uint32_t **begins;
} Pair;

typedef struct {
    int depth;
    int first_drawing; /* those of all layers at all positions are numbered in one run */
    uint32_t pieces;   /* the most that any position has in overlaps */
} LoopLayer;

/* What all threads share. */
typedef struct {
    Pool *pool;
    const Canvas *canvas;
    Cell ends[2];
    RingOrder order;
    LoopLayer *layers; /* and one more, where the drawings end */
    bool *has_loop;    /* by drawing */
    LIST(Pair) pairs;  /* in the order of depth */
    uint32_t pieces;
} Drawings;

static int positions_of(const Drawings *drawn, int layer) {
    return drawn->canvas->tiled_layers[layer].positions;
}

static int position_of(const Drawings *drawn, int layer, const Position *state) {
    return layer_position(drawn->canvas->tiled_layers[layer].layer, state);
}

double loops_cost(const Canvas *canvas, double states, size_t most_bytes) {
    enum { TILE_COST = 6, STATE_COST = 3 }; /* as measured */
    double tiles = 0, bytes = 0;
    for (int layer = 0; layer < canvas->tiled_count; layer++) {
        const TiledLayer *tiled = &canvas->tiled_layers[layer];
        tiles += (double)tiled->positions * tiled->slots;
        for (int inner = 0; inner < layer; inner++) {
            Annulus both = overlap_annulus(canvas, inner, layer);
            if (annulus_is_empty(both))
                continue;
            /* Blocks stick out of an overlap, and stretches share some. */
            double pixels = FULL_TURN * both.outer * (annulus_width(both) + TILE_SIDE);
            bytes += pixels / 4 * (canvas->tiled_layers[inner].positions + tiled->positions) +
                     (double)canvas->columns * canvas->rows * 4 * sizeof(uint32_t);
        }
    }
    return bytes > (double)most_bytes ? INFINITY : TILE_COST * tiles + STATE_COST * states;
}

static bool lay_out(Drawings *drawn) {
    const Canvas *canvas = drawn->canvas;
    int count = canvas->tiled_count;
    LoopLayer *layers = drawn->layers = NEW(drawn->pool, LoopLayer, count + 1);
    for (int layer = 0; layers && layer < count; layer++) {
        for (int place = 0; place < drawn->order.count; place++)
            if (drawn->order.rings[place] == canvas->tiled_layers[layer].layer->ring)
                layers[layer].depth = place + 1;
        layers[layer + 1].first_drawing = layers[layer].first_drawing + positions_of(drawn, layer);
    }
    if (!layers || !(drawn->has_loop = NEW(drawn->pool, bool, layers[count].first_drawing)))
        return false;
    for (int depth = 0; depth <= drawn->order.count; depth++)
        for (int outer = 0; outer < count; outer++)
            for (int inner = 0; inner < outer; inner++) {
                Pair pair = {.depth = MAX(layers[inner].depth, layers[outer].depth)};
                if (pair.depth == depth &&
                    !annulus_is_empty(overlap_annulus(canvas, inner, outer)) &&
                    !(overlap_init(drawn->pool, canvas, inner, outer, &pair.overlap) &&
                      PUSH(drawn->pool, drawn->pairs, pair)))
                    return false;
            }
    return true;
}

/* Threads take turns at the shared pool. */
static void *keep(const Drawings *drawn, const void *items, size_t count, size_t size) {
    void *copy;
#pragma omp critical(loops)
    copy = pool_copy(drawn->pool, items, count, size);
    return copy;
}

static bool trace_drawing(Drawings *drawn, Pieces *pieces, Tracer *tracer, int drawing) {
    int layer = 0;
    while (drawn->layers[layer + 1].first_drawing <= drawing)
        layer++;
    int position = drawing - drawn->layers[layer].first_drawing;
    if (!pieces_find(pieces, layer, position) || !tracer_begin(tracer))
        return false;
    drawn->has_loop[drawing] = pieces->has_loop;
    for (Pair *pair = drawn->pairs.items; pair < drawn->pairs.items + drawn->pairs.count; pair++) {
        int side = pair->overlap.layers[1] == layer;
        if (pair->overlap.layers[side] != layer)
            continue;
        Rim *rim = &pair->overlap.rims[side][position];
        if (!tracer_trace(tracer, &pair->overlap, side, rim) ||
            !(rim->stretches = keep(drawn, rim->stretches, rim->count, sizeof(Stretch))) ||
            !(rim->words = keep(drawn, rim->words, rim->word_count, sizeof(uint64_t))))
            return false;
    }
#pragma omp critical(loops)
    drawn->layers[layer].pieces = MAX(drawn->layers[layer].pieces, tracer->numbered);
    return true;
}

/* These pools have no cap, so a failure can only be for want of memory. */
static bool trace_drawings(Drawings *drawn, Job *job) {
    int drawings = drawn->layers[drawn->canvas->tiled_count].first_drawing;
    bool ok = true;
    job_begin(job, "drawing", drawings);
#pragma omp parallel num_threads(job->threads) reduction(&& : ok)
    {
        Error unused;
        SCOPED Pool scratch = {.error = &unused};
        Pieces pieces = {&scratch, drawn->canvas, .ends = {drawn->ends[0], drawn->ends[1]}};
        Tracer tracer = {.pieces = &pieces};
#pragma omp for schedule(monotonic : dynamic)
        for (int drawing = 0; drawing < drawings; drawing++)
            if (ok && job_advance(job, 1))
                ok = trace_drawing(drawn, &pieces, &tracer, drawing);
    }
    return (ok || out_of_memory(drawn->pool->error)) && job_end(job, drawn->pool->error);
}

static void number_pieces(Drawings *drawn) {
    for (int layer = 0; layer < drawn->canvas->tiled_count; layer++) {
        for (size_t i = 0; i < drawn->pairs.count; i++)
            for (int side = 0; side < 2; side++)
                if (drawn->pairs.items[i].overlap.layers[side] == layer)
                    drawn->pairs.items[i].bases[side] = 2 * drawn->pieces;
        drawn->pieces += drawn->layers[layer].pieces;
    }
}

static bool list_touches_at(const Drawings *drawn, const Pair *pair, int position) {
    Error unused;
    SCOPED Pool scratch = {.error = &unused};
    const Overlap *overlap = &pair->overlap;
    int others = positions_of(drawn, overlap->layers[1]);
    uint32_t *parents = NEW(&scratch, uint32_t, drawn->pieces);
    uint32_t *begins = NEW(&scratch, uint32_t, others + 1);
    LIST(Touch) touches = {0};
    for (int other = 0; other < others; other++) {
        if (!parents || !begins || !RESERVE(&scratch, touches, drawn->pieces + 1))
            return false;
        Touch *end = touches.items + touches.count;
        parity_reset(parents, drawn->pieces);
        rims_join(&overlap->rims[0][position], &overlap->rims[1][other], pair->bases, parents,
                  &end);
        touches.count = begins[other + 1] = end - touches.items;
    }
    return (pair->begins[position] = keep(drawn, begins, others + 1, sizeof *begins)) &&
           (pair->touches[position] = keep(drawn, touches.items, touches.count, sizeof(Touch)));
}

static bool list_touches(const Drawings *drawn, Pair *pair, int threads) {
    double uses = 1;
    for (int layer = 0; layer < drawn->canvas->tiled_count; layer++)
        if (drawn->layers[layer].depth <= pair->depth && layer != pair->overlap.layers[0] &&
            layer != pair->overlap.layers[1])
            uses *= positions_of(drawn, layer);
    int positions = positions_of(drawn, pair->overlap.layers[0]);
    if (uses < LEAST_USES || positions * positions_of(drawn, pair->overlap.layers[1]) > MOST_LISTS)
        return true;
    if (!(pair->touches = NEW(drawn->pool, Touch *, positions)) ||
        !(pair->begins = NEW(drawn->pool, uint32_t *, positions)))
        return false;
    bool ok = true;
#pragma omp parallel for num_threads(threads) schedule(dynamic) reduction(&& : ok)
    for (int position = 0; position < positions; position++)
        ok = ok && list_touches_at(drawn, pair, position);
    return ok || out_of_memory(drawn->pool->error);
}

/* The pieces as they are joined once the first rings of the order are set. */
typedef struct {
    uint32_t *parents;
    const Pair *first_pair;
    int layer; /* of the last of those rings */
    Position position;
} Level;

typedef struct {
    const Drawings *drawn;
    Level *levels; /* by depth, and one more, where the pairs end */
    int open;      /* how many of them stand for the last state, and have no loop */
} Worker;

static bool join_pair(const Drawings *drawn, const Pair *pair, const Position *state,
                      uint32_t *parents) {
    const Overlap *overlap = &pair->overlap;
    int first = position_of(drawn, overlap->layers[0], state);
    int second = position_of(drawn, overlap->layers[1], state);
    if (!pair->touches)
        return rims_join(&overlap->rims[0][first], &overlap->rims[1][second], pair->bases, parents,
                         &(Touch *){NULL});
    const Touch *touches = pair->touches[first];
    for (uint32_t i = pair->begins[first][second]; i < pair->begins[first][second + 1]; i++)
        if (parity_join(parents, touches[i].a, touches[i].b) == ODD_LOOP)
            return false;
    return true;
}

/* False if the walls up to this depth have a loop. */
static bool set_level(const Worker *worker, int depth, const Position *state) {
    const Drawings *drawn = worker->drawn;
    Level *level = &worker->levels[depth];
    if (depth == 0) {
        parity_reset(level->parents, drawn->pieces);
        for (int layer = 0; layer < drawn->canvas->tiled_count; layer++)
            if (drawn->layers[layer].depth == 0 &&
                drawn->has_loop[drawn->layers[layer].first_drawing])
                return false;
    } else {
        level->position = state[drawn->order.rings[depth - 1]];
        if (drawn->has_loop[drawn->layers[level->layer].first_drawing + level->position])
            return false;
        memcpy(level->parents, level[-1].parents, drawn->pieces * sizeof(uint32_t));
    }
    for (const Pair *pair = level->first_pair; pair < level[1].first_pair; pair++)
        if (!join_pair(drawn, pair, state, level->parents))
            return false;
    return true;
}

static Verdict decide(void *untyped, const Position *state) {
    Worker *worker = untyped;
    const RingOrder *order = &worker->drawn->order;
    int depth = MIN(worker->open, 1);
    while (depth < worker->open && worker->levels[depth].position == state[order->rings[depth - 1]])
        depth++;
    while (depth <= order->count && set_level(worker, depth, state))
        depth++;
    worker->open = depth;
    return (Verdict){depth > order->count, MIN(depth, order->count)};
}

static Worker *worker_new(Pool *pool, const Drawings *drawn) {
    int depths = drawn->order.count + 1;
    Worker *worker = pool_alloc_aligned(pool, 1, sizeof *worker);
    Level *levels = worker ? pool_alloc_aligned(pool, depths + 1, sizeof *levels) : NULL;
    if (!levels)
        return NULL;
    *worker = (Worker){drawn, levels, 0};
    for (int layer = 0; layer < drawn->canvas->tiled_count; layer++)
        levels[drawn->layers[layer].depth].layer = layer;
    for (size_t pair = 0, depth = 0; depth <= (size_t)depths; depth++) {
        while (pair < drawn->pairs.count && drawn->pairs.items[pair].depth < (int)depth)
            pair++;
        levels[depth].first_pair = drawn->pairs.items + pair;
        if (!(levels[depth].parents = pool_alloc_aligned(pool, drawn->pieces, sizeof(uint32_t))))
            return NULL;
    }
    return worker;
}

bool loops_workers(Pool *pool, const Canvas *canvas, const Ends *ends, Job *job, Decider *decider) {
    Drawings *drawn = NEW(pool, Drawings, 1);
    if (!drawn)
        return false;
    *drawn = (Drawings){pool, canvas,
                        .ends = {cell_under(point_plus(canvas->center, ends->inner)),
                                 cell_under(point_plus(canvas->center, ends->outer))},
                        decider->order};
    if (!RESERVE(pool, drawn->pairs, 1) || !lay_out(drawn) || !trace_drawings(drawn, job))
        return false;
    number_pieces(drawn);
    for (size_t i = 0; i < drawn->pairs.count; i++)
        if (!list_touches(drawn, &drawn->pairs.items[i], job->threads))
            return false;
    decider->decide = decide;
    for (int thread = 0; thread < job->threads; thread++)
        if (!(decider->workers[thread] = worker_new(pool, drawn)))
            return false;
    return true;
}
