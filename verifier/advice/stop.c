#include "verifier/advice/stop.h"

#include "solver/rooms/spending.h"
#include "solver/routes/doorways.h"
#include "verifier/advice/keys.h"

typedef struct {
    Pool *pool, *scratch;
    const Puzzle *puzzle;
    const Maze *maze;
    Doorways doorways; /* only for one state */
    Reach from_start;
    int layer; /* the one nearest to the goal that the way gets into */
    int step;  /* from there to the next; 0 in the goal's own */
} Tracer;

static bool is_entered(const Tracer *tracer, int index) {
    const MazeLayer *layer = &tracer->maze->layers[index];
    for (uint32_t room = 0; room < layer->room_count; room++)
        if (tracer->from_start.reached[layer->first_room + room])
            return true;
    return false;
}

static bool trace(Tracer *tracer, const Graph *graph) {
    const Maze *maze = tracer->maze;
    if (!reach_init(tracer->scratch, maze->graph.node_count, &tracer->from_start))
        return false;
    reach_search(&tracer->from_start, graph, maze->start, maze->goal);
    tracer->layer = maze->start_layer;
    while ((tracer->step = COMPARE(maze->goal_layer, tracer->layer)) != 0 &&
           is_entered(tracer, tracer->layer + tracer->step))
        tracer->layer += tracer->step;
    return true;
}

static int seam_ahead(const Tracer *tracer) {
    return tracer->step > 0 ? tracer->layer : tracer->layer - 1;
}

static bool comes_to_seam(const Tracer *tracer) {
    const SeamSide *of =
        &tracer->maze->seams[seam_ahead(tracer)].sides[tracer->step > 0 ? INNER_SIDE : OUTER_SIDE];
    for (size_t i = 0; i < of->doors.count; i++)
        if (tracer->from_start.reached[of->doors.items[i].room])
            return true;
    return false;
}

static const char *label_of(const Tracer *tracer, int layer) {
    int ring = tracer->maze->layers[layer].ring;
    return ring == BOARD ? "the fixed board" : tracer->puzzle->rings[ring].label;
}

/* Names the place by a ring wherever one is next to it. */
static bool name_place(const Tracer *tracer, Stop *stop) {
    const MazeLayer *layers = tracer->maze->layers;
    int named = tracer->layer;
    if (tracer->step == 0) {
        stop->ring = layers[named].ring;
        stop->words =
            pool_format(tracer->pool, "in %s, walled off from the goal", label_of(tracer, named));
        return stop->words;
    }
    bool at_seam = comes_to_seam(tracer);
    if (layers[named].ring == BOARD || (at_seam && layers[named + tracer->step].ring != BOARD))
        named += tracer->step;
    stop->ring = layers[named].ring;
    stop->edge = (named == tracer->layer) == (tracer->step > 0) ? "outer" : "inner";
    if (at_seam)
        stop->words =
            pool_format(tracer->pool, "at the %s edge of %s", stop->edge, label_of(tracer, named));
    else if (named == tracer->layer)
        stop->words = pool_format(tracer->pool, "in %s, short of its %s edge",
                                  label_of(tracer, named), stop->edge);
    else
        stop->words = pool_format(tracer->pool, "on the fixed board, short of the %s edge of %s",
                                  stop->edge, label_of(tracer, named));
    return stop->words;
}

/* A door that the way comes to, and the door ahead that comes nearest to it, of those that open on
 * `rooms` unless that is NULL. False if there is no such pair. */
static bool find_nearest_doors(const Tracer *tracer, const Position *state, const bool *rooms,
                               double *degrees) {
    const Doorway *list = tracer->doorways.list.items;
    size_t count = tracer->doorways.list.count;
    double least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        if (list[i].layer != tracer->layer || doorway_seam(&list[i]) != seam_ahead(tracer) ||
            doorway_room(tracer->maze, &list[i], tracer->from_start.reached) == NO_NODE)
            continue;
        for (size_t j = 0; j < count; j++) {
            double angles[] = {doorway_angle(tracer->puzzle, &list[i], state),
                               doorway_angle(tracer->puzzle, &list[j], state)};
            double apart = fabs(remainder(angles[0] - angles[1], 1));
            if (list[j].layer == tracer->layer || doorway_seam(&list[j]) != seam_ahead(tracer) ||
                apart >= least - ANGLE_TOLERANCE ||
                (rooms && doorway_room(tracer->maze, &list[j], rooms) == NO_NODE))
                continue;
            least = apart;
            for (int k = 0; k < 2; k++)
                degrees[k] = (double)wrap(llround(angles[k] * 3600), 3600) / 10;
        }
    }
    return least < INFINITY;
}

