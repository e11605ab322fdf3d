#include "verifier/engines.h"

#include "puzzles/art/map_art.h"
#include "rasterizer/raster.h"
#include "solver/rooms/decide.h"
#include "solver/walls/walls.h"
#include "support/numbers.h"
#include "verifier/gated.h"
#include "verifier/same_route.h"
#include "verifier/sample.h"

/* The states of a sample have few tiles in common, so a larger cache would only take memory. */
#define SAMPLE_CACHE_BYTES ((size_t)64 << 20)
/* Maps are not worth a larger drawing than this when only a sample is replayed. */
#define SAMPLE_DRAWING_BYTES ((size_t)32 << 20)

#define NO_ROOMS "The walls of three layers meet on one circle, so doors cannot be listed."

static bool prepare_graph(Check *check) {
    const Puzzle *puzzle = &check->handle->puzzle;
    Pool *pool = &check->tables;
    return maze_to_count(pool, puzzle, &check->handle->layers, check->job.threads, &check->maze) &&
           maze_decider(pool, puzzle, &check->maze, check->job.threads, &check->graph);
}

static bool prepare_raster(Check *check, bool exhaustive, bool sample_only, const Position *state) {
    const Puzzle *puzzle = &check->handle->puzzle;
    MapArtSize size = {.most_bytes = sample_only ? SAMPLE_DRAWING_BYTES : 0,
                       .is_round = sample_only,
                       .state = state};
    RasterOptions options = {
        .sharing = exhaustive || sample_only ? SHARE_NOTHING : SHARE_CHEAPEST,
        .states = sample_only ? 0 : check_visits(check),
        .cache_bytes = MIN(check->job.max_memory / 2, sample_only ? SAMPLE_CACHE_BYTES : SIZE_MAX)};
    const Layers *layers = check->layers =
        puzzle_layers(&check->drawing, check->handle, size, check->job.threads);
    return layers &&
           raster_decider(&check->drawing, puzzle, layers, options, &check->job, &check->raster);
}

/* Under `auto`, an engine that cannot check the puzzle leaves it to the other. */
static bool do_without(Check *check, ringproof_engine chosen, ringproof_engine engine) {
    Error *error = check->tables.error;
    if (chosen != RINGPROOF_AUTO || error->kind != RINGPROOF_WRONG_ENGINE)
        return false;
    Source source = {check->handle->puzzle.file, error->line, error->column};
    check->engines &= ~engine;
    check->note = pool_format(&check->tables, "The %s engine did not run: %s.",
                              engine == RINGPROOF_GRAPH ? "graph" : "raster",
                              without_place(error->message, source));
    return check->note != NULL;
}

static bool run_raster(Check *check) {
    const Puzzle *puzzle = &check->handle->puzzle;
    /* If only a lowered cap is in the way, the pool will say so. */
    size_t most_bytes = MAX(check->job.max_memory, DEFAULT_MAX_MEMORY);
    if (!check_is_sparse(check) && count_capped(check->space.states_from[0]) / 8 > most_bytes)
        return FAIL(check->tables.error, RINGPROOF_WRONG_ENGINE, puzzle->source,
                    "the raster engine needs a bit of memory for each state, and there are too "
                    "many; %s",
                    check->note && !(check->engines & RINGPROOF_GRAPH)
                        ? "the graph engine cannot check this puzzle either"
                        : "use `RINGPROOF_AUTO`");
    const char *stage = check->engines == RINGPROOF_RASTER ? "raster alone" : "raster";
    check->by_raster = check_visit(check, &check->raster, check->team, stage);
    return check->by_raster != SET_FAILED;
}

static bool run_graph(Check *check) {
    check->by_graph = check_visit(check, &check->graph, NULL, "graph");
    return check->by_graph != SET_FAILED;
}

static bool run_both(Check *check) {
    if (!run_raster(check) || !run_graph(check))
        return false;
    check->cross_checked = check->exists;
    /* The sweep only checks the graph's count here, and one of walls can outgrow any cap. */
    if (check->handle->puzzle.gates.count > 0 || check->maze.walls)
        return true;
    if (!frontier_sweep(&check->tables, &check->maze, &check->job, &check->frontier))
        return false;
    Count swept = check->frontier.solved;
    if (check->exists != SET_ALL &&
        !frontier_count(&check->frontier, &check->space, check->exists, &swept))
        return false;
    return count_equal(swept, set_count(&check->space, check->by_graph)) ||
           FAIL(check->tables.error, RINGPROOF_INTERNAL, NOWHERE,
                "the graph's count differs from its verdicts; please report this bug");
}

