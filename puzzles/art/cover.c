/* Thickening must follow hiding: the walker keeps clear of what is left of a wall, and not of the
 * rest. So what is left is worked out for each way in which the rings can stand to each other. */
#include "puzzles/art/cover.h"

#include "puzzles/art/edges.h"
#include "puzzles/art/overhang.h"
#include "support/intern.h"

#include <string.h>

/* For one underlay: the pixels that are looked at, and the bytes of its masks. */
#define MOST_LOOKS 1e9
#define MOST_BYTES ((size_t)512 << 20)

/* The steps of two pixel grids add up along a tab's sides, and would narrow the way over it. So it
 * hides this many pixels more on each side. */
#define PLAY 0.35

bool cover_is_above(const Puzzle *puzzle, int ring, int lower) {
    return puzzle->rings[ring].sprite.path &&
           (lower == BOARD || puzzle->rings[ring].z > puzzle->rings[lower].z);
}

static bool is_drawn_before(const Puzzle *puzzle, int ring, int other) {
    return puzzle->rings[ring].z == puzzle->rings[other].z
               ? ring < other
               : puzzle->rings[ring].z < puzzle->rings[other].z;
}

int cover_next_above(const Puzzle *puzzle, int ring) {
    int next = BOARD;
    for (int other = 0; other < puzzle->ring_count; other++)
        if ((ring == BOARD || is_drawn_before(puzzle, ring, other)) &&
            (next == BOARD || is_drawn_before(puzzle, other, next)))
            next = other;
    return next;
}

/* A quick test, which rules out round rings that only meet. */
static bool may_cover(const Sheets *sheets, int ring, int lower) {
    bool overhangs = ring_has_tabs(sheets, ring) || ring_is_shaped(sheets, ring);
    if (lower == BOARD)
        return overhangs;
    return annuli_meet(ring_extent(sheets, ring), ring_extent(sheets, lower)) &&
           (overhangs || ring_has_tabs(sheets, lower) || bodies_overlap(sheets, ring, lower));
}

static bool has_opaque_wall(const Sheet *sheet, Annulus annulus) {
    for (Scan scan = scan_annulus(&sheet->walls, sheet->center, annulus);
         scan_next_of(&scan, true);)
        if (!sheet->opaque.words || mask_find(&sheet->opaque, scan.y, scan.run, true) < scan.run.to)
            return true;
    return false;
}

bool cover_is_possible(const Puzzle *puzzle, const Sheets *sheets, int ring, int neighbor) {
    if (!puzzle->rings[ring].sprite.path || !may_cover(sheets, ring, neighbor))
        return false;
    Error error;
    SCOPED Pool scratch = {.error = &error};
    Layer cover;
    /* Short of memory, yes is the safe answer. */
    bool possible = true;
    if (overhang_cover(&scratch, puzzle, sheets, ring, neighbor, &cover)) {
        Annulus under = ring_extent(sheets, neighbor);
        under = (Annulus){MAX(under.inner, cover.reach.inner), MIN(under.outer, cover.reach.outer)};
        possible =
            !annulus_is_empty(under) && has_opaque_wall(sheet_of_ring(sheets, neighbor), under);
    }
    return possible;
}

/* A tab covers few of these, and the walls in the others need not be looked at. */
enum { SECTORS = 256 };

typedef struct {
    Layer layer;            /* its walls are the pixels that hide */
    bool may_hide[SECTORS]; /* what is turned to within a sector of this one */
} Cover;

/* Walls that may be hidden, sector by sector. */
typedef struct {
    Cells cells;
    size_t starts[SECTORS + 1];
} Exposed;

typedef struct {
    Pool *pool, *scratch;
    const Puzzle *puzzle;
    Layer *host;
    Layers *layers;
    LIST(Cover) covers;
} Splitter;

static Annulus swept(const Cover *cover) {
    return annulus_widened(cover->layer.reach, 1);
}

static int sector_of(Point center, Cell cell) {
    return (int)(angle_of(center, cell_center(cell)) * SECTORS) % SECTORS;
}

