/* What is wrong with a puzzle, as sentences tied to lines of its file, for the reports to CI. A
 * puzzle has a failure here just if it does not pass. */
#pragma once

#include "report/formats.h"

typedef enum {
    PROBLEM_UNCHECKED,
    PROBLEM_UNWANTED,
    PROBLEM_BORDERLINE,
    PROBLEM_MISSING,
    PROBLEM_UNSOLVABLE,
    PROBLEM_WARNING,
    PROBLEM_INITIAL,
    PROBLEM_DOUBT,
    PROBLEM_NO_WIN,
    PROBLEM_PAR,
    PROBLEM_BYPASS,
    PROBLEM_TRAP,
    PROBLEM_BORDERLINE_WAY
} ProblemKind;

enum { PROBLEM_KINDS = PROBLEM_BORDERLINE_WAY + 1 };

typedef struct {
    const char *id; /* code hosts track alerts by it, so it never changes */
    const char *title, *meaning, *remedy;
} ProblemRule;

extern const ProblemRule problem_rules[PROBLEM_KINDS];

typedef struct {
    ProblemKind kind;
    int line, column;    /* 1 and 1 for the file as a whole */
    const char *message; /* without its place; may hold any bytes */
} Problem;

typedef LIST(Problem) Problems;

typedef struct {
    const char *path;  /* as path_in_repository gives it */
    Problems failures; /* empty only if the puzzle passes */
    Problems warnings; /* first the doubts that do not fail it */
} Review;

#define NO_PUZZLE_FOUND "no puzzle was found"

/* One for each outcome. If memory runs out: NULL, and `out` has failed. */
Review *problems_review(Pool *pool, const Report *report, Text *out);
