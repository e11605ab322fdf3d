/* What an edit did to a puzzle: its doors and its solved states, before and after. */
#pragma once

#include "verifier/result.h"

enum { BEFORE, AFTER, VERSIONS };

typedef enum { DOOR_OPENED, DOOR_CLOSED, DOOR_ALTERED } DoorChangeKind;

/* A closed door is as the old art has it, and the others as the new has them. */
typedef struct {
    DoorChangeKind kind;
    Doorway doorway;
    ringproof_door door;
    double old_degrees; /* of an altered door: the width of those that it overlaps */
} DoorChange;

/* The states that only one version solves. Those that harm the new version are listed first: gained
 * ones that are unwanted, and lost ones that it lists in `solutions`. */
typedef struct {
    Finding all; /* marked as the version that solves them has them */
    Count harmful;
} OnlySolved;

typedef struct {
    ringproof_difference data; /* first, since callers hold a pointer to it */
    Pool *pool;
    Result *results[VERSIONS];

    bool has_doors; /* they could be placed in both */
    LIST(DoorChange) doors;
    LIST(int) regrouped;       /* rings, or the BOARD, whose doors are joined otherwise within */
    OnlySolved only[VERSIONS]; /* so the lost states, and then the gained */
    bool by_examples;          /* only the examples of routes, or a sample, were compared */
} Diff;

size_t diff_door_count(const Diff *diff, DoorChangeKind kind);
