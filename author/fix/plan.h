/* Works out which walls repair a puzzle, by repairing and verifying in rounds. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"

typedef enum {
    PLAN_REPAIRED,         /* with `walls`, perhaps none, the puzzle passes */
    PLAN_NOTHING_TO_KEEP,  /* the file lists no `solutions` */
    PLAN_INTENDED_MISSING, /* the obstacles are intended and unsolved, which no wall can help */
    PLAN_INSEPARABLE, /* the obstacles are unwanted, and no wall was found that stops just them */
    PLAN_BORDERLINE,  /* the engines disagree on the obstacles */
    PLAN_GAVE_UP      /* the rounds ran out; the obstacles are still solved */
} PlanOutcome;

/* A state that stands in the way of a repair. */
typedef struct {
    const Position *state;
    /* For PLAN_INSEPARABLE: its way, and the intended state whose way has the most of those doors.
     */
    LIST(Doorway) doors;
    const Position *intended;
    bool same_doors; /* that way has all of them */
    bool inevitable; /* proven: it needs no door that the intended states could do without */
} Obstacle;

typedef struct {
    PlanOutcome outcome;
    Walls walls;              /* none unless repaired */
    bool proven_least;        /* all walls are in doors, and no fewer doors would do */
    LIST(Obstacle) obstacles; /* a few examples, not all */
} Plan;

/* Of the options, `threads`, `max_memory` and `progress` count. */
bool plan_repair(Pool *pool, const ringproof_puzzle *puzzle, const ringproof_options *options,
                 Plan *plan);
