#include "verifier/near.h"

#include "puzzles/art/units.h"
#include "puzzles/states/state_list.h"
#include "verifier/variant.h"

#include <stdlib.h>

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
    bool ok = solve_for(check, check->handle->puzzle.clearance + margin_of(result), &wider)
                  ? warn_of_tight(check, variant_closes(check, &wider, check->intended), result)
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
