#include "rasterizer/loops/overlap.h"

#include "support/parity.h"

#include <stdlib.h>

enum {
    BLOCK_SIDE = 8,
    WIDEST_GAP = 6 /* blocks without a piece's wall, that one stretch of it goes past */
};

#define DIAGONAL 1.5 /* of a pixel, rounded up */

Annulus overlap_annulus(const Canvas *canvas, int first, int second) {
    const Layer *layers = canvas->layers->list.items;
    Annulus plain = annulus_widened(layers[first].reach, DRAWING_ERROR);
    Annulus grown = annulus_widened(layers[second].reach, DRAWING_ERROR + DIAGONAL);
    return (Annulus){MAX(plain.inner, grown.inner), MIN(plain.outer, grown.outer)};
}

static int block_columns(const Canvas *canvas) {
    return canvas->columns * TILE_SIDE / BLOCK_SIDE;
}

typedef struct {
    double angle;
    uint32_t block;
} Bearing;

static int by_angle(const void *a, const void *b) {
    return COMPARE(((const Bearing *)a)->angle, ((const Bearing *)b)->angle);
}

static bool number_blocks(Pool *pool, const Canvas *canvas, Overlap *overlap) {
    SCOPED Pool scratch = pool_scratch(pool);
    LIST(Bearing) bearings = {0};
    for (size_t i = 0; i < overlap->pixels.count; i++) {
        RowRun row = overlap->pixels.items[i];
        for (int x = row.run.from / BLOCK_SIDE; x * BLOCK_SIDE < row.run.to; x++) {
            int y = row.y / BLOCK_SIDE;
            uint32_t block = y * block_columns(canvas) + x;
            Point middle = {(x + 0.5) * BLOCK_SIDE, (y + 0.5) * BLOCK_SIDE};
            if (overlap->blocks[block]++ == 0 &&
                !PUSH(&scratch, bearings, (Bearing){angle_of(canvas->center, middle), block}))
                return false;
        }
    }
    if (bearings.count > 0)
        qsort(bearings.items, bearings.count, sizeof(Bearing), by_angle);
    for (; overlap->block_count < bearings.count; overlap->block_count++)
        overlap->blocks[bearings.items[overlap->block_count].block] = overlap->block_count;
    return true;
}

bool overlap_init(Pool *pool, const Canvas *canvas, int first, int second, Overlap *overlap) {
    enum { AHEAD = 8 };
    *overlap = (Overlap){.layers = {first, second}};
    for (int side = 0; side < 2; side++) {
        int positions = canvas->tiled_layers[overlap->layers[side]].positions;
        Rim *rims = overlap->rims[side] = NEW(pool, Rim, positions);
        if (!rims)
            return false;
        for (int position = 0; position < positions; position++)
            rims[position].ahead = &rims[(position + AHEAD) % positions];
    }
    const Mask *board = &layers_last(canvas->layers)->walls;
    for (Scan scan = scan_annulus(board, canvas->center, overlap_annulus(canvas, first, second));
         scan_next(&scan);)
        if (!PUSH(pool, overlap->pixels, (RowRun){scan.y, scan.run}))
            return false;
    size_t blocks = (size_t)block_columns(canvas) * board->height / BLOCK_SIDE;
    return (overlap->blocks = NEW(pool, uint32_t, blocks)) && number_blocks(pool, canvas, overlap);
}

#define ZEROED(pool, list, size)                                                                   \
    (RESERVE(pool, list, (size) + 1) && memset((list).items, 0, (size) * sizeof *(list).items))

bool tracer_begin(Tracer *tracer) {
    tracer->numbered = 0;
    return ZEROED(tracer->pieces->pool, tracer->numbers, tracer->pieces->runs.count);
}

static bool add_pixels(Tracer *tracer, const Overlap *overlap, int y, Run run, uint32_t node) {
    uint32_t *number = &tracer->numbers.items[node / 2];
    if (*number == 0)
        *number = ++tracer->numbered;
    node = 2 * (*number - 1) + node % 2;
    const uint32_t *blocks =
        overlap->blocks + (size_t)(y / BLOCK_SIDE) * block_columns(tracer->pieces->canvas);
    for (int x = run.from / BLOCK_SIDE * BLOCK_SIDE; x < run.to; x += BLOCK_SIDE) {
        uint32_t *first = &tracer->firsts.items[blocks[x / BLOCK_SIDE]], at = *first;
        while (at != 0 && tracer->scraps.items[at - 1].node != node)
            at = tracer->scraps.items[at - 1].next;
        if (at == 0) {
            if (!PUSH(tracer->pieces->pool, tracer->scraps, (Scrap){.node = node, .next = *first}))
                return false;
            at = *first = (uint32_t)tracer->scraps.count;
        }
        uint64_t row = (1U << MIN(run.to - x, BLOCK_SIDE)) - (1U << MAX(run.from - x, 0));
        tracer->scraps.items[at - 1].bits |= row << y % BLOCK_SIDE * BLOCK_SIDE;
    }
    return true;
}

/* Adds the walls of the row `down` below, grown sideways by `spread`. No ring comes near an end, so
 * what lies in an overlap is wholly on one side of it. */
