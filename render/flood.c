#include "render/flood.h"

enum { SMOOTHING_PASSES = 32, POINT_SPACING = 2 };
enum { BLOCKS_ACROSS = 640, MOST_SIDE = 8 };

/* Of a block. */
#define FIRST_ROW 0xffULL
#define FIRST_COLUMN 0x0101010101010101ULL

/* A step costs the inverse square of its distance from the walls, and at most a few. */
#define SHUNNED_COST 100.0
/* Farther from the walls than this part of the picture, a short path matters more. */
#define ELBOW_ROOM (1 / 40.0)

enum { RIGHT, DOWN, LEFT, UP, WITHIN };
/* Those ways, and then the corners. */
static const Cell AROUND[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1}, {0, 0},
                              {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static Cell beside(Cell cell, size_t way) {
    return (Cell){cell.x + AROUND[way].x, cell.y + AROUND[way].y};
}

static double squared(Cell a, Cell b) {
    return (double)(a.x - b.x) * (a.x - b.x) + (double)(a.y - b.y) * (a.y - b.y);
}

int flood_side(const Layers *layers) {
    return MIN((MAX(layers->width, layers->height) - 1) / BLOCKS_ACROSS + 1, MOST_SIDE);
}

static bool has_block(const Flood *flood, Cell block) {
    return block.x >= 0 && block.y >= 0 && block.x < flood->columns && block.y < flood->rows;
}

static FloorPiece *numbered(const Flood *flood, uint32_t number) {
    return number ? &flood->pieces.items[number - 1] : NULL;
}

static FloorPiece *first_piece(const Flood *flood, Cell block) {
    return has_block(flood, block)
               ? numbered(flood, flood->piece_of[(size_t)block.y * flood->columns + block.x])
               : NULL;
}

static Cell block_of(const Flood *flood, Cell cell) {
    return (Cell){cell.x / flood->side, cell.y / flood->side};
}

static uint64_t bit_of(const Flood *flood, Cell cell) {
    return mask_holds(flood->floor, cell.x, cell.y)
               ? 1ULL << (cell.y % flood->side * MOST_SIDE + cell.x % flood->side)
               : 0;
}

static Cell cell_of(const Flood *flood, const FloorPiece *piece, int bit) {
    return (Cell){piece->block.x * flood->side + bit % MOST_SIDE,
                  piece->block.y * flood->side + bit / MOST_SIDE};
}

FloorPiece *flood_piece(const Flood *flood, Cell cell) {
    FloorPiece *piece = first_piece(flood, block_of(flood, cell));
    while (piece && !(piece->pixels & bit_of(flood, cell)))
        piece = numbered(flood, piece->other);
    return piece;
}

void flood_mark(const Flood *flood, const FloorPiece *piece, Mask *mask) {
    Cell corner = cell_of(flood, piece, 0);
    for (uint64_t rows = piece->pixels; rows; rows >>= MOST_SIDE) {
        uint64_t *words = mask_row(mask, corner.y++) + corner.x / 64;
        words[0] |= (rows & FIRST_ROW) << corner.x % 64;
        words[1] |= (rows & FIRST_ROW) >> 1 >> (63 - corner.x % 64);
    }
}

static uint64_t read_block(const Flood *flood, const Mask *mask, Cell block) {
    int x = block.x * flood->side, top = block.y * flood->side;
    uint64_t pixels = 0;
    for (int y = MIN(top + flood->side, mask->height); y-- > top;) {
        const uint64_t *words = mask_row(mask, y) + x / 64;
        uint64_t row = words[0] >> x % 64 | words[1] << 1 << (63 - x % 64);
        pixels = pixels << MOST_SIDE | (row & FIRST_ROW);
    }
    return pixels & flood->full;
}

/* The pixels beside these, in the block that lies that way. */
static uint64_t touched(const Flood *flood, uint64_t pixels, size_t way) {
    int last = flood->side - 1;
    switch (way) {
    case RIGHT:
        return pixels >> last & FIRST_COLUMN;
    case DOWN:
        return pixels >> last * MOST_SIDE;
    case LEFT:
        return (pixels & FIRST_COLUMN) << last;
    case UP:
        return (pixels & FIRST_ROW) << last * MOST_SIDE;
    default:
        return ((pixels << 1 & ~FIRST_COLUMN) | (pixels & ~FIRST_COLUMN) >> 1 |
                pixels << MOST_SIDE | pixels >> MOST_SIDE) &
               flood->full & ~pixels;
    }
}

static uint64_t joined_to(const Flood *flood, uint64_t pixels, uint64_t floor) {
    if (floor == flood->full)
        return floor;
    for (uint64_t more = pixels; more; pixels |= more)
        more = touched(flood, pixels, WITHIN) & floor;
    return pixels;
}

/* Adds the pieces of a block that have any of these pixels. */
static bool step_on(Pool *pool, Flood *flood, Cell block, uint64_t pixels, uint32_t steps) {
    if (!has_block(flood, block))
        return true;
    uint32_t *first = &flood->piece_of[(size_t)block.y * flood->columns + block.x];
    uint64_t floor = flood->full;
    for (const FloorPiece *old = numbered(flood, *first); old; old = numbered(flood, old->other))
        floor &= ~old->pixels;
    if (!(pixels & floor))
        return true;
    floor &= read_block(flood, flood->floor, block);
    uint64_t shunned = flood->shunned ? read_block(flood, flood->shunned, block) : 0;
    for (pixels &= floor; pixels;) {
        uint64_t one = pixels & -pixels;
        FloorPiece piece = {joined_to(flood, one, floor & (one & shunned ? shunned : ~shunned)),
                            block, .steps = steps, .other = *first, .shunned = one & shunned};
        if (!PUSH(pool, flood->pieces, piece))
            return false;
        *first = (uint32_t)flood->pieces.count;
        pixels &= ~piece.pixels;
    }
    return true;
}

/* No step is counted as less than `least`. */
static bool spread(Pool *pool, Flood *flood, uint32_t least) {
    bool ok = true;
    for (size_t i = 0; ok && i < flood->pieces.count; i++) {
        FloorPiece piece = flood->pieces.items[i];
        for (size_t way = 0; ok && way <= WITHIN; way++)
            ok = step_on(pool, flood, beside(piece.block, way), touched(flood, piece.pixels, way),
                         MAX(piece.steps, least) + 1);
    }
    return ok;
}

bool flood_explore(Pool *pool, Flood *flood) {
    int side = flood->side;
    flood->columns = (flood->floor->width + side - 1) / side;
    flood->rows = (flood->floor->height + side - 1) / side;
    flood->full =
        (FIRST_ROW >> (MOST_SIDE - side)) * (FIRST_COLUMN >> (MOST_SIDE - side) * MOST_SIDE);
    flood->piece_of = NEW(pool, uint32_t, (size_t)flood->columns * flood->rows);
    bool ok = flood->piece_of != NULL;
    for (size_t i = 0; ok && i < flood->seeds.count; i++) {
        Cell seed = flood->seeds.items[i];
        ok = step_on(pool, flood, block_of(flood, seed), bit_of(flood, seed), 0);
    }
    return ok && spread(pool, flood, 0);
}

uint32_t flood_steps(const Flood *flood) {
    return flood->pieces.count ? flood->pieces.items[flood->pieces.count - 1].steps : 0;
}

bool flood_explore_on(Pool *pool, Flood *flood) {
    return spread(pool, flood, flood_steps(flood));
}

/* Each piece hands its nearest edge on to its neighbours, from the edges inwards. */
static void find_edges(Flood *flood, uint32_t *queue) {
    FloorPiece *pieces = flood->pieces.items;
    size_t queued = 0;
    for (uint32_t i = 0; i < flood->pieces.count; i++) {
        pieces[i].edge = pieces[i].block;
        pieces[i].has_edge = pieces[i].pixels != flood->full;
        for (size_t way = 0; way < WITHIN && !pieces[i].has_edge; way++) {
            pieces[i].edge = beside(pieces[i].block, way);
            pieces[i].has_edge = !first_piece(flood, pieces[i].edge);
        }
        if (pieces[i].has_edge)
            queue[queued++] = i;
    }
    for (size_t i = 0; i < queued; i++)
        for (size_t way = 0; way < WITHIN; way++) {
            const FloorPiece *piece = &pieces[queue[i]];
            FloorPiece *next = first_piece(flood, beside(piece->block, way));
            if (!next || (next->has_edge &&
                          squared(next->block, next->edge) <= squared(next->block, piece->edge)))
                continue;
            if (!next->has_edge)
                queue[queued++] = (uint32_t)(next - pieces);
            next->edge = piece->edge;
            next->has_edge = true;
        }
}

typedef struct {
    double cost;
    uint32_t piece;
} HeapEntry;

/* Dijkstra's search, from the ends back to a seed. */
typedef struct {
    LIST(HeapEntry) heap;
    uint32_t
        *towards; /* by place in `pieces`: the next on the way to an end, + 1; an end has itself */
} Search;

/* A piece's cost is its own, so the first offer is as good as any but for a diagonal's length. */
static bool offer(Pool *pool, Search *search, HeapEntry entry, uint32_t from) {
    if (!PUSH(pool, search->heap, entry))
        return false;
    search->towards[entry.piece] = from + 1;
    HeapEntry *heap = search->heap.items;
    size_t at = search->heap.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].cost > entry.cost; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
    return true;
}

