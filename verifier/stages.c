#include "verifier/stages.h"

#include "verifier/advice/advice.h"
#include "verifier/advice/warnings.h"
#include "verifier/baseline/compare.h"
#include "verifier/findings.h"
#include "verifier/free_rings.h"
#include "verifier/near.h"
#include "verifier/play/play.h"
#include "verifier/routes/groups.h"

static bool keep_text(Pool *pool, const char **text) {
    return !*text || (*text = pool_string(pool, *text));
}

static bool keep_ring(Result *result, const Ring *ring, Ring *kept) {
    *kept = (Ring){.label = ring->label,
                   .name = ring->name,
                   .positions = ring->positions,
                   .is_free = ring->is_free,
                   .has_stops = ring->has_stops,
                   .travel = ring->travel,
                   .direction = ring->direction,
                   .angle = ring->angle,
                   .source = {result->file, ring->source.line, ring->source.column}};
    return keep_text(&result->pool, &kept->label) && keep_text(&result->pool, &kept->name);
}

static bool describe_puzzle(const ringproof_puzzle *handle, Result *result) {
    const Puzzle *puzzle = &handle->puzzle;
    Pool *pool = &result->pool;
    result->file = puzzle->file;
    result->name = puzzle->name;
    result->fingerprint = ringproof_fingerprint(handle);
    result->ring_count = puzzle->ring_count;
    result->pixels_per_unit = puzzle->pixels_per_unit;
    result->is_exact = puzzle_is_exact(puzzle);
    result->has_free_ring = puzzle->has_free_ring;
    result->accepts_any = puzzle->accepts_any;
    if (!keep_text(pool, &result->file) || !keep_text(pool, &result->name) ||
        !(result->rings = NEW(pool, Ring, puzzle->ring_count)))
        return false;
    result->solutions_source = puzzle->solutions_source;
    result->solutions_source.file = result->file;
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        if (!keep_ring(result, &puzzle->rings[ring], &result->rings[ring]))
            return false;
    return notes_append(pool, &result->warnings, &puzzle->warnings) &&
           notes_append(pool, &result->cuts, &handle->readings.cuts) &&
           notes_append(pool, &result->readings, &handle->readings.others);
}

void explain_memory_cap(const Check *check, Error *error) {
    if (error->kind != RINGPROOF_OVER_LIMIT || error->line != 0)
        return;
    static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB"};
    double cap = (double)check->job.max_memory;
    size_t unit = 0;
    for (; cap >= 1024 && unit + 1 < LENGTH(units); unit++)
        cap /= 1024;
    if (check->job.stage && strcmp(check->job.stage, "play") == 0)
        error_set(error, error->kind, check->handle->puzzle.controls.play_source,
                  "this key has the game searched situation by situation, which needs more than "
                  "the memory cap of %.4g %s; raise `options.max_memory`, or give the puzzle fewer "
                  "positions or keys",
                  cap, units[unit]);
    else
        error_set(error, error->kind, NOWHERE,
                  "checking this puzzle needs more than the memory cap of %.4g %s; raise "
                  "`options.max_memory`, or lower `options.limit` if it is high",
                  cap, units[unit]);
}

static bool run_check(Check *check, const ringproof_options *options, Stage *last,
                      const ringproof_baseline *baseline, Result *result) {
    size_t limit = options->limit;
    bool ok = check_run_engines(check, options) &&
              (result->has_free_ring
                   ? free_rings_gather(check, limit, result)
                   : findings_gather(check, limit, result) && routes_gather(check, result)) &&
              advice_gather(check, result) && warn_of_unsolved_allowed(check, result) &&
              near_gather(check, options->near_pixels, limit, result) &&
              play_gather(check, limit, result) && warn_of_play(check, result);
    if (!ok)
        return false;
    result_fail_if_all_borderline(result);
    result_judge(result);
    result->engines = check->engines;
    result->engine_note = check->note;
    return keep_text(&result->pool, &result->engine_note) && (!last || last(check, result)) &&
           (!baseline || baseline_compare(check, baseline, limit, result));
}

Result *stages_run_in(Check *check, const ringproof_puzzle *puzzle,
                      const ringproof_options *options, Stage *last,
                      const ringproof_baseline *baseline, Error *error) {
    Pool pool = {.error = error};
    Result *result = check_begin(check, puzzle, options, error) ? NEW(&pool, Result, 1) : NULL;
    if (result) {
        result->pool = pool;
        if (describe_puzzle(puzzle, result) && run_check(check, options, last, baseline, result))
            return result;
    }
    ringproof_result_free(result);
    explain_memory_cap(check, error);
    error_name_file(error, puzzle->puzzle.file);
    return NULL;
}

Result *stages_run(const ringproof_puzzle *puzzle, const ringproof_options *options, Stage *last,
                   const ringproof_baseline *baseline, Error *error) {
    Check check;
    Result *result = stages_run_in(&check, puzzle, options, last, baseline, error);
    check_end(&check);
    return result;
}
