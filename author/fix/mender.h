/* What the search for walls against faults of play has learned, and the plan that comes of it. */
#pragma once

#include "author/fix/model.h"
#include "author/fix/plan.h"
#include "solver/repair/demands.h"
#include "support/job.h"
#include "verifier/result.h"

typedef enum { NO_HARM, NO_WIN, OVER_PAR, SOLUTION_LOST, STOP_TRAP, UNCHECKED, HARMS } Harm;
typedef enum { UNDER_PAR, BYPASS, TRAP, UNWANTED, INITIAL_SOLVED } FaultKind;

/* A way that must lose a door. */
typedef struct {
    FaultKind kind;
    int moves;
    const Position *state; /* that it ends in */
    DoorNumbers doors;     /* in the model */
    bool was_hidden;       /* until other ways were walled up */
} Fault;

typedef struct {
    Pool *pool; /* the model's */
    Model model;
    Job job; /* a step is a judgement, of as many as there may be */
    ringproof_options options;
    Walls corridor_walls;
    DemandSearch search;
    bool *shapes_intent; /* by door: a wall in it may leave fewer states intended */
    bool is_exact;       /* every demand so far is true of all walls that pass */

    /* For the explanation. */
    Result *first;      /* with no door walled up */
    LIST(Fault) faults; /* those that no other walls have brought about */
    Harm *harms;        /* by door: of a wall in it alone */
    int nearest_par;    /* of the walls that failed for nothing but par; or -1 */
    bool seen_harms[HARMS], met_borderline;
} Mender;

static inline bool holds_lock(const Mender *mender, uint32_t door) {
    const DoorRepair *repair = &mender->model.repair;
    return repair->barred[door] || repair->barred[repair->other_halves[door]];
}

static inline bool lacks_intent(const Mender *mender, const Result *result) {
    return mender->model.puzzle->solutions.count == 0 && any(result_failing_unwanted(result));
}

/* What is wrong with a result that no more walls could mend. */
Harm harm_in(const Result *result);

/* Those across corridors, and one in each of these doors. */
bool mender_walls(Pool *pool, const Mender *mender, const DoorNumbers *doors, Walls *walls);

/* The best walls that were found, or else why there are none. */
bool mender_conclude(Pool *pool, const Mender *mender, Plan *plan);
