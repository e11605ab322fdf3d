/* Other plausible readings of the art, each a small change to the best one. Whether one matters is
 * for the verifier to find out. */
#pragma once

#include "puzzles/art/sheet.h"

typedef enum {
    OTHER_WALLS,
    OTHER_CENTER,
    OTHER_RADIUS,
    OTHER_CUT,
    OTHER_ORDER,
    WITH_SPECKS
} Change;

typedef struct {
    const char *cause; /* a fixed word */
    Source source;     /* the key in doubt; nowhere if that is whichever picture matters */
    /* Alternatives with the same question are answers to it, and make one doubt at most. */
    const char *question;  /* "The wall at radius 86 may be one wall or two rims." */
    const char *otherwise; /* "As two rims" */
    const char *remedy;    /* "Say which with `cuts`." */
    const char *setting;   /* a line of the puzzle file that gives just these walls; or NULL */
    bool is_untried;       /* it stands for readings that are too many to solve */

    Change change;
    int ring;     /* or BOARD; for walls, the first whose picture has any changes */
    int facing;   /* the end of its band, for a radius or a cut; the neighbour, for the order */
    Mask *flips;  /* by ring + 1, the board first: the pixels that change sides, where any do */
    Point center; /* in the ring's sheet */
    double radius;
    Cuts cut;
} Alternative;

typedef LIST(Alternative) Alternatives;

/* What was judged while the art was read. */
typedef struct {
    Notes cuts, others;
    Alternatives alternatives;
} Readings;

/* A reading that can be changed: it shares with the original whatever has not been. */
typedef struct {
    Puzzle puzzle;
    Sheets sheets;
} Reading;

/* Which of an alternative's changes of wall are made. */
typedef enum { ALL_CHANGES, ONLY_OPENINGS, ONLY_CLOSINGS } Changes;

/* False if memory ran out, as it did if one of the texts is NULL. */
bool alternative_add(Pool *pool, Alternatives *list, Alternative alternative);
/* Whether it changes walls in that way. */
bool alternative_changes(const Alternative *alternative, const Puzzle *puzzle, const Sheets *sheets,
                         Changes changes);
/* A hash of the pixels that it is about. */
uint64_t alternative_hash(const Alternative *alternative, const Puzzle *puzzle,
                          const Sheets *sheets);

/* The best reading with `count` alternatives taken. */
bool reading_make(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, const Alternative *others,
                  size_t count, Changes changes, Reading *reading);