static bool add_row(Tracer *tracer, const Overlap *overlap, RowRun row, int down, int spread) {
    const Pieces *pieces = tracer->pieces;
    int y = row.y + down;
    if (y < 0 || y >= pieces->canvas->rows * TILE_SIDE)
        return true;
    for (uint32_t i = pieces->begins[y]; i < pieces->begins[y + 1]; i++) {
        WallRun wall = pieces->runs.items[i];
        Run run = {MAX(wall.run.from - spread, row.run.from),
                   MIN(wall.run.to + spread, row.run.to)};
        if (run.from >= run.to)
            continue;
        uint32_t crossings = down != 0 && pieces_crossings(pieces, run.from, MIN(y, row.y));
        if (!add_pixels(tracer, overlap, row.y, run, wall.node ^ crossings))
            return false;
    }
    return true;
}

static bool gather_stretches(Tracer *tracer, const Overlap *overlap) {
    Pool *pool = tracer->pieces->pool;
    tracer->stretches.count = 0;
    if (!ZEROED(pool, tracer->latest, 2 * (size_t)tracer->numbered) ||
        !RESERVE(pool, tracer->stretches, tracer->scraps.count))
        return false;
    Stretch *stretches = tracer->stretches.items;
    for (uint32_t block = 0; block < overlap->block_count; block++)
        for (uint32_t at = tracer->firsts.items[block]; at != 0;) {
            Scrap *scrap = &tracer->scraps.items[at - 1];
            uint32_t *latest = &tracer->latest.items[scrap->node];
            if (*latest == 0 || stretches[*latest - 1].to + WIDEST_GAP < block) {
                stretches[tracer->stretches.count] = (Stretch){scrap->node, .from = block};
                *latest = (uint32_t)++tracer->stretches.count;
            }
            stretches[scrap->stretch = *latest - 1].to = block + 1;
            at = scrap->next;
        }
    return true;
}

static bool gather_words(Tracer *tracer, const Overlap *overlap) {
    Stretch *stretches = tracer->stretches.items;
    uint32_t words = 0;
    for (size_t i = 0; i < tracer->stretches.count; i++) {
        stretches[i].first_word = words;
        words += stretches[i].to - stretches[i].from;
    }
    tracer->words.count = 0;
    if (!ZEROED(tracer->pieces->pool, tracer->words, words))
        return false;
    tracer->words.count = words;
    for (uint32_t block = 0; block < overlap->block_count; block++)
        for (uint32_t at = tracer->firsts.items[block]; at != 0;) {
            const Scrap *scrap = &tracer->scraps.items[at - 1];
            const Stretch *stretch = &stretches[scrap->stretch];
            tracer->words.items[stretch->first_word + block - stretch->from] = scrap->bits;
            at = scrap->next;
        }
    return true;
}

bool tracer_trace(Tracer *tracer, const Overlap *overlap, int side, Rim *rim) {
    tracer->scraps.count = 0;
    bool ok = ZEROED(tracer->pieces->pool, tracer->firsts, overlap->block_count);
    for (size_t i = 0; ok && i < overlap->pixels.count; i++)
        for (int down = -side; ok && down <= side; down++)
            ok = add_row(tracer, overlap, overlap->pixels.items[i], down, side);
    ok = ok && gather_stretches(tracer, overlap) && gather_words(tracer, overlap);
    *rim = (Rim){(uint32_t)tracer->stretches.count, (uint32_t)tracer->words.count,
                 tracer->stretches.items, tracer->words.items, rim->ahead};
    return ok;
}

static const uint64_t *word_at(const Rim *rim, const Stretch *stretch, uint32_t block) {
    uint32_t word = stretch->first_word + block - stretch->from;
    __builtin_prefetch(rim->ahead->words + MIN(word, rim->ahead->word_count));
    return rim->words + word;
}

/* Walls that touch at all nearly always do so in the middle, and trying just there first makes for
 * branches that the processor can foresee. */
static bool stretches_meet(const Rim *a, const Stretch *in_a, const Rim *b, const Stretch *in_b) {
    int from = (int)MAX(in_a->from, in_b->from), to = (int)MIN(in_a->to, in_b->to),
        middle = (from + to) / 2;
    const uint64_t *of_a = word_at(a, in_a, middle), *of_b = word_at(b, in_b, middle);
    if (to - from > 2 && (of_a[-1] & of_b[-1]) | (of_a[0] & of_b[0]) | (of_a[1] & of_b[1]))
        return true;
    for (int i = from - middle; i < to - middle; i++)
        if (of_a[i] & of_b[i])
            return true;
    return false;
}

bool rims_join(const Rim *a, const Rim *b, const uint32_t *bases, uint32_t *parents, Touch **kept) {
    const Rim *rims[2] = {a, b};
    uint32_t next[2] = {0, 0};
    __builtin_prefetch(a->ahead->ahead->stretches);
    __builtin_prefetch(b->ahead->ahead->stretches);
    /* Whichever stretch begins first is tried against those of the other rim that begin in it. */
    while (next[0] < a->count && next[1] < b->count) {
        int side = b->stretches[next[1]].from < a->stretches[next[0]].from;
        const Stretch *first = &rims[side]->stretches[next[side]++];
        const Rim *rim = rims[!side];
        for (uint32_t i = next[!side]; i < rim->count && rim->stretches[i].from < first->to; i++) {
            if (!stretches_meet(rims[side], first, rim, &rim->stretches[i]))
                continue;
            Touch touch = {bases[side] + first->node, bases[!side] + rim->stretches[i].node};
            Joint joint = parity_join(parents, touch.a, touch.b);
            if (*kept && joint != EVEN_LOOP)
                *(*kept)++ = touch;
            if (joint == ODD_LOOP)
                return false;
        }
    }
    return true;
}
