#include "verifier/check/near.h"

#include "puzzles/art/art.h"
#include "puzzles/art/units.h"
#include "puzzles/states/state_list.h"
#include "rasterizer/raster.h"
#include "solver/count/difference.h"
#include "solver/rooms/decide.h"

#include <stdlib.h>

/* The puzzle for a walker of another width. */
typedef struct {
    Pool art, tables; /* as ever, masks do not count against the memory cap */
    Puzzle puzzle;
    Layers layers;
    Maze maze;
    Frontier frontier;
    bool by_raster; /* the graph could not run */
    bool visited;   /* `solved` stands in for the frontier */
    StateSet solved;
} Variant;

static bool draw_layers(const Check *check, Variant *variant) {
    if (variant->puzzle.clearance == check->handle->puzzle.clearance) {
        variant->layers = check->handle->layers;
        return true;
    }
    Notes readings = {0};
    variant->puzzle.warnings = (Notes){0};
    return art_layers(&variant->art, &variant->puzzle, &check->handle->sheets, check->job.threads,
                      &readings, &variant->layers);
}

static bool visit_every_state(Check *check, const Decider *decider, Variant *variant) {
    variant->visited = true;
    variant->solved = check_visit(check, decider, NULL, "near misses");
    return variant->solved != SET_FAILED;
}

static bool fill_every_state(Check *check, Variant *variant) {
    RasterOptions options = {.share_fills = true,
                             .cache_bytes = check->job.max_memory / 2,
                             .threads = check->job.threads};
    Decider raster;
    variant->by_raster = true;
    return raster_decider(&variant->art, &variant->puzzle, &variant->layers, options, &raster) &&
           visit_every_state(check, &raster, variant);
}

static bool search_maze(Check *check, Variant *variant) {
    if (variant->puzzle.gates.count == 0)
        return frontier_sweep(&variant->tables, &variant->maze, &check->job, &variant->frontier);
    if (!check_is_small(check))
        return FAIL(check->tables.error, RINGPROOF_WRONG_ENGINE, variant->puzzle.source,
                    "with gates every state has to be tried, and there are too many");
    Decider graph;
    return maze_decider(&variant->tables, &variant->puzzle, &variant->maze, check->job.threads,
                        &graph) &&
           visit_every_state(check, &graph, variant);
}

/* A walker of negative `width` gets past jambs that overlap by so much. */
static bool variant_solve(Check *check, double width, Variant *variant) {
    Error *error = check->tables.error;
    *variant = (Variant){.art.error = error,
                         .tables = pool_scratch(&check->tables),
                         .puzzle = check->handle->puzzle};
    variant->puzzle.clearance = MAX(width, 0);
    if (!draw_layers(check, variant))
        return false;
    if (maze_from_layers(&variant->tables, &variant->puzzle, &variant->layers, &variant->maze))
        return (width >= 0 || maze_loosen(&variant->tables, &variant->maze, -width)) &&
               search_maze(check, variant);
    /* Only a raster that went through every state for the verdict can afford to do so again. */
    return error->kind == RINGPROOF_WRONG_ENGINE && !check->counted_by_frontier &&
           fill_every_state(check, variant);
}

static void variant_free(Variant *variant) {
    pool_free(&variant->art);
    pool_free(&variant->tables);
}

/* The solved states are those of this frontier, which may be NULL, and those found one by one. */
static const Frontier *counting_frontier(const Check *check) {
    return check->counted_by_frontier ? &check->frontier : NULL;
}

static StateSet found_states(Check *check) {
    return set_union(&check->space, check->by_raster, check->by_graph);
}

static StateSet opened_states(Check *check, const Variant *narrower) {
    StateSpace *space = &check->space;
    if (narrower->visited)
        return set_minus(space, narrower->solved, found_states(check));
    return frontier_difference(space, set_minus(space, check->exists, found_states(check)),
                               &narrower->frontier, counting_frontier(check));
}

static StateSet closed_solutions(Check *check, const Variant *wider) {
    StateSpace *space = &check->space;
    StateSet found = set_common(space, check->intended, found_states(check));
    if (wider->visited)
        return set_minus(space, found, wider->solved);
    StateSet closed = frontier_difference(space, found, NULL, &wider->frontier);
    if (!check->counted_by_frontier)
        return closed;
    return set_union(space, closed,
                     frontier_difference(space, set_common(space, check->intended, check->exists),
                                         &check->frontier, &wider->frontier));
}

