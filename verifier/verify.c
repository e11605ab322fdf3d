/* ringproof_verify, and the ways into its result. */
#include "verifier/verify.h"

#include "verifier/advice/advice.h"
#include "verifier/advice/warnings.h"
#include "verifier/doubts.h"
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

static void explain_cap(const Check *check, Error *error) {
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

/* A wrong place in the team would leave states unchecked, without a sign. */
static bool team_is_sound(const ringproof_team *team, bool leading, Error *error) {
    if (team ? team->unite && team->member >= 0 && team->member < team->size &&
                   leading == (team->member == 0)
             : leading)
        return true;
    return REFUSE(error, NOWHERE,
                  "a team needs `unite`; member 0 verifies, and members 1 to `size` - 1 assist");
}

static bool run_check(const ringproof_puzzle *handle, const ringproof_options *options,
                      bool doubting, Result *result) {
    Check check;
    size_t limit = options->limit;
    bool is_free = handle->puzzle.has_free_ring;
    bool ok = check_begin(&check, handle, options, result->pool.error) &&
              check_run_engines(&check, options) &&
              (is_free ? free_rings_gather(&check, limit, result)
                       : findings_gather(&check, limit, result) && routes_gather(&check, result)) &&
              advice_gather(&check, result) &&
              near_gather(&check, options->near_pixels, limit, result) &&
              play_gather(&check, limit, result) && warn_of_play(&check, result);
    if (ok)
        result_judge(result);
    ok = ok && (!doubting || doubts_gather(&check, result));
    result->engines = check.engines;
    result->engine_note = check.note;
    if (!ok)
        explain_cap(&check, result->pool.error);
    ok = ok && keep_text(&result->pool, &result->engine_note);
    check_end(&check);
    return ok;
}

static Result *verify(const ringproof_puzzle *puzzle, const ringproof_options *options,
                      bool doubting, Error *error) {
    Pool pool = {.error = error};
    Result *result = NEW(&pool, Result, 1);
    if (result) {
        result->pool = pool;
        if (team_is_sound(options->team, true, error) && describe_puzzle(puzzle, result) &&
            run_check(puzzle, options, doubting, result))
            return result;
    }
    ringproof_result_free(result);
    error_name_file(error, puzzle->puzzle.file);
    return NULL;
}

ringproof_result *ringproof_verify(const ringproof_puzzle *puzzle, const ringproof_options *options,
                                   ringproof_error *error) {
    return verify(puzzle, options, true, error);
}

Result *verify_as_read(const ringproof_puzzle *puzzle, const ringproof_options *options,
                       Error *error) {
    return verify(puzzle, options, false, error);
}

bool ringproof_decide(const ringproof_puzzle *puzzle, const uint16_t *state,
                      ringproof_state *verdict, ringproof_error *error) {
    if (!ringproof_check_state(puzzle, state, puzzle->puzzle.ring_count, error))
        return false;
    Check check;
    bool ok =
        check_begin(&check, puzzle, &(ringproof_options){.threads = 1}, error) &&
        check_decide(&check, state, verdict) &&
        (!puzzle->puzzle.has_free_ring || free_rings_intend(&check, state, &verdict->intended));
    if (!ok)
        error_name_file(error, puzzle->puzzle.file);
    check_end(&check);
    return ok;
}

bool ringproof_assist(const ringproof_puzzle *puzzle, const ringproof_options *options,
                      ringproof_error *error) {
    if (!team_is_sound(options->team, false, error))
        return false;
    Check check;
    bool ok = check_begin(&check, puzzle, options, error) && check_run_share(&check, options);
    if (!ok) {
        explain_cap(&check, error);
        error_name_file(error, puzzle->puzzle.file);
    }
    check_end(&check);
    return ok;
}
