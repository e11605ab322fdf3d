/* One run of `fix`: what it found and what it wrote. */
#pragma once

#include "support/staging.h"
#include "verifier/author/fix/bundle.h"
#include "verifier/author/fix/plan.h"
#include "verifier/check/result.h"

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

/* Drafts the repaired puzzle's files, and fails unless they pass. */
bool repair_draft(Repair *repair, Staging *staging);
/* An unwanted state before and after, with the walls circled. No pixels if it cannot be drawn. */
bool repair_draw(const Repair *repair, const ringproof_puzzle *repaired, Picture *picture);
