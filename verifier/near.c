#include "verifier/near.h"

#include "puzzles/art/units.h"
#include "puzzles/states/state_list.h"
#include "verifier/findings.h"
#include "verifier/variant.h"

static bool solve_for(Check *check, double width, Variant *variant) {
    Reading best = {check->handle->puzzle, check->handle->sheets};
    return variant_solve(check, &best, width, "near misses", variant);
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
                            "the margin, or move the point away from walls"
                          : without_place(error->message, source);
    return notes_add(&result->pool, &result->warnings, source, "%s: %s", what, why);
}

static bool list_misses(Check *check, StateSet misses, size_t limit, Result *result) {
    Finding *finding = &result->findings[RINGPROOF_NEAR];
    StateList states = check_new_list(check);
    if (!set_list(&check->space, misses, limit, &states))
        return false;
    finding->count = set_count(&check->space, misses);
    result->near.has_misses = true;
    return findings_list(check, &states, false, result, finding);
}

static double margin_of(const Result *result) {
    return result->near.pixels * result->pixels_per_unit;
}

static bool gather_misses(Check *check, size_t limit, Result *result) {
    double width = check->handle->puzzle.clearance - margin_of(result);
    Variant narrower;
    bool ok =
        solve_for(check, width, &narrower)
            ? list_misses(check, variant_opens(check, &narrower, check->exists), limit, result)
            : leave_open(check, result, "near misses could not be looked for");
    if (narrower.by_raster && width < 0)
        result->near.note = "The graph cannot run on this art, so only gaps that are too narrow "
                            "for the walker were looked for, and not jambs that overlap.";
    variant_free(&narrower);
    return ok;
}

static bool warn_of_tight(Check *check, StateSet tight, Result *result) {
    StateList first = check_new_list(check);
    if (!set_list(&check->space, tight, 1, &first))
        return false;
    result->near.has_tight = true;
    result->near.tight = set_count(&check->space, tight);
    if (tight == SET_EMPTY)
        return true;

    Count others = count_minus(result->near.tight, count_of(1));
    const char *more = count_capped(others) > 0 ? pool_format(&result->pool, " (and %s more)",
                                                              count_decimal(others).text)
                                                : "";
    return more &&
           notes_add(&result->pool, &result->warnings, result->solutions_source,
                     "the intended solution %s%s is tight: it would close for a walker %g "
                     "%s wider, so players may read it as shut; widen its narrowest gap",
                     state_words(state_list_at(&first, 0), result->rings, result->ring_count).text,
                     more, result->near.pixels, units_name(result->pixels_per_unit));
}

static bool gather_tight(Check *check, Result *result) {
    if (check->intended == SET_EMPTY)
        return warn_of_tight(check, SET_EMPTY, result);
    Variant wider;
    bool ok = solve_for(check, check->handle->puzzle.clearance + margin_of(result), &wider)
                  ? warn_of_tight(check, variant_closes(check, &wider, check->listed), result)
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
    if (result->has_free_ring)
        result->near.note =
            "A free ring passes every door by a hair at some angle, so --near does not apply.";
    return result->is_exact || result->has_free_ring ||
           (gather_misses(check, limit, result) && gather_tight(check, result));
}
