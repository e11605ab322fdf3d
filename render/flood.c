#include "render/flood.h"

enum { SIDES = 4, SMOOTHING_PASSES = 32, POINT_SPACING = 2 };

/* A step costs the inverse square of its distance from the walls, which is at most 1. */
#define SHUNNED_COST 100.0
/* Farther from the walls than this part of the picture, a short path matters more. */
#define ELBOW_ROOM (1 / 40.0)

/* The sides, and then the corners. */
static const Cell AROUND[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static Cell beside(Cell cell, size_t way) {
    return (Cell){cell.x + AROUND[way].x, cell.y + AROUND[way].y};
}

static double squared(Cell a, Cell b) {
    return (double)(a.x - b.x) * (a.x - b.x) + (double)(a.y - b.y) * (a.y - b.y);
}

static Ground ground_at(const Terrain *terrain, Cell cell) {
    bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < terrain->width && cell.y < terrain->height;
    return inside ? terrain->ground(terrain->user, cell) : GROUND_BEYOND;
}

static bool step_on(Pool *pool, Terrain *terrain, Cell cell, uint32_t steps) {
    Ground ground = ground_at(terrain, cell);
    if (ground < GROUND_FLOOR)
        return true;
    uint32_t *number = &terrain->plot_of[(size_t)cell.y * terrain->width + cell.x];
    if (*number != 0)
        return true;
    Plot plot = {.cell = cell, .steps = steps, .shunned = ground == GROUND_SHUNNED};
    if (!PUSH(pool, terrain->plots, plot))
        return false;
    *number = (uint32_t)terrain->plots.count;
    return true;
}

/* No step is counted as less than `least`. */
static bool spread(Pool *pool, Terrain *terrain, uint32_t least) {
    bool ok = true;
    for (size_t i = 0; ok && i < terrain->plots.count; i++) {
        Plot plot = terrain->plots.items[i];
        for (size_t way = 0; ok && way < SIDES; way++)
            ok = step_on(pool, terrain, beside(plot.cell, way), MAX(plot.steps, least) + 1);
    }
    return ok;
}

bool terrain_explore(Pool *pool, Terrain *terrain, Cells seeds) {
    terrain->plot_of = NEW(pool, uint32_t, (size_t)terrain->width * terrain->height);
    bool ok = terrain->plot_of != NULL;
    for (size_t i = 0; ok && i < seeds.count; i++)
        ok = step_on(pool, terrain, seeds.items[i], 0);
    return ok && spread(pool, terrain, 0);
}

uint32_t terrain_steps(const Terrain *terrain) {
    return terrain->plots.count ? terrain->plots.items[terrain->plots.count - 1].steps : 0;
}

bool terrain_explore_on(Pool *pool, Terrain *terrain) {
    return spread(pool, terrain, terrain_steps(terrain));
}

/* Each plot hands its nearest edge on to its neighbours, from the edges inwards. */
static void find_edges(Terrain *terrain, uint32_t *queue) {
    Plot *plots = terrain->plots.items;
    size_t queued = 0;
    for (uint32_t i = 0; i < terrain->plots.count; i++)
        for (size_t way = 0; way < SIDES && !plots[i].has_edge; way++) {
            plots[i].edge = beside(plots[i].cell, way);
            plots[i].has_edge = !terrain_plot(terrain, plots[i].edge);
            if (plots[i].has_edge)
                queue[queued++] = i;
        }
    for (size_t i = 0; i < queued; i++)
        for (size_t way = 0; way < SIDES; way++) {
            const Plot *plot = &plots[queue[i]];
            Plot *next = terrain_plot(terrain, beside(plot->cell, way));
            if (!next || (next->has_edge &&
                          squared(next->cell, next->edge) <= squared(next->cell, plot->edge)))
                continue;
            if (!next->has_edge)
                queue[queued++] = (uint32_t)(next - plots);
            next->edge = plot->edge;
            next->has_edge = true;
        }
}

typedef struct {
    double cost;
    uint32_t plot;
} Lead;

/* Dijkstra's search, from the ends back to a seed. */
typedef struct {
    LIST(Lead) heap;
    uint32_t *towards; /* by plot: the next on the way to an end, + 1; an end has itself */
} Search;

/* A plot's cost is its own, so the first offer is as good as any but for a diagonal's length. */
static bool offer(Pool *pool, Search *search, Lead lead, uint32_t from) {
    if (!PUSH(pool, search->heap, lead))
        return false;
    search->towards[lead.plot] = from + 1;
    Lead *heap = search->heap.items;
    size_t at = search->heap.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].cost > lead.cost; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = lead;
    return true;
}

