/* What verifying a puzzle found: plain data for the reports, with no link back to the puzzle. So it
 * may outlive the puzzle. */
#pragma once

#include "puzzles/art/patches.h"
#include "puzzles/sequence.h"
#include "puzzles/states/distances.h"
#include "support/count.h"
#include "verifier/routes/route.h"

enum { LIST_KINDS = RINGPROOF_NEAR + 1 };

typedef struct {
    Count count;
    Decimal decimal;
    /* At most the options' limit, ascending. A solved list that is cut keeps unwanted states
     * before all others. */
    LIST(ringproof_state) listed;
} Finding;

/* Where a way from the start ends. */
typedef struct {
    const char *words; /* to follow "stops"; NULL if the place is not known */
    int ring;          /* negative for the board */
    const char *edge;  /* of that ring: "inner", "outer" or NULL */
    bool has_doors;
    double doors[2]; /* the one reached and the one missed, in degrees clockwise from the top */
} Stop;

/* The lowest missing state, whatever the limit. Those listed come before their turns. */
typedef struct {
    const Position *state; /* NULL if none is missing */
    Stop stop;
    bool works_other_direction, works_reversed;
    bool unreachable; /* the moves do not reach it, so its way was not looked at */
} Miss;

typedef enum {
    ROUTE_OFFENDING,      /* the ways share a door that no intended way uses */
    ROUTE_INTENDED_DOORS, /* the ways are the same, and take only doors that intended ways do */
    ROUTE_UNKNOWN         /* only the raster finds a way, or doors cannot be placed */
} RouteKind;

/* Listed unwanted states that one mistake explains. A state's group does not depend on later
 * states, so a lower limit only cuts the groups short: see routes/groups.h. */
typedef struct {
    RouteKind kind;
    size_t count;
    size_t first;                  /* the example's place among the listed unwanted states */
    const Position *example;       /* the group's lowest state */
    Route route;                   /* the example's */
    Gap gap;                       /* the example's */
    const ringproof_range *ranges; /* by ring, if any is free; the group is then one route */
} RouteGroup;

typedef struct {
    LIST(RouteGroup) groups; /* in the order of their examples */
    uint32_t *group_of;      /* by listed unwanted state */
} Routes;

/* What `near_pixels` found, beside the list RINGPROOF_NEAR. */
typedef struct {
    double pixels;              /* as asked, so in units; 0 if it was not */
    bool has_misses, has_tight; /* whether each could be counted */
    Count tight;                /* intended solutions that close for a walker so much wider */
    const char *note;           /* what was not looked for; or NULL */
} Near;

/* What follows from the controls. All zero if the file says nothing of them. */
typedef struct {
    Controls controls; /* without the basis and the distances */
    bool initial_solved;
    Count settings;    /* of the rings, whether the moves reach them or not */
    Count unreachable; /* intended states that they do not */
    Distances distances;
    Finding nearest;  /* the unwanted states, by fewest moves; none listed if that is not known */
    const char *note; /* what was too large to search; or NULL */
    bool excuses_no_win;                /* a baseline knows that there is no solution, or no win */
    bool is_played;                     /* it was checked as a game, and these are known: */
    const Sequence *sequences[ENDINGS]; /* by ringproof_ending; NULL where there is none */
} Play;

/* Why a game fails. A walker who waits cannot win just if no state is solved, which is a fault by
 * itself. */
typedef struct {
    bool no_win, off_par, trap, bypass, borderline;
} PlayFaults;

PlayFaults play_faults(const Play *play);

/* Some of the alternatives to the best reading, by their places in the puzzle's list of them. */
typedef struct {
    const uint32_t *indexes;
    size_t count;
    Changes changes;
} Choice;

/* Another plausible reading of the art, under which a state outside `allowed` changes. */
typedef struct {
    size_t number;         /* from 1, as `render --doubt` takes it */
    const char *cause;     /* a fixed word */
    const char *id;        /* what `accept` takes to settle it */
    Source source;         /* the key in doubt */
    const char *message;   /* whole sentences: both readings, what changes, and how to settle it */
    const Position *state; /* one that changes; NULL if the other reading could not be solved */
    Choice choice;         /* that makes the other reading */
    bool has_place;
    SheetPoint place; /* where a change of wall that `state` turns on lies */
} Doubt;

typedef LIST(Doubt) Doubts;
typedef LIST(const char *) Ids;