/* A question that this art has no answer to is left open, with the reason. The verdict stands. */
static bool leave_open(const Check *check, Result *result, const char *what) {
    const Error *error = check->tables.error;
    if (error->kind != RINGPROOF_WRONG_ENGINE && error->kind != RINGPROOF_BAD_INPUT)
        return false;
    Source source = {result->file, error->line, error->column};
    /* The art has loaded once, so only a point on it can be refused now. */
    const char *why = error->kind == RINGPROOF_BAD_INPUT
                          ? "at that width the walker does not fit on the start, the goal, a key "
                            "or a gate; lower "
                            "`--near`, or move the point away from walls"
                          : without_place(error->message, source);
    return notes_add(&result->pool, &result->warnings, source, "%s: %s", what, why);
}

static bool list_misses(Check *check, StateSet misses, size_t limit, Result *result) {
    Finding *finding = &result->findings[RINGPROOF_NEAR];
    StateList states = {&check->tables, result->ring_count, {0}};
    if (misses == SET_FAILED || !set_list(&check->space, misses, limit, &states))
        return false;
    const Position *kept =
        pool_copy(&result->pool, states.positions.items, states.positions.count, sizeof *kept);
    if (!kept)
        return false;
    for (size_t i = 0; i < state_list_count(&states); i++, kept += result->ring_count) {
        ringproof_state state = {kept,
                                 .intended = set_contains(&check->space, check->intended, kept),
                                 .allowed = set_contains(&check->space, check->allowed, kept)};
        if (!PUSH(&result->pool, finding->listed, state))
            return false;
    }
    finding->count = set_count(&check->space, misses);
    finding->decimal = count_decimal(finding->count);
    return result->near.has_misses = true;
}

static double margin_of(const Result *result) {
    return result->near.pixels * result->pixels_per_unit;
}

static bool gather_misses(Check *check, size_t limit, Result *result) {
    double width = check->handle->puzzle.clearance - margin_of(result);
    Variant narrower;
    bool ok = variant_solve(check, width, &narrower)
                  ? list_misses(check, opened_states(check, &narrower), limit, result)
                  : leave_open(check, result, "near misses could not be looked for");
    if (narrower.by_raster && width < 0)
        result->near.note = "The graph cannot run on this art, so only gaps that are too narrow "
                            "for the walker were looked for, and not jambs that overlap.";
    variant_free(&narrower);
    return ok;
}

static bool warn_of_tight(Check *check, StateSet tight, Result *result) {
    StateList first = {&check->tables, result->ring_count, {0}};
    if (tight == SET_FAILED || !set_list(&check->space, tight, 1, &first))
        return false;
    result->near.has_tight = true;
    result->near.tight = set_count(&check->space, tight);
    if (tight == SET_EMPTY)
        return true;

    Text text = {0};
    text_add(&text, "the intended solution ");
    state_write(&text, state_list_at(&first, 0), result->ring_count);
    Count others = count_minus(result->near.tight, count_of(1));
    if (count_capped(others) > 0)
        text_format(&text, " (and %s more)", count_decimal(others).text);
    char *subject = text_finish(&text, result->pool.error);
    bool ok =
        subject && notes_add(&result->pool, &result->warnings, result->solutions_source,
                             "%s is tight: it would close for a walker %g %s wider, so "
                             "players may read it as shut; widen its narrowest gap",
                             subject, result->near.pixels, units_name(result->pixels_per_unit));
    free(subject);
    return ok;
}

static bool gather_tight(Check *check, Result *result) {
    if (check->intended == SET_EMPTY)
        return warn_of_tight(check, SET_EMPTY, result);
    Variant wider;
    bool ok = variant_solve(check, check->handle->puzzle.clearance + margin_of(result), &wider)
                  ? warn_of_tight(check, closed_solutions(check, &wider), result)
                  : leave_open(check, result,
                               "the intended solutions could not be tried with a wider walker");
    variant_free(&wider);
    return ok;
}

bool near_gather(Check *check, double pixels, size_t limit, Result *result) {
    result->findings[RINGPROOF_NEAR].decimal = count_decimal(count_of(0));
    if (pixels == 0)
        return true;
    double most = RINGPROOF_MAX_NEAR / result->pixels_per_unit;
    if (!(pixels > 0 && pixels <= most))
        return REFUSE(result->pool.error, NOWHERE, "`near` must be 0 to %g %s, not %g", most,
                      result->pixels_per_unit == 1 ? "pixels" : "units", pixels);
    result->near.pixels = pixels;
    if (check->handle->puzzle.has_maps) {
        result->near.note = "Maps are exact and have no pixels, so --near does not apply.";
        return true;
    }
    return gather_misses(check, limit, result) && gather_tight(check, result);
}