static HeapEntry take_cheapest(Search *search) {
    HeapEntry *heap = search->heap.items;
    size_t count = --search->heap.count;
    HeapEntry cheapest = heap[0];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= heap[count].cost)
            break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return cheapest;
}

static bool is_full(const Flood *flood, Cell block) {
    const FloorPiece *piece = first_piece(flood, block);
    return piece && piece->pixels == flood->full;
}

/* A corner is cut only between four blocks that are all floor. */
static bool leads_to(const Flood *flood, const FloorPiece *from, const FloorPiece *to, size_t way) {
    if (way <= WITHIN)
        return touched(flood, from->pixels, way) & to->pixels;
    return (from->pixels & to->pixels) == flood->full &&
           is_full(flood, (Cell){from->block.x, to->block.y}) &&
           is_full(flood, (Cell){to->block.x, from->block.y});
}

static bool offer_neighbours(Pool *pool, const Flood *flood, Search *search, HeapEntry entry) {
    double room = ELBOW_ROOM * MAX(flood->columns, flood->rows);
    const FloorPiece *piece = &flood->pieces.items[entry.piece];
    for (size_t way = 0; way < LENGTH(AROUND); way++)
        for (const FloorPiece *next = first_piece(flood, beside(piece->block, way)); next;
             next = numbered(flood, next->other)) {
            uint32_t number = (uint32_t)(next - flood->pieces.items);
            if (search->towards[number] || !leads_to(flood, piece, next, way))
                continue;
            double cost = 1 / MAX(squared(next->block, next->edge), 0.5) + 1 / (room * room);
            cost = cost * (way <= WITHIN ? 1 : M_SQRT2) + (next->shunned ? SHUNNED_COST : 0);
            if (!offer(pool, search, (HeapEntry){entry.cost + cost, number}, entry.piece))
                return false;
        }
    return true;
}

