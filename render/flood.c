#include "render/flood.h"

enum { SIDES = 4, SMOOTHING_PASSES = 32, POINT_SPACING = 2 };

/* A step costs the inverse square of its distance from the walls, which is at most 1. */
#define SHUNNED_COST 100.0
/* Farther from the walls than this part of the picture, a short path matters more. */
#define ELBOW_ROOM (1 / 40.0)

/* The sides, and then the corners. */
static const Cell AROUND[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static Cell beside(Cell cell, size_t side) {
    return (Cell){cell.x + AROUND[side].x, cell.y + AROUND[side].y};
}

static double squared(Cell a, Cell b) {
    return (double)(a.x - b.x) * (a.x - b.x) + (double)(a.y - b.y) * (a.y - b.y);
}

static Ground ground_at(const Flood *flood, Cell cell) {
    bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < flood->width && cell.y < flood->height;
    return inside ? flood->ground(flood->user, cell) : GROUND_BEYOND;
}

static bool step_on(Pool *pool, Flood *flood, Cell cell, uint32_t steps) {
    Ground ground = ground_at(flood, cell);
    if (ground < GROUND_FLOOR)
        return true;
    uint32_t *number = &flood->pixel_of[(size_t)cell.y * flood->width + cell.x];
    if (*number != 0)
        return true;
    FloorPixel pixel = {.cell = cell, .steps = steps, .shunned = ground == GROUND_SHUNNED};
    if (!PUSH(pool, flood->pixels, pixel))
        return false;
    *number = (uint32_t)flood->pixels.count;
    return true;
}

/* No step is counted as less than `least`. */
static bool spread(Pool *pool, Flood *flood, uint32_t least) {
    bool ok = true;
    for (size_t i = 0; ok && i < flood->pixels.count; i++) {
        FloorPixel pixel = flood->pixels.items[i];
        for (size_t side = 0; ok && side < SIDES; side++)
            ok = step_on(pool, flood, beside(pixel.cell, side), MAX(pixel.steps, least) + 1);
    }
    return ok;
}

bool flood_explore(Pool *pool, Flood *flood, Cells seeds) {
    flood->pixel_of = NEW(pool, uint32_t, (size_t)flood->width * flood->height);
    bool ok = flood->pixel_of != NULL;
    for (size_t i = 0; ok && i < seeds.count; i++)
        ok = step_on(pool, flood, seeds.items[i], 0);
    return ok && spread(pool, flood, 0);
}

uint32_t flood_steps(const Flood *flood) {
    return flood->pixels.count ? flood->pixels.items[flood->pixels.count - 1].steps : 0;
}

bool flood_explore_on(Pool *pool, Flood *flood) {
    return spread(pool, flood, flood_steps(flood));
}

/* Each pixel hands its nearest edge on to its neighbours, from the edges inwards. */
static void find_edges(Flood *flood, uint32_t *queue) {
    FloorPixel *pixels = flood->pixels.items;
    size_t queued = 0;
    for (uint32_t i = 0; i < flood->pixels.count; i++)
        for (size_t side = 0; side < SIDES && !pixels[i].has_edge; side++) {
            pixels[i].edge = beside(pixels[i].cell, side);
            pixels[i].has_edge = !flood_pixel(flood, pixels[i].edge);
            if (pixels[i].has_edge)
                queue[queued++] = i;
        }
    for (size_t i = 0; i < queued; i++)
        for (size_t side = 0; side < SIDES; side++) {
            const FloorPixel *pixel = &pixels[queue[i]];
            FloorPixel *next = flood_pixel(flood, beside(pixel->cell, side));
            if (!next || (next->has_edge &&
                          squared(next->cell, next->edge) <= squared(next->cell, pixel->edge)))
                continue;
            if (!next->has_edge)
                queue[queued++] = (uint32_t)(next - pixels);
            next->edge = pixel->edge;
            next->has_edge = true;
        }
}

typedef struct {
    double cost;
    uint32_t pixel;
} HeapEntry;

/* Dijkstra's search, from the ends back to a seed. */
typedef struct {
    LIST(HeapEntry) heap;
    uint32_t
        *towards; /* by place in `pixels`: the next on the way to an end, + 1; an end has itself */
} Search;

/* A pixel's cost is its own, so the first offer is as good as any but for a diagonal's length. */
static bool offer(Pool *pool, Search *search, HeapEntry entry, uint32_t from) {
    if (!PUSH(pool, search->heap, entry))
        return false;
    search->towards[entry.pixel] = from + 1;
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

static bool offer_neighbours(Pool *pool, const Flood *flood, Search *search, HeapEntry entry) {
    double room = ELBOW_ROOM * MAX(flood->width, flood->height);
    Cell cell = flood->pixels.items[entry.pixel].cell;
    for (size_t side = 0; side < LENGTH(AROUND); side++) {
        const FloorPixel *next = flood_pixel(flood, beside(cell, side));
        if (!next || search->towards[next - flood->pixels.items])
            continue;
        if (side >= SIDES && !(flood_pixel(flood, (Cell){next->cell.x, cell.y}) &&
                               flood_pixel(flood, (Cell){cell.x, next->cell.y})))
            continue;
        double cost = 1 / squared(next->cell, next->edge) + 1 / (room * room);
        cost = cost * (side < SIDES ? 1 : M_SQRT2) + (next->shunned ? SHUNNED_COST : 0);
        HeapEntry further = {entry.cost + cost, (uint32_t)(next - flood->pixels.items)};
        if (!offer(pool, search, further, entry.pixel))
            return false;
    }
    return true;
}

static bool follow(Pool *pool, const Flood *flood, const Search *search, uint32_t at,
                   Polyline *line) {
    for (; PUSH(pool, *line, cell_center(flood->pixels.items[at].cell));
         at = search->towards[at] - 1)
        if (search->towards[at] - 1 == at)
            return true;
    return false;
}

/* No point leaves the floor. */
static void smooth(const Flood *flood, Polyline *line) {
    Point *points = line->items;
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++)
        for (size_t i = 1; i + 1 < line->count; i++) {
            Point eased = {(points[i - 1].x + 2 * points[i].x + points[i + 1].x) / 4,
                           (points[i - 1].y + 2 * points[i].y + points[i + 1].y) / 4};
            if (flood_pixel(flood, cell_under(eased)))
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
    uint32_t *queue = NEW(pool, uint32_t, flood->pixels.count);
    Search search = {.towards = NEW(pool, uint32_t, flood->pixels.count)};
    if (!queue || !search.towards)
        return false;
    find_edges(flood, queue);
    bool ok = true;
    for (size_t i = 0; ok && i < ends.count; i++) {
        const FloorPixel *end = flood_pixel(flood, ends.items[i]);
        uint32_t pixel = end ? (uint32_t)(end - flood->pixels.items) : 0;
        ok = !end || offer(pool, &search, (HeapEntry){0, pixel}, pixel);
    }
    while (ok && search.heap.count > 0 && line->count == 0) {
        HeapEntry entry = take_cheapest(&search);
        ok = flood->pixels.items[entry.pixel].steps == 0
                 ? follow(pool, flood, &search, entry.pixel, line)
                 : offer_neighbours(pool, flood, &search, entry);
    }
    smooth(flood, line);
    return ok;
}
