/* Where the walker goes in each step of a sequence. A line keeps to the floor that the raster fills
 * with that step's gates open, and goes through its doors. Pictures and the HTML page share them.
 * Points are in the scene's pixels from the maze's centre. */
#pragma once

#include "puzzles/sequence.h"
#include "render/flood.h"
#include "render/scene.h"

typedef struct {
    Polyline line; /* as the rings stand; empty if they turn, or if it was not traced */
    int ring;      /* that the walker is on afterwards, or BOARD */
    Point at;      /* where, as that ring is drawn */
    double *turns; /* by ring: clockwise from how it is drawn, with whole turns counted */
} Stride;

/* The strides from `from` to before `to`. */
typedef struct {
    size_t from, to;
} Omission;

static inline bool step_turns(const ringproof_step *step) {
    return step->kind == RINGPROOF_STEP_MOVE || step->kind == RINGPROOF_STEP_TURN;
}

/* One for the start, and then one for each step; or NULL. Those that are omitted are not traced,
 * nor any after a few seconds' work. A scene without layers has no lines, and needs `bands`. */
Stride *strides_find(Pool *pool, const Scene *scene, const Annulus *bands, const Sequence *sequence,
                     Omission omitted);

/* Only the `ring` and `at` of a walker who stands on a spot. */
Stride stride_at(const Scene *scene, const Spot *spot);
/* Where the walker stands after a stride, with the rings turned like this. */
Point stride_place(const Stride *stride, const double *turns);
/* By gate: those that are shown open after so many steps. */
void stride_gates(const Puzzle *puzzle, const Sequence *sequence, size_t steps, bool *open);
