#include "verifier/variant.h"

#include "puzzles/art/art.h"
#include "rasterizer/raster.h"
#include "solver/count/difference.h"
#include "solver/rooms/decide.h"
#include "solver/walls/walls.h"

static bool visit_every_state(Check *check, const Decider *decider, const char *stage,
                              Variant *variant) {
    variant->visited = true;
    variant->solved = check_visit(check, decider, NULL, stage);
    return variant->solved != SET_FAILED;
}

static bool fill_every_state(Check *check, const char *stage, Variant *variant) {
    RasterOptions options = {SHARE_CHEAPEST, check_visits(check),
                             .cache_bytes = check->job.max_memory / 2};
    Decider raster;
    variant->by_raster = true;
    return raster_decider(&variant->art, &variant->puzzle, &variant->layers, options, &check->job,
                          &raster) &&
           visit_every_state(check, &raster, stage, variant);
}

static bool search_maze(Check *check, const char *stage, Variant *variant) {
    if (variant->puzzle.gates.count == 0)
        return frontier_sweep(&variant->tables, &variant->maze, &check->job, &variant->frontier);
    if (!check_is_small(check))
        return FAIL(check->tables.error, RINGPROOF_WRONG_ENGINE, variant->puzzle.source,
                    "with gates every state has to be tried, and there are too many");
    Decider graph;
    return maze_decider(&variant->tables, &variant->puzzle, &variant->maze, check->job.threads,
                        &graph) &&
           visit_every_state(check, &graph, stage, variant);
}

bool variant_solve(Check *check, const Reading *reading, double width, const char *stage,
                   Variant *variant) {
    Error *error = check->tables.error;
    Readings unused = {0};
    *variant = (Variant){
        .art.error = error, .tables = pool_scratch(&check->tables), .puzzle = reading->puzzle};
    variant->puzzle.clearance = MAX(width, 0);
    if (!art_layers(&variant->art, &variant->puzzle, &reading->sheets, check->job.threads, &unused,
                    &variant->layers))
        return false;
    /* Only doors can be loosened. */
    if ((width >= 0 ? maze_to_count : maze_from_layers)(&variant->tables, &variant->puzzle,
                                                        &variant->layers, check->job.threads,
                                                        &variant->maze) &&
        (width >= 0 || maze_loosen(&variant->tables, &variant->maze, -width, check->job.threads)) &&
        search_maze(check, stage, variant))
        return true;
    /* Only a raster that went through every state for the verdict can afford to do so again. */
    pool_free(&variant->tables);
    return (error->kind == RINGPROOF_WRONG_ENGINE || error->kind == RINGPROOF_OVER_LIMIT) &&
           !check->counted_by_frontier &&
           (check_is_small(check) || check->engines == RINGPROOF_RASTER) &&
           fill_every_state(check, stage, variant);
}

void variant_free(Variant *variant) {
    pool_free(&variant->art);
    pool_free(&variant->tables);
}

StateSet variant_opens(Check *check, const Variant *variant, StateSet among) {
    StateSpace *space = &check->space;
    among = set_minus(space, set_common(space, among, check->exists), check_found(check));
    if (variant->visited)
        return set_common(space, among, variant->solved);
    return frontier_difference(space, among, &variant->frontier, check_frontier(check));
}

StateSet variant_closes(Check *check, const Variant *variant, StateSet among) {
    StateSpace *space = &check->space;
    StateSet found = set_common(space, among, check_found(check));
    if (variant->visited)
        return set_minus(space, found, variant->solved);
    StateSet closed = frontier_difference(space, found, NULL, &variant->frontier);
    if (!check->counted_by_frontier)
        return closed;
    return set_union(space, closed,
                     frontier_difference(space, set_common(space, among, check->exists),
                                         &check->frontier, &variant->frontier));
}