/* One pixel of a run in each sector is enough. Near the centre a pixel is wider than a sector. */
static void mark_sectors(Cover *cover, Annulus walls) {
    const Layer *layer = &cover->layer;
    double narrowest = MAX(layer->reach.inner - 1, 0.25) * FULL_TURN / SECTORS;
    int spread = 1 + (int)ceil(1 / narrowest), step = MAX((int)narrowest, 1);
    bool is_held[SECTORS] = {0};
    for (Scan scan = scan_annulus(&layer->walls, layer->center, annulus_widened(walls, 2));
         scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to + step - 1; x += step)
            is_held[sector_of(layer->center, (Cell){MIN(x, scan.run.to - 1), scan.y})] = true;
    for (int sector = 0; sector < SECTORS; sector++)
        for (int by = -spread; is_held[sector] && by <= spread; by++)
            cover->may_hide[wrap(sector + by, SECTORS)] = true;
}

/* The frame of the outermost layer is no part of the board, and nothing hides it. */
static bool is_frame(const Splitter *splitter, int x, int y) {
    return isinf(splitter->host->band.outer) &&
           (x < LAYER_MARGIN || x >= LAYER_MARGIN + splitter->layers->width || y < LAYER_MARGIN ||
            y >= LAYER_MARGIN + splitter->layers->height);
}

