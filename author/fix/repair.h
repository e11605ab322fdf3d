/* One run of `fix`: what it found and what it wrote. */
#pragma once

#include "author/fix/bundle.h"
#include "author/fix/plan.h"
#include "support/platform/staging.h"
#include "verifier/result.h"

typedef struct {
    Pool *pool;
    ringproof_options verifying;
    Chars text;
    ringproof_puzzle *original;
    Paths originals; /* the puzzle file and its pictures */
    Result *before;
    Plan plan;

    /* Once the files are written: */
    Result *after;
    const char *file, *comparison; /* the latter is NULL if there was nothing to draw */
    Paths patched, copied;
} Repair;

/* Whatever its doubts, which no wall settles. */
static inline bool passes_as_read(const Result *result) {
    return !count_equal(result->findings[RINGPROOF_SOLVED].count, count_of(0)) &&
           count_equal(result->findings[RINGPROOF_UNWANTED].count, count_of(0)) &&
           count_equal(result->findings[RINGPROOF_MISSING].count, count_of(0)) &&
           count_equal(result->failing_borderline, count_of(0)) && !result->play.initial_solved;
}

/* What was last verified: the puzzle with its new walls, or else the original. */
static inline const Result *repair_result(const Repair *repair) {
    return repair->after ? repair->after : repair->before;
}

/* Not if the puzzle is left to fail for a doubt. */
static inline bool repair_succeeded(const Repair *repair) {
    const Result *result = repair_result(repair);
    return repair->plan.outcome == PLAN_REPAIRED &&
           !(result->fails_in_doubt && result->doubts.count > 0);
}

/* Drafts the repaired puzzle's files, and fails unless they pass. */
bool repair_draft(Repair *repair, Staging *staging);
/* An unwanted state before and after, with the walls circled. No pixels if it cannot be drawn. */
bool repair_draw(const Repair *repair, const ringproof_puzzle *repaired, Picture *picture);
