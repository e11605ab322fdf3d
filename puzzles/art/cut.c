#include "puzzles/art/cut.h"

#include "puzzles/art/profile.h"

/* A circular wall covers more of its circle than this; radial walls alone cover less. */
#define WALL_COVER 0.2

enum { INSIDE, OUTSIDE, SIDES };

/* The wall at several distances from a cut, in pixels. */
typedef struct {
    Profile on;          /* up to 1 */
    Profile near[SIDES]; /* 1 to 3 */
    Profile rim[SIDES];  /* 2 to 3: what a split cut extends */
    Profile far[SIDES];  /* 7 to 9 */
} Survey;

static double radius_of(Cut cut) {
    return (cut.crack.inner + cut.crack.outer) / 2;
}

static Annulus beside(Cut cut, int side, double from, double to) {
    return side == INSIDE ? (Annulus){cut.crack.inner - to, cut.crack.inner - from}
                          : (Annulus){cut.crack.outer + from, cut.crack.outer + to};
}

static bool take(Pool *pool, const Sheet *board, Cut cut, Annulus annulus, Profile *profile) {
    return profile_take(pool, &board->walls, board->center, annulus, radius_of(cut), profile);
}

static bool survey_take(Pool *pool, const Sheet *board, Cut cut, Survey *survey) {
    bool ok = take(pool, board, cut, annulus_widened(cut.crack, 1), &survey->on);
    for (int side = 0; side < SIDES; side++)
        ok = ok && take(pool, board, cut, beside(cut, side, 1, 3), &survey->near[side]) &&
             take(pool, board, cut, beside(cut, side, 2, 3), &survey->rim[side]) &&
             take(pool, board, cut, beside(cut, side, 7, 9), &survey->far[side]);
    return ok;
}

static bool has_thin_wall(const Survey *survey) {
    double on = profile_cover(&survey->on);
    return on > WALL_COVER && on > 2 * profile_cover(&survey->far[INSIDE]) &&
           on > 2 * profile_cover(&survey->far[OUTSIDE]);
}

/* The part of the circle where the wall on the cut is thick enough to be a rim on `sides`. */
static double rim_cover(const Survey *survey, int sides) {
    int bins = 0;
    for (int bin = 0; bin < survey->on.bins; bin++)
        bins += survey->on.walled[bin] &&
                survey->rim[INSIDE].walled[bin] + survey->rim[OUTSIDE].walled[bin] == sides;
    return (double)bins / survey->on.bins;
}

/* A door in one rim that the other rim blocks: a single shared wall cannot have one. */
static bool has_half_door(const Survey *survey, bool thin_rims) {
    enum { NARROWEST_DOOR = 4 * BINS_PER_PIXEL };
    for (int side = 0; side < SIDES; side++)
        for (int bin = 0, width = 0; bin < survey->on.bins; bin++) {
            bool blocked = !survey->near[side].walled[bin] && survey->rim[!side].walled[bin] &&
                           !(thin_rims && survey->far[!side].walled[bin]);
            width = blocked ? width + 1 : 0;
            if (width >= NARROWEST_DOOR)
                return true;
        }
    return false;
}

typedef struct {
    bool shared;
    const char *evidence;
    bool doubtful; /* the other reading fits too, and would give other doors */
} Judgement;

static Judgement judge(const Survey *survey, Cut cut) {
    double on = profile_cover(&survey->on);
    if (!has_thin_wall(survey)) {
        if (rim_cover(survey, 0) > WALL_COVER / 4)
            return (Judgement){false, "only scraps of thin wall lie along it", true};
        return (Judgement){false, "no thin wall lies along it", false};
    }
    if (cut.crack.outer - cut.crack.inner > 0.5 && on > 0.999)
        return (Judgement){false, "the line along it is the crack between the bands", false};
    if (rim_cover(survey, 2) > on / 2 && has_half_door(survey, true))
        return (Judgement){false, "each side has a thin rim with doors of its own", true};
    bool lopsided = false;
    for (int side = 0; side < SIDES; side++)
        lopsided |= profile_cover(&survey->rim[side]) > on * 0.9 &&
                    profile_cover(&survey->near[!side]) < on / 2;
    if (lopsided)
        return (Judgement){true, "a thin wall lies along it, but mostly on one side", true};
    return (Judgement){true, "a thin wall lies along it", false};
}

/* Whether the board is all floor beyond the wall that lies on the cut. */
static bool board_is_bare(const Sheet *board, Cut cut) {
    enum { THICKEST_RIM = 32, BARE_WIDTH = 48 };
    int side = cut.board_side == BOARD_INSIDE ? INSIDE : OUTSIDE;
    for (int depth = 2; depth <= THICKEST_RIM; depth += 2)
        if (mask_density(&board->walls, board->center, beside(cut, side, depth, depth + 2)) < 0.01)
            return mask_density(&board->walls, board->center,
                                beside(cut, side, depth, depth + BARE_WIDTH)) < 0.005;
    return false;
}

static bool leaves_rim_on_board(const Sheet *board, Cut cut, const Survey *survey, bool shared) {
    if (cut.board_side == BOARD_ON_NEITHER_SIDE)
        return false;
    bool copied = shared ? profile_cover(&survey->on) > WALL_COVER
                         : rim_cover(survey, 2) > WALL_COVER && !has_half_door(survey, false);
    return copied && board_is_bare(board, cut);
}

static bool report(Pool *pool, Puzzle *puzzle, Cut cut, Judgement judgement, Notes *readings) {
    const char *reading = judgement.shared ? "shared" : "split";
    return notes_add(pool, readings, NOWHERE, "the cut at radius %g is %s: %s",
                     in_units(puzzle, radius_of(cut)), reading, judgement.evidence) &&
           (!judgement.doubtful ||
            notes_add(pool, &puzzle->warnings, cut.source,
                      "both readings fit the cut at radius %g (%s), and the wrong one can hide "
                      "solutions; it was read as %s, so say `cuts: shared` or `cuts: split`",
                      in_units(puzzle, radius_of(cut)), judgement.evidence, reading));
}

static bool read_survey(Pool *pool, Puzzle *puzzle, const Sheet *board, Cut cut,
                        const Survey *survey, Notes *readings, bool *shared) {
    *shared = puzzle->cuts == CUTS_SHARED;
    if (puzzle->cuts == CUTS_JUDGED) {
        Judgement judgement = judge(survey, cut);
        *shared = judgement.shared;
        if (!report(pool, puzzle, cut, judgement, readings))
            return false;
    }
    return !leaves_rim_on_board(board, cut, survey, *shared) ||
           notes_add(pool, &puzzle->warnings, cut.source,
                     "the cut at radius %g leaves a copy of the ring's rim on the bare board, "
                     "where it stays put and can hide solutions; if the whole rim turns, move "
                     "the radius %s, clear of it",
                     in_units(puzzle, radius_of(cut)),
                     cut.board_side == BOARD_INSIDE ? "inwards" : "outwards");
}

bool cut_read(Pool *pool, Puzzle *puzzle, const Sheet *board, Cut cut, Notes *readings,
              bool *shared) {
    Pool scratch = pool_scratch(pool);
    Survey survey;
    bool ok = survey_take(&scratch, board, cut, &survey) &&
              read_survey(pool, puzzle, board, cut, &survey, readings, shared);
    pool_free(&scratch);
    return ok;
}
