/* Works out, for each offset of each two layers, which pieces of wall touch. */
#include "solver/rooms/build.h"
#include "solver/walls/arcs.h"
#include "solver/walls/walls.h"

/* The walker is one pixel, which fits between two whose centres are 2 apart, and no nearer. */
#define SLIT 1.99

typedef struct {
    Pool *pool, *scratch;
    Circles circles;
    const Puzzle *puzzle;
    const Layers *layers;
    WallGraph *walls;
    WallArcs *arcs;     /* by layer */
    uint32_t **numbers; /* by layer, then first arc of a piece: its number there + 1, or 0 */
} Builder;

/* Two arcs touch over a range of offsets, so each two pieces count where such ranges begin and end.
 * The counts go round twice, as a full turn makes an even touch odd. */
typedef struct {
    Pool *pool;
    int offsets;
    double rest;          /* the outer cut's angle against the inner one's, at offset 0 */
    Intern pieces;        /* two numbers each */
    LIST(int32_t) counts; /* by those, then offset */
} Ranges;

static uint32_t number_piece(const Builder *builder, int layer, const WallArc *arc) {
    uint32_t *number = &builder->numbers[layer][arc->node / 2];
    if (*number == 0)
        *number = ++builder->walls->layers[layer].piece_count;
    return *number - 1;
}

static bool add_range(Ranges *ranges, Arrow pieces, const WallArc *inner, const WallArc *outer,
                      double slit) {
    int64_t period = 2 * (int64_t)ranges->offsets;
    double least = MIN(inner->from - outer->to, inner->first_pixel - outer->last_pixel - slit);
    double most = MAX(inner->to - outer->from, inner->last_pixel - outer->first_pixel + slit);
    int64_t first = (int64_t)ceil((least - ranges->rest) * ranges->offsets);
    int64_t last = (int64_t)floor((most - ranges->rest) * ranges->offsets);
    int64_t length = MIN(last + 1 - first, period);
    if (length == 0)
        return true;
    uint32_t id = intern_add(&ranges->pieces, &pieces, sizeof pieces);
    if (id == INTERN_NONE || !RESERVE(ranges->pool, ranges->counts, period))
        return false;
    int32_t *counts = ranges->counts.items + id * period;
    if (id * (size_t)period == ranges->counts.count) {
        memset(counts, 0, period * sizeof *counts);
        ranges->counts.count += period;
    }
    first = wrap(first + (int64_t)((inner->node ^ outer->node) % 2) * ranges->offsets, period);
    counts[first]++;
    counts[0] += first + length >= period;
    counts[(first + length) % period]--;
    return true;
}

/* Adds the ranges of the arcs on one circle of each layer, which count from their own first. */
static bool add_circles(const Builder *builder, const WallPair *pair, int of_inner, int of_outer,
                        double slit, Ranges *ranges) {
    const WallArcs *inner = &builder->arcs[pair->inner], *outer = &builder->arcs[pair->outer];
    if (of_outer < 0 || of_outer >= outer->circle_count)
        return true;
    for (uint32_t i = inner->begins[of_inner]; i < inner->begins[of_inner + 1]; i++)
        for (uint32_t j = outer->begins[of_outer]; j < outer->begins[of_outer + 1]; j++) {
            const WallArc *a = &inner->arcs.items[i], *b = &outer->arcs.items[j];
            Arrow pieces = {number_piece(builder, pair->inner, a),
                            number_piece(builder, pair->outer, b)};
            if (!add_range(ranges, pieces, a, b, slit))
                return false;
        }
    return true;
}

static bool add_ranges(const Builder *builder, const WallPair *pair, Ranges *ranges) {
    const WallArcs *inner = &builder->arcs[pair->inner];
    bool ok = true;
    for (int own = 0; ok && own < inner->circle_count; own++) {
        int circle = inner->first_circle + own,
            same = circle - builder->arcs[pair->outer].first_circle;
        double slit = SLIT / (FULL_TURN * MAX(circle_radius(builder->circles, circle), 1));
        ok = add_circles(builder, pair, own, same, slit, ranges) &&
             add_circles(builder, pair, own, same - 1, 0, ranges) &&
             add_circles(builder, pair, own, same + 1, 0, ranges);
    }
    return ok;
}

static bool list_touches(Pool *pool, const Ranges *ranges, WallPair *pair) {
    size_t period = 2 * (size_t)pair->offsets;
    int32_t *counts = ranges->counts.items;
    for (size_t i = 0; i < ranges->counts.count; i++)
        counts[i] += i % period == 0 ? 0 : counts[i - 1];
    if (!(pair->begins = NEW(pool, uint32_t, pair->offsets + 1)))
        return false;
    for (int offset = 0; offset < pair->offsets; offset++) {
        for (uint32_t id = 0; id < intern_count(&ranges->pieces); id++)
            for (uint32_t odd = 0; odd < 2; odd++) {
                const Arrow *pieces = intern_key(&ranges->pieces, id);
                if (counts[id * period + odd * period / 2 + offset] > 0 &&
                    !PUSH(pool, pair->touches, (Arrow){2 * pieces->from, 2 * pieces->to + odd}))
                    return false;
            }
        pair->begins[offset + 1] = (uint32_t)pair->touches.count;
    }
    return true;
}