static bool take_walls(const Splitter *splitter, Annulus annulus, Cells *cells) {
    Layer *host = splitter->host;
    for (Scan scan = scan_annulus(&host->walls, host->center, annulus); scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (!is_frame(splitter, x, scan.y)) {
                if (!PUSH(splitter->scratch, *cells, (Cell){x, scan.y}))
                    return false;
                mask_clear(&host->walls, x, scan.y);
            }
    return true;
}

static bool sort_by_sector(Pool *pool, Point center, Exposed *exposed) {
    Cells cells = exposed->cells;
    uint8_t *sectors = NEW(pool, uint8_t, cells.count);
    if (!sectors || !(exposed->cells.items = NEW(pool, Cell, cells.count)))
        return false;
    for (size_t i = 0; i < cells.count; i++)
        exposed->starts[sectors[i] = (uint8_t)sector_of(center, cells.items[i])]++;
    for (int sector = 1; sector <= SECTORS; sector++)
        exposed->starts[sector] += exposed->starts[sector - 1];
    for (size_t i = cells.count; i-- > 0;)
        exposed->cells.items[--exposed->starts[sectors[i]]] = cells.items[i];
    pool_drop(pool, cells.items);
    return true;
}

/* Sets a bit for each of the cells that a cover hides when it stands at `turn` against them. */
static void hide_at(const Layer *host, const Cover *cover, double turn, const Exposed *exposed,
                    uint8_t *restrict hidden) {
    Point right = turned((Point){1, 0}, ORIGIN, -turn, ORIGIN), center = cover->layer.center;
    for (int sector = 0; sector < SECTORS; sector++) {
        if (!cover->may_hide[wrap(sector - llround(turn * SECTORS), SECTORS)])
            continue;
        for (size_t i = exposed->starts[sector]; i < exposed->starts[sector + 1]; i++) {
            Point from = cell_center(exposed->cells.items[i]);
            double x = from.x - host->center.x, y = from.y - host->center.y;
            Point to = {center.x + x * right.x - y * right.y, center.y + x * right.y + y * right.x};
            hidden[i / 8] |= mask_sample(&cover->layer.walls, to) << i % 8;
        }
    }
}

static void hide(const Splitter *splitter, const Cover *cover, int offset, const Exposed *exposed,
                 uint8_t *hidden) {
    const Puzzle *puzzle = splitter->puzzle;
    const Layer *host = splitter->host;
    double turn = layer_turn(puzzle, &cover->layer, 0) - layer_turn(puzzle, host, 0) +
                  (double)offset / ring_offsets(puzzle, host->ring, cover->layer.ring);
    double play = PLAY / (FULL_TURN * MAX(cover->layer.reach.outer, 1));
    hide_at(host, cover, turn - play, exposed, hidden);
    hide_at(host, cover, turn + play, exposed, hidden);
}

static void show(Cells cells, const uint8_t *hidden, Point from, Layer *layer) {
    int dx = (int)lround(layer->center.x - from.x), dy = (int)lround(layer->center.y - from.y);
    for (size_t i = 0; i < cells.count; i++)
        if (!(hidden[i / 8] >> i % 8 & 1))
            mask_set(&layer->walls, cells.items[i].x + dx, cells.items[i].y + dy);
}

static bool refuse_size(const Splitter *splitter, const Underlay *underlay) {
    const Ring *ring = &splitter->puzzle->rings[underlay->covers.items[0]];
    int lower = splitter->host->ring;
    return FAIL(splitter->pool->error, RINGPROOF_OVER_LIMIT, ring->source,
                "%s can hide the walls of %s in too many ways for art of this size; give fewer "
                "`positions`, or `radii` that leave out the part that overlaps",
                ring->label, ring_label(splitter->puzzle->rings, lower));
}

/* Numbers the distinct sets of hidden cells. */
static bool find_variants(const Splitter *splitter, const Exposed *exposed, Underlay *underlay,
                          Intern *sets) {
    Cells cells = exposed->cells;
    double ways = 1;
    for (size_t i = 0; i < underlay->covers.count; i++)
        ways *= ring_offsets(splitter->puzzle, splitter->host->ring, underlay->covers.items[i]);
    if (ways * (double)MAX(cells.count, 1000) > MOST_LOOKS)
        return refuse_size(splitter, underlay);
    size_t bytes = cells.count / 8 + 1;
    uint8_t *hidden = NEW(splitter->scratch, uint8_t, bytes);
    if (!hidden || !RESERVE(splitter->pool, underlay->variant_at, (size_t)ways))
        return false;
    for (int way = 0; way < (int)ways; way++) {
        memset(hidden, 0, bytes);
        const Cover *cover = splitter->covers.items;
        for (int i = 0, rest = way; i < (int)underlay->covers.count; i++) {
            while (cover->layer.ring != underlay->covers.items[i])
                cover++;
            int offsets = ring_offsets(splitter->puzzle, splitter->host->ring, cover->layer.ring);
            hide(splitter, cover, rest % offsets, exposed, hidden);
            rest /= offsets;
        }
        uint32_t variant = intern_add(sets, hidden, bytes);
        if (variant == INTERN_NONE)
            return false;
        underlay->variant_at.items[underlay->variant_at.count++] = variant;
    }
    return true;
}

static bool draw_variants(const Splitter *splitter, Annulus annulus, Cells cells,
                          const Intern *sets, Underlay *underlay) {
    Pool *pool = splitter->pool;
    const Layer *host = splitter->host;
    double radius = clearance_radius(splitter->puzzle->clearance);
    for (uint32_t i = 0; i < intern_count(sets); i++) {
        Layer variant;
        if (!layer_new(pool, host->ring, host->center, annulus, radius + 1, &variant))
            return false;
        uint64_t words = (uint64_t)variant.walls.height * variant.walls.stride;
        if (intern_count(sets) * words * 8 > MOST_BYTES)
            return refuse_size(splitter, underlay);
        show(cells, intern_key(sets, i), host->center, &variant);
        if (!layer_thicken(pool, &variant, splitter->puzzle->clearance, 1))
            return false;
        layer_finish(&variant);
        underlay->reach = annulus_spanning(underlay->reach, variant.reach);
        if (!PUSH(pool, underlay->variants, variant))
            return false;
    }
    return true;
}

/* The same covers sweep the whole of the annulus. */
static bool split_annulus(const Splitter *splitter, Annulus annulus) {
    Underlay underlay = {.ring = splitter->host->ring, .reach = EMPTY_ANNULUS};
    for (size_t i = 0; i < splitter->covers.count; i++) {
        const Cover *cover = &splitter->covers.items[i];
        if (swept(cover).inner <= annulus.inner && annulus.outer <= swept(cover).outer &&
            !PUSH(splitter->pool, underlay.covers, cover->layer.ring))
            return false;
    }
    Exposed exposed = {0};
    if (underlay.covers.count > 0 && !take_walls(splitter, annulus, &exposed.cells))
        return false;
    if (exposed.cells.count == 0)
        return true;
    Intern sets = {.pool = splitter->scratch};
    if (!sort_by_sector(splitter->scratch, splitter->host->center, &exposed) ||
        !find_variants(splitter, &exposed, &underlay, &sets))
        return false;
    Cells cells = exposed.cells;
    if (intern_count(&sets) == 1) {
        show(cells, intern_key(&sets, 0), splitter->host->center, splitter->host);
        return true;
    }
    return draw_variants(splitter, annulus, cells, &sets, &underlay) &&
           PUSH(splitter->pool, splitter->layers->underlays, underlay);
}

/* The next radius at which a cover's sweep begins or ends. */
static double next_boundary(const Splitter *splitter, double after) {
    double next = INFINITY;
    for (size_t i = 0; i < splitter->covers.count; i++)
        for (int facing = INWARDS; facing <= OUTWARDS; facing += 2) {
            double end = band_end(swept(&splitter->covers.items[i]), facing);
            next = end > after ? MIN(next, end) : next;
        }
    return next;
}

static bool split(Splitter *splitter, const Sheets *sheets) {
    const Puzzle *puzzle = splitter->puzzle;
    int lower = splitter->host->ring;
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        if (!cover_is_above(puzzle, ring, lower) || !may_cover(sheets, ring, lower) ||
            (lower == BOARD && !sheets->board.picture.pixels))
            continue;
        Cover cover = {0};
        if (!overhang_cover(splitter->scratch, puzzle, sheets, ring, lower, &cover.layer))
            return false;
        if (annulus_is_empty(cover.layer.reach))
            continue;
        mark_sectors(&cover, mask_extent(&splitter->host->walls, splitter->host->center));
        if (!PUSH(splitter->scratch, splitter->covers, cover))
            return false;
    }
    /* No wall may leak where it passes from one mask to another. */
    if (splitter->covers.count > 0)
        mask_close_corners(&splitter->host->walls);
    Annulus annulus = {.inner = next_boundary(splitter, -INFINITY)};
    for (; isfinite(annulus.outer = next_boundary(splitter, annulus.inner));
         annulus.inner = annulus.outer)
        if (!split_annulus(splitter, annulus))
            return false;
    return true;
}