/* The lists whose states can fail a puzzle, and the faults that are neither states nor doubts. */
static const ringproof_list FAULT_LISTS[] = {RINGPROOF_UNWANTED, RINGPROOF_BORDERLINE,
                                             RINGPROOF_MISSING};
typedef enum {
    FAULT_NO_WIN = 1 << 0, /* no state is solved, or a rider cannot win */
    FAULT_INITIAL = 1 << 1,
    FAULT_PAR = 1 << 2,
    FAULT_BYPASS = 1 << 3,
    FAULT_TRAP = 1 << 4,
    FAULT_BORDERLINE_WAY = 1 << 5
} OtherFault;

typedef struct {
    Finding states[LIST_KINDS];
    Ids doubts;
    unsigned others;
} FaultList;

/* With a baseline. All zero without one. */
typedef struct {
    const char *file, *puzzle;     /* the baseline, and what it calls the puzzle if it has it */
    const char *note;              /* why they were not compared; the rest is then zero */
    FaultList added, known, fixed; /* only the fixed states are listed here */
    /* The result as it would be if the known faults were excused. It shares the result's memory,
     * and is good for its faults only. */
    struct ringproof_result *only_new;
} Comparison;

struct ringproof_result {
    Pool pool;
    const char *file, *name;
    uint64_t fingerprint; /* of the puzzle, whose files may change before it is opened again */
    Ring *rings;          /* without their art */
    int ring_count;
    bool has_free_ring;     /* then counts and lists are of routes, and `states` omits free rings */
    bool is_exact;          /* it has no pixels, and gaps are in degrees */
    bool accepts_any;       /* `solutions: any` */
    double pixels_per_unit; /* of the board: lengths here are in pixels, and reported in units */
    Source solutions_source;

    bool passed, passed_as_read; /* the latter whatever its doubts */
    ringproof_engine engines;    /* those that ran */
    const char *engine_note;     /* why one did not run, or ran on a sample only; or NULL */
    Count states, cross_checked;
    Count intended;   /* states that `solutions` lists, with their turns under `symmetry` */
    Count same_route; /* other states that `intend: routes` makes intended */
    Finding findings[LIST_KINDS]; /* by ringproof_list */
    Count failing_borderline;     /* the borderline states outside `allowed` */
    Count twins; /* unwanted states that `symmetry: whole` would make intended; 0 if it misfits */

    Routes routes;

    Stop farthest; /* if no state is solved: a place that none gets past */
    Miss miss;
    Near near;
    Play play;
    const char
        *why_missing;      /* `miss` in one sentence that names its state; NULL if there is none */
    Source missing_source; /* the entry of `solutions` that lists that state */

    Doubts doubts;       /* those that the file does not accept */
    bool fails_in_doubt; /* by format 2, or on request; `passed` allows for it */
    Notes warnings;
    Notes cuts, readings; /* how each cut was judged, and what else the file did not say */

    Comparison comparison;
    bool is_only_new; /* it is another result's `comparison.only_new` */
};

typedef struct ringproof_result Result;

/* Whether a short list keeps this state before all others. */
bool state_is_fault(ringproof_list list, const ringproof_state *state);

/* As ringproof_result_trim, but on a copy that shares all else with `result`. NULL on failure. */
Result *result_trimmed(Pool *pool, const Result *result, size_t limit);

/* What counts against a puzzle: all of its result, or what a baseline does not know. */
static inline const Result *result_only_new(const Result *result) {
    return result->comparison.only_new ? result->comparison.only_new : result;
}

/* A walker who rides needs no solved state, and none is unwanted for it. */
static inline bool result_lacks_solution(const Result *result) {
    return !result->play.controls.rides && !result->play.excuses_no_win &&
           !any(result->findings[RINGPROOF_SOLVED].count);
}

static inline Count result_failing_unwanted(const Result *result) {
    return result->play.controls.rides ? count_of(0) : result->findings[RINGPROOF_UNWANTED].count;
}

/* For one of the FAULT_LISTS: how many of its states fail the puzzle, and what one is called. */
Count result_failing(const Result *result, ringproof_list list);
const char *fault_noun(const Result *result, ringproof_list list);
/* As bits; see OtherFault. */
unsigned result_other_faults(const Result *result);

/* How another result's game ends otherwise, as the end of a sentence; or NULL. */
const char *result_play_change(const Result *best, const Result *other);

/* Where any solution will do, one of them must still be beyond doubt. */
void result_fail_if_all_borderline(Result *result);
/* Sets `passed`, once all findings but the doubts are there. */
void result_judge(Result *result);