/* The first of `cells` that is in the piece, or else its pixel that is nearest to the middle. */
static Point point_in(const Flood *flood, const FloorPiece *piece, Cells cells) {
    for (size_t i = 0; i < cells.count; i++)
        if (flood_piece(flood, cells.items[i]) == piece)
            return cell_center(cells.items[i]);
    Cell middle = cell_of(flood, piece, flood->side / 2 * (MOST_SIDE + 1));
    Cell best = cell_of(flood, piece, __builtin_ctzll(piece->pixels));
    for (uint64_t rest = piece->pixels; rest; rest &= rest - 1) {
        Cell cell = cell_of(flood, piece, __builtin_ctzll(rest));
        best = squared(cell, middle) < squared(best, middle) ? cell : best;
    }
    return cell_center(best);
}

static bool follow(Pool *pool, const Flood *flood, const Search *search, uint32_t at, Cells ends,
                   Polyline *line) {
    const FloorPiece *pieces = flood->pieces.items;
    if (!PUSH(pool, *line, point_in(flood, &pieces[at], flood->seeds)))
        return false;
    for (at = search->towards[at] - 1; search->towards[at] - 1 != at; at = search->towards[at] - 1)
        if (!PUSH(pool, *line, point_in(flood, &pieces[at], (Cells){0})))
            return false;
    return PUSH(pool, *line, point_in(flood, &pieces[at], ends));
}

/* No point leaves the floor. */
static void smooth(const Flood *flood, Polyline *line) {
    Point *points = line->items;
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++)
        for (size_t i = 1; i + 1 < line->count; i++) {
            Point eased = {(points[i - 1].x + 2 * points[i].x + points[i + 1].x) / 4,
                           (points[i - 1].y + 2 * points[i].y + points[i + 1].y) / 4};
            if (flood_piece(flood, cell_under(eased)))
                points[i] = eased;
        }
    size_t kept = 0;
    for (size_t i = 0; i < line->count; i++)
        if (i % POINT_SPACING == 0 || i + 1 == line->count)
            points[kept++] = points[i];
    line->count = kept;
}

bool flood_path(Pool *pool, Flood *flood, Cells ends, Polyline *line) {
    *line = (Polyline){0};
    uint32_t *queue = NEW(pool, uint32_t, flood->pieces.count);
    Search search = {.towards = NEW(pool, uint32_t, flood->pieces.count)};
    if (!queue || !search.towards)
        return false;
    find_edges(flood, queue);
    bool ok = true;
    for (size_t i = 0; ok && i < ends.count; i++) {
        const FloorPiece *end = flood_piece(flood, ends.items[i]);
        uint32_t piece = end ? (uint32_t)(end - flood->pieces.items) : 0;
        ok = !end || search.towards[piece] || offer(pool, &search, (HeapEntry){0, piece}, piece);
    }
    while (ok && search.heap.count > 0 && line->count == 0) {
        HeapEntry entry = take_cheapest(&search);
        ok = flood->pieces.items[entry.piece].steps == 0
                 ? follow(pool, flood, &search, entry.piece, ends, line)
                 : offer_neighbours(pool, flood, &search, entry);
    }
    smooth(flood, line);
    return ok;
}

bool floor_within(Pool *pool, const Mask *mask, bool value, Point center, Annulus annulus,
                  Mask *floor) {
    if (!mask_new(pool, mask->width, mask->height, floor))
        return false;
    for (Scan scan = scan_annulus(mask, center, annulus); scan_next_of(&scan, value);)
        mask_set_run(floor, scan.y, scan.run);
    return true;
}