static double cut_at_rest(const Builder *builder, int layer) {
    return builder->arcs[layer].cut +
           layer_turn(builder->puzzle, &builder->layers->list.items[layer], 0);
}

static bool add_pair(const Builder *builder, const Maze *maze, int inner, int outer) {
    SCOPED Pool scratch = pool_scratch(builder->pool);
    int offsets = (int)lcm(maze->layers[inner].positions, maze->layers[outer].positions);
    WallPair pair = {inner, outer, offsets, .step = builder->walls->full_turn / offsets};
    Ranges ranges = {&scratch, offsets, cut_at_rest(builder, outer) - cut_at_rest(builder, inner),
                     .pieces.pool = &scratch};
    if (!add_ranges(builder, &pair, &ranges))
        return false;
    if (ranges.counts.count == 0)
        return true;
    builder->walls->layers[inner].last_touched = outer;
    return list_touches(builder->pool, &ranges, &pair) &&
           PUSH(builder->pool, builder->walls->pairs, pair);
}

static bool add_layer(const Builder *builder, const Ends *ends, Maze *maze, int index) {
    const Layer *layer = &builder->layers->list.items[index];
    Point end = index == 0 ? ends->inner : index + 1 == maze->layer_count ? ends->outer : ORIGIN;
    WallArcs *arcs = &builder->arcs[index];
    maze_set_layer(maze, builder->puzzle, index, layer->ring);
    bool ok = wall_arcs_find(builder->scratch, layer, builder->circles, end, arcs) &&
              (builder->numbers[index] = NEW(builder->scratch, uint32_t, arcs->arcs.count));
    builder->walls->layers[index] = (WallLayer){.has_loop = arcs->has_loop,
                                                .first_pair = builder->walls->pairs.count,
                                                .last_touched = index};
    for (int inner = 0; ok && inner < index; inner++)
        ok = add_pair(builder, maze, inner, index);
    return ok;
}

/* 0 if two turns of them would not fit, with room to add a third. */
static int32_t common_units(const Puzzle *puzzle) {
    int64_t units = 1;
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        assert(units > 0);
        if ((units = lcm(units, puzzle->rings[ring].positions)) > INT32_MAX / 4)
            return 0;
    }
    return (int32_t)units;
}

static bool maze_from_walls(Pool *pool, const Puzzle *puzzle, const Layers *layers, Maze *maze) {
    Ends ends;
    int32_t units = puzzle->has_free_ring ? 0 : common_units(puzzle);
    if (units == 0 || !ends_find(pool, layers, &ends) || !ends.found)
        return false;
    SCOPED Pool scratch = pool_scratch(pool);
    int count = (int)layers->list.count;
    WallGraph *walls = pool_copy(pool, &(WallGraph){.full_turn = units}, 1, sizeof *walls);
    Builder builder = {pool, &scratch, circles_through(&ends), puzzle, layers, .walls = walls};
    bool ok = walls && (walls->layers = NEW(pool, WallLayer, count)) &&
              (builder.arcs = NEW(&scratch, WallArcs, count)) &&
              (builder.numbers = NEW(&scratch, uint32_t *, count)) &&
              maze_begin(pool, puzzle, count, maze);
    for (int layer = 0; ok && layer < count; layer++)
        ok = add_layer(&builder, &ends, maze, layer);
    if (!ok)
        return false;
    for (int layer = 0; layer < count; layer++) {
        walls->layers[layer].first_piece = walls->piece_count;
        walls->piece_count += walls->layers[layer].piece_count;
    }
    maze->walls = walls;
    maze->start_layer = layers->start.layer;
    maze->goal_layer = layers->goal.layer;
    return true;
}

/* Walls are only a second best, so whatever keeps them from working, the first refusal stands. */
bool maze_to_count(Pool *pool, const Puzzle *puzzle, const Layers *layers, int threads,
                   Maze *maze) {
    if (puzzle_is_exact(puzzle))
        return maze_from_maps(pool, puzzle, maze);
    if (maze_from_layers(pool, puzzle, layers, threads, maze))
        return true;
    Error refusal = *pool->error;
    if (refusal.kind == RINGPROOF_WRONG_ENGINE && maze_from_walls(pool, puzzle, layers, maze))
        return true;
    if (pool->error->kind == RINGPROOF_OVER_LIMIT)
        *pool->error = refusal;
    return false;
}
