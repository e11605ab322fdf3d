/* What a player does, step by step, as plain data. The verifier tells and replays it, and render/
 * draws it. Beside what the library's callers see, it says where in the layers the walker is. */
#pragma once

#include "puzzles/inventory.h"
#include "puzzles/routes.h"

enum { ENDINGS = RINGPROOF_TRAP + 1 };

/* A point of the floor, which turns with its layer. */
typedef struct {
    enum { AT_START, AT_GOAL, AT_KEY, AT_POINT } kind;
    uint32_t key;
    int layer;
    Point point; /* a cell of a map, or an offset from the centre in pictures */
} Whereabouts;

/* How things stand after a step. */
typedef struct {
    Whereabouts walker;
    Inventory inventory;
    Doorway doors[2]; /* the step's */
} Aftermath;

typedef struct {
    ringproof_sequence data; /* first, since callers hold a pointer to it */
    const Aftermath *after;  /* by step */
} Sequence;

/* As the JSON report has it. */
const char *step_kind_name(ringproof_step_kind kind);

/* The walker's pixel, in `pool` if it is none of the layers' own spots. */
bool whereabouts_spot(Pool *pool, const Puzzle *puzzle, const Layers *layers, Whereabouts where,
                      Spot *spot);

/* How things stand before a step, which may be one past the last. */
Aftermath sequence_before(const Sequence *sequence, size_t step);

/* By gate: those that the walker can go through during a step. A gate that a payment shuts does so
 * only behind the walker. */
void sequence_open_gates(const Puzzle *puzzle, const Sequence *sequence, size_t step, bool *open);