/* Of the doors ahead, those that lead on to the goal are the likeliest to be meant. */
static bool name_doors(Tracer *tracer, const Graph *graph, const Position *state, Stop *stop) {
    const Maze *maze = tracer->maze;
    Reach from_goal;
    if (!reach_init(tracer->scratch, maze->graph.node_count, &from_goal))
        return false;
    reach_search(&from_goal, graph, maze->goal, maze->start);

    int next = tracer->layer + tracer->step;
    bool leads_on = find_nearest_doors(tracer, state, from_goal.reached, stop->doors);
    stop->has_doors = leads_on || find_nearest_doors(tracer, state, NULL, stop->doors);
    if (!stop->has_doors)
        return true;
    stop->words = pool_format(
        tracer->pool, "%s, where the door of %s at %g° misses the nearest of %s%s, at %g°",
        stop->words, label_of(tracer, tracer->layer), stop->doors[0], label_of(tracer, next),
        leads_on ? " that leads to the goal" : "", stop->doors[1]);
    return stop->words;
}

static bool trace_state(Tracer *tracer, const Layers *layers, const Position *state, Stop *stop) {
    Error no_doors;
    tracer->doorways.maze = tracer->maze;
    if (layers_check_doors(&no_doors, tracer->puzzle, layers) &&
        !doorways_find(tracer->scratch, tracer->puzzle, layers, tracer->maze, &tracer->doorways))
        return false;
    const Maze *maze = tracer->maze = tracer->doorways.maze;
    Graph graph;
    if (!maze_graph_of(tracer->scratch, maze, state, &graph) || !trace(tracer, &graph))
        return false;
    /* The raster, run alone, may close a gap that the graph leaves open. */
    if (tracer->from_start.reached[maze->goal]) {
        Spending spending;
        if (!spending_init(tracer->scratch, maze, &spending))
            return false;
        stop->words = spending_solves(&spending, &graph, &tracer->from_start)
                          ? "at a gap about as wide as the walker"
                          : "at a gate, since the keys run out in whatever order they are spent";
        return true;
    }
    return name_shut_gate(tracer->pool, tracer->puzzle, maze, &graph, &tracer->from_start, stop) &&
           (stop->words || (name_place(tracer, stop) &&
                            (tracer->step == 0 || name_doors(tracer, &graph, state, stop))));
}

/* With every junction of every seam open at once, the walker gets as far as in any state. */
static bool trace_all(Tracer *tracer, Stop *stop) {
    const Maze *maze = tracer->maze;
    LIST(EdgeBlock) blocks = {0};
    int *firsts = NEW(tracer->scratch, int, maze->layer_count); /* by seam, and one more */
    BlockRange *blocks_of = NEW(tracer->scratch, BlockRange, maze->graph.node_count);
    if (!firsts || !blocks_of)
        return false;
    for (int seam = 0; seam + 1 < maze->layer_count; seam++) {
        for (uint32_t i = 0; i < intern_count(&maze->seams[seam].junctions); i++)
            if (!PUSH(tracer->scratch, blocks, seam_junction(maze, seam, i)))
                return false;
        firsts[seam + 1] = (int)blocks.count;
    }
    for (uint32_t room = 0; room < maze->room_count; room++) {
        BlockRange seams = maze->seams_of[room];
        if (seams.from < seams.to)
            blocks_of[room] = (BlockRange){firsts[seams.from], firsts[seams.to]};
    }
    Graph graph = maze->graph;
    graph.blocks_of = blocks_of;
    graph.blocks = blocks.items;
    return trace(tracer, &graph) && (tracer->from_start.reached[maze->goal] ||
                                     (name_shut_gate(tracer->pool, tracer->puzzle, maze, &graph,
                                                     &tracer->from_start, stop) &&
                                      (stop->words || name_place(tracer, stop))));
}

bool stop_find(Pool *pool, const ringproof_puzzle *handle, const Maze *maze, const Position *state,
               Stop *stop) {
    SCOPED Pool scratch = pool_scratch(pool);
    Tracer tracer = {pool, &scratch, &handle->puzzle, .maze = maze};
    *stop = (Stop){.ring = BOARD};
    return state ? trace_state(&tracer, &handle->layers, state, stop) : trace_all(&tracer, stop);
}