static bool run_sample(Check *check) {
    check->note =
        pool_format(&check->tables,
                    "There are too many states to draw them all: the graph decided, and the raster "
                    "replayed a sample.%s",
                    check->maze.walls ? " " NO_ROOMS : "");
    return check->note && sample_replay(check);
}

/* Settles which engines run, and whether the raster goes through every state. */
static bool prepare_engines(Check *check, const ringproof_options *options, bool *raster_does_all) {
    ringproof_engine chosen = options->engine;
    check->engines = chosen == RINGPROOF_AUTO ? RINGPROOF_BOTH : chosen;
    if ((check->engines & RINGPROOF_GRAPH) && !prepare_graph(check) &&
        !do_without(check, chosen, RINGPROOF_GRAPH))
        return false;
    if (check->maze.walls)
        check->note = NO_ROOMS;
    bool is_free = check->handle->puzzle.has_free_ring;
    if (is_free && !(check->engines & RINGPROOF_GRAPH))
        return chosen == RINGPROOF_RASTER &&
               FAIL(check->tables.error, RINGPROOF_WRONG_ENGINE, check->handle->puzzle.source,
                    "the raster engine cannot draw every angle of a free ring; use "
                    "`RINGPROOF_AUTO`");
    bool sample_only = is_free || (chosen == RINGPROOF_AUTO && check->engines == RINGPROOF_BOTH &&
                                   !check_is_small(check));
    if ((check->engines & RINGPROOF_RASTER) &&
        !prepare_raster(check, options->exhaustive, sample_only, NULL) &&
        !do_without(check, chosen, RINGPROOF_RASTER))
        return false;
    *raster_does_all = (check->engines & RINGPROOF_RASTER) && !sample_only;
    return true;
}

bool check_run_engines(Check *check, const ringproof_options *options) {
    bool raster_does_all;
    if (!prepare_engines(check, options, &raster_does_all))
        return false;
    if (check->handle->puzzle.has_free_ring)
        return true;
    if (!same_route_gather(check))
        return false;
    if (raster_does_all)
        return check->engines == RINGPROOF_BOTH ? run_both(check) : run_raster(check);
    if (check->handle->puzzle.gates.count > 0)
        return check_is_small(check) ? run_graph(check) : gated_run(check);
    check->counted_by_frontier = true;
    return frontier_sweep(&check->tables, &check->maze, &check->job, &check->frontier) &&
           (check->engines == RINGPROOF_GRAPH || run_sample(check));
}

bool check_run_share(Check *check, const ringproof_options *options) {
    bool raster_does_all;
    return prepare_engines(check, options, &raster_does_all) &&
           (!raster_does_all || check_is_sparse(check) || run_raster(check));
}

/* Maps are drawn afresh, since the state may need a larger drawing than the check's own. */
bool check_fill_once(Check *check, const Position *state, bool *known, bool *solved) {
    Check once = {.handle = check->handle,
                  .job.threads = 1,
                  .drawing.error = check->tables.error,
                  .raster = check->raster};
    *known = check->engines & RINGPROOF_RASTER;
    bool ok = !*known || !puzzle_is_exact(&check->handle->puzzle) ||
              (*known = prepare_raster(&once, true, true, state)) ||
              once.drawing.error->kind == RINGPROOF_WRONG_ENGINE;
    *solved = *known && once.raster.decide(once.raster.workers[0], state).solved;
    check_end(&once);
    return ok;
}

bool check_decide(Check *check, const Position *state, ringproof_state *verdict) {
    check->engines = RINGPROOF_BOTH;
    if ((!prepare_graph(check) && !do_without(check, RINGPROOF_AUTO, RINGPROOF_GRAPH)) ||
        (!prepare_raster(check, true, true, state) &&
         !do_without(check, RINGPROOF_AUTO, RINGPROOF_RASTER)))
        return false;
    if (!check->handle->puzzle.has_free_ring && !same_route_gather(check))
        return false;
    *verdict = (ringproof_state){.positions = state,
                                 .intended = set_contains(&check->space, check->intended, state),
                                 .allowed = set_contains(&check->space, check->allowed, state),
                                 .unreachable = !set_contains(&check->space, check->exists, state)};
    for (ringproof_engine engine = RINGPROOF_RASTER; engine <= RINGPROOF_GRAPH; engine++) {
        const Decider *decider = engine == RINGPROOF_RASTER ? &check->raster : &check->graph;
        if (check->engines & engine && decider->decide(decider->workers[0], state).solved)
            verdict->found_by |= engine;
    }
    verdict->borderline = verdict->found_by != 0 && verdict->found_by != check->engines;
    /* If neither engine can run, the error is still the raster's. */
    return check->engines != 0;
}