static Lead take_cheapest(Search *search) {
    Lead *heap = search->heap.items;
    size_t count = --search->heap.count;
    Lead cheapest = heap[0];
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

static bool offer_neighbours(Pool *pool, const Terrain *terrain, Search *search, Lead lead) {
    double room = ELBOW_ROOM * MAX(terrain->width, terrain->height);
    Cell cell = terrain->plots.items[lead.plot].cell;
    for (size_t way = 0; way < LENGTH(AROUND); way++) {
        const Plot *next = terrain_plot(terrain, beside(cell, way));
        if (!next || search->towards[next - terrain->plots.items])
            continue;
        if (way >= SIDES && !(terrain_plot(terrain, (Cell){next->cell.x, cell.y}) &&
                              terrain_plot(terrain, (Cell){cell.x, next->cell.y})))
            continue;
        double cost = 1 / squared(next->cell, next->edge) + 1 / (room * room);
        cost = cost * (way < SIDES ? 1 : M_SQRT2) + (next->shunned ? SHUNNED_COST : 0);
        Lead further = {lead.cost + cost, (uint32_t)(next - terrain->plots.items)};
        if (!offer(pool, search, further, lead.plot))
            return false;
    }
    return true;
}

static bool follow(Pool *pool, const Terrain *terrain, const Search *search, uint32_t at,
                   Line *line) {
    for (; PUSH(pool, *line, cell_center(terrain->plots.items[at].cell));
         at = search->towards[at] - 1)
        if (search->towards[at] - 1 == at)
            return true;
    return false;
}

/* No point leaves the floor. */
static void smooth(const Terrain *terrain, Line *line) {
    Point *points = line->items;
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++)
        for (size_t i = 1; i + 1 < line->count; i++) {
            Point eased = {(points[i - 1].x + 2 * points[i].x + points[i + 1].x) / 4,
                           (points[i - 1].y + 2 * points[i].y + points[i + 1].y) / 4};
            if (terrain_plot(terrain, cell_under(eased)))
                points[i] = eased;
        }
    size_t kept = 0;
    for (size_t i = 0; i < line->count; i++)
        if (i % POINT_SPACING == 0 || i + 1 == line->count)
            points[kept++] = points[i];
    line->count = kept;
}

bool terrain_path(Pool *pool, Terrain *terrain, Cells ends, Line *line) {
    *line = (Line){0};
    uint32_t *queue = NEW(pool, uint32_t, terrain->plots.count);
    Search search = {.towards = NEW(pool, uint32_t, terrain->plots.count)};
    if (!queue || !search.towards)
        return false;
    find_edges(terrain, queue);
    bool ok = true;
    for (size_t i = 0; ok && i < ends.count; i++) {
        const Plot *end = terrain_plot(terrain, ends.items[i]);
        uint32_t plot = end ? (uint32_t)(end - terrain->plots.items) : 0;
        ok = !end || offer(pool, &search, (Lead){0, plot}, plot);
    }
    while (ok && search.heap.count > 0 && line->count == 0) {
        Lead lead = take_cheapest(&search);
        ok = terrain->plots.items[lead.plot].steps == 0
                 ? follow(pool, terrain, &search, lead.plot, line)
                 : offer_neighbours(pool, terrain, &search, lead);
    }
    smooth(terrain, line);
    return ok;
}
