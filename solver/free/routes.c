#include "solver/free/routes.h"

#include <string.h>

bool route_finder_init(Pool *pool, Job *job, const StateSpace *space,
                       const Connections *connections, RouteFinder *finder) {
    const Maze *maze = connections->maze;
    size_t count = connections->list.count;
    *finder = (RouteFinder){pool, job, space, .windows = NEW(pool, ArcSet, count)};
    bool *all = NEW(pool, bool, count);
    if (!finder->windows || !all ||
        !walk_graph_build(pool, space->puzzle, connections, (WalkLimits){0}, &finder->graph))
        return false;
    for (int seam = 0; seam + 1 < maze->layer_count; seam++)
        for (int offset = 0; offset < maze->seams[seam].offsets; offset++) {
            OpenConnections open = connections_at(connections, seam, offset);
            for (size_t i = 0; i < open.count; i++) {
                ArcSet *window = &finder->windows[open.items[i]];
                if (window->count > 0 && window->items[window->count - 1].to == offset)
                    window->items[window->count - 1].to++;
                else if (!PUSH(pool, *window, (Arc){offset, offset + 1}))
                    return false;
            }
        }
    memset(all, true, count);
    Reach reach;
    Graph backwards;
    if (!reach_init(pool, finder->graph.node_count, &reach) ||
        !walk_graph_for_core(pool, &finder->graph, true, all, &backwards))
        return false;
    reach_search(&reach, &backwards, GOAL_NODE, NO_NODE);
    finder->leads_on = reach.reached;
    return true;
}

typedef struct {
    const RouteFinder *finder;
    const Connections *connections;
    Stances stances;
    ArcSet *offsets; /* the stances' own */
    RouteVisitor *visit;
    void *user;

    bool *open;            /* by connection */
    LIST(uint32_t) chosen; /* those that are, ascending */
    Intern tried; /* `chosen`, and then the last to be added; or nothing more, for a route */
    bool is_ended;
} Grower;

static bool spread(Pool *pool, const Grower *grower, Reach *reach) {
    const WalkGraph *graph = &grower->finder->graph;
    Graph core;
    bool ok = reach_init(pool, graph->node_count, reach) &&
              walk_graph_for_core(pool, graph, false, grower->open, &core);
    if (ok)
        reach_search(reach, &core, graph->start, GOAL_NODE);
    return ok;
}

/* `*is_new` is false if this set was met before with the same `last`. */
static bool note_tried(Grower *grower, uint32_t last, bool *is_new) {
    size_t known = intern_count(&grower->tried);
    grower->chosen.count = 0;
    bool ok = true;
    for (uint32_t i = 0; ok && i < grower->connections->list.count; i++)
        ok = !grower->open[i] || PUSH(grower->tried.pool, grower->chosen, i);
    ok = ok && PUSH(grower->tried.pool, grower->chosen, last) &&
         intern_add(&grower->tried, grower->chosen.items, grower->chosen.count-- * sizeof last) !=
             INTERN_NONE;
    *is_new = intern_count(&grower->tried) > known;
    grower->is_ended |= known >= MOST_ROUTE_TRIES;
    return ok;
}

static bool offer_route(Pool *pool, Grower *grower, const Reach *reach, const Example *example) {
    bool is_route;
    if (!note_tried(grower, NO_NODE, &is_route))
        return false;
    for (size_t i = 0; is_route && i < grower->chosen.count; i++) {
        uint32_t connection = grower->chosen.items[i];
        Reach without;
        if (grower->connections->list.items[connection].seam == NO_SEAM)
            continue;
        grower->open[connection] = false;
        if (!spread(pool, grower, &without))
            return false;
        is_route = !without.reached[GOAL_NODE];
        grower->open[connection] = true;
    }
    FreeRoute route = {grower->offsets, .example = example};
    return !is_route || (walk_graph_follow(pool, &grower->finder->graph, grower->open, reach,
                                           reach_place(reach, GOAL_NODE), &route.walk) &&
                         grower->visit(grower->user, &route, &grower->is_ended));
}

static bool grow(Pool *pool, Grower *grower, const bool *reached_before);

static bool grow_by(Pool *pool, Grower *grower, uint32_t connection, const bool *reached) {
    int seam = grower->connections->list.items[connection].seam;
    Circle circle = {.pool = pool};
    ArcSet before = grower->offsets[seam];
    grower->offsets[seam] = arcs_common(&circle, before, grower->finder->windows[connection]);
    grower->open[connection] = true;
    bool is_new = false;
    bool ok = !circle.failed &&
              (grower->offsets[seam].count == 0 || note_tried(grower, connection, &is_new)) &&
              (!is_new || grow(pool, grower, reached));
    grower->open[connection] = false;
    grower->offsets[seam] = before;
    return ok;
}

static bool grow(Pool *pool, Grower *grower, const bool *reached_before) {
    const RouteFinder *finder = grower->finder;
    const WalkEdges *edges = &finder->graph.forwards;
    SCOPED Pool scratch = pool_scratch(pool);
    Example example;
    Reach reach;
    if (!stances_example(&scratch, grower->connections->maze, finder->space, grower->stances,
                         &example) ||
        !(job_advance(finder->job, 0) || job_end(finder->job, pool->error)))
        return false;
    if (!example.found)
        return true;
    if (!spread(&scratch, grower, &reach))
        return false;
    if (reach.reached[GOAL_NODE])
        return offer_route(&scratch, grower, &reach, &example);
    for (const uint32_t *node = reach.nodes; node < reach.nodes + reach.count; node++) {
        if (reached_before && reached_before[*node])
            continue;
        for (uint32_t i = edges->begins[*node]; i < edges->begins[*node + 1] && !grower->is_ended;
             i++) {
            WalkEdge edge = edges->edges[i];
            if (!reach.reached[edge.to] && finder->leads_on[edge.to] &&
                !grow_by(&scratch, grower, edge.connection, reach.reached))
                return false;
        }
    }
    return true;
}

bool routes_visit(const RouteFinder *finder, StateSet states, bool is_rounded, RouteVisitor *visit,
                  void *user, bool *is_whole) {
    const Connections *connections = finder->graph.connections;
    SCOPED Pool scratch = pool_scratch(finder->pool);
    ArcSet *offsets = offsets_all(&scratch, connections->maze);
    Grower grower = {finder,
                     connections,
                     {offsets, states, is_rounded},
                     offsets,
                     visit,
                     user,
                     NEW(&scratch, bool, connections->list.count),
                     .tried.pool = &scratch};
    if (!offsets || !grower.open)
        return false;
    for (size_t i = 0; i < connections->list.count; i++)
        grower.open[i] = connections->list.items[i].seam == NO_SEAM;
    job_begin(finder->job, "routes", 1);
    bool ok = grow(&scratch, &grower, NULL);
    *is_whole = !grower.is_ended;
    return ok;
}

const ArcSet *offsets_copy(Pool *pool, const Maze *maze, const ArcSet *offsets) {
    ArcSet *copy = NEW(pool, ArcSet, maze->layer_count);
    for (int seam = 0; copy && seam + 1 < maze->layer_count; seam++)
        if (!APPEND(pool, copy[seam], offsets[seam]))
            return NULL;
    return copy;
}
