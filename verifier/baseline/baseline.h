/* A baseline: the faults that an earlier JSON report lists for each of its puzzles. */
#pragma once

#include "verifier/result.h"

/* Positions and degrees alike are held in hundredths, since a report's states may come before the
 * rings that say which they are. */
typedef LIST(uint32_t) Hundredths;

typedef struct {
    Hundredths entries; /* state after state */
    size_t count;
    const char *total; /* as the report counts them */
    Count unlisted;
} KnownStates;

typedef struct {
    bool exists, is_borderline;
    uint64_t steps; /* see hash_step */
} KnownSequence;

typedef struct {
    const char *file; /* as the report names it */
    Source source;
    bool was_checked;
    int ring_count;
    uint64_t rings;                 /* see hash_ring */
    KnownStates states[LIST_KINDS]; /* those that failed it, of each of the FAULT_LISTS */
    Ids doubts;
    unsigned others;          /* see OtherFault */
    bool has_only_borderline; /* solutions, and it failed for that */
    int moves;                /* of the shortest win */
    KnownSequence sequences[ENDINGS];
} KnownPuzzle;

struct ringproof_baseline {
    const char *file;
    bool is_for_one;
    LIST(KnownPuzzle) puzzles;
};

/* What gives a position its meaning. */
uint64_t hash_ring(uint64_t hash, int positions, int direction, double angle);
/* What the player does and sees, but not the words for it or where a door is to the pixel. */
uint64_t hash_step(uint64_t hash, const char *kind, const char *name, int ring, Hundredths state);

/* `baseline` starts with only its `file`. */
bool baseline_parse(Pool *pool, Chars text, ringproof_baseline *baseline);
/* The entry that is about a puzzle file, or NULL. */
const KnownPuzzle *baseline_find(const ringproof_baseline *baseline, const char *file);