bool cover_split(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, Layer *layer,
                 Layers *layers) {
    SCOPED Pool scratch = pool_scratch(pool);
    return split(&(Splitter){pool, &scratch, puzzle, layer, .layers = layers}, sheets);
}

/* Whether a sprite has something to stand on at this point of the board, as drawn. */
static bool carries(const Sheets *sheets, int ring, Point point) {
    const Sheet *sprite = &sheets->sprites[ring];
    double radius = distance(sheets->board.center, point);
    Annulus span = sprite->outline.is_shaped
                       ? outline_at(&sprite->outline, angle_of(sheets->board.center, point))
                       : sheets->bands[ring];
    if (radius >= span.inner && radius < span.outer)
        return true;
    point = turned(point, sheets->board.center, 0, sprite->center);
    int x = (int)floor(point.x), y = (int)floor(point.y);
    return annuli_meet(ring_extent(sheets, ring), (Annulus){radius, radius}) &&
           mask_has(&sprite->opaque, x, y);
}

int cover_layer_at(const Puzzle *puzzle, const Sheets *sheets, const Layers *layers, Point point) {
    int found = layers_at(layers, distance(sheets->board.center, point));
    const Layer *list = layers->list.items;
    if (ring_is_shaped(sheets, list[found].ring) && !carries(sheets, list[found].ring, point))
        found = (int)layers->list.count - 1;
    for (int i = 0; i < (int)layers->list.count; i++)
        if (list[i].ring != BOARD && cover_is_above(puzzle, list[i].ring, list[found].ring) &&
            carries(sheets, list[i].ring, point))
            found = i;
    return found;
}
