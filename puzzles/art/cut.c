#include "puzzles/art/cut.h"

#include "puzzles/art/cut_survey.h"
#include "puzzles/art/units.h"

/* Shares of the circle. Radial walls alone cover less than the first, and under the second there
 * is no telling a circular wall from a few ends. */
#define WALL_COVER 0.2
#define LEAST_COVER 0.04

/* In pixels. */
#define REACH (CUT_DEPTH + 1) /* of the survey, on each side */
#define WIDEST_GROOVE 1.75    /* between two rims; a wider gap is a corridor */
#define NARROW_CORRIDOR 4.5   /* one under this is parted along its middle */
#define WHOLE_ROW 0.97        /* a rim this thick fills a row of pixels wherever it lies */
#define THINNEST_RIM 1.25     /* that half doors show beyond doubt */
#define THIN_WALL 3.5         /* a radius that lies on its edge may be meant for its middle */
#define THICK_RIM 5.0         /* on both sides: the wall is two, even without half doors */
#define FARTHEST_PARTING 12   /* from a cut that misses it */

typedef struct {
    Pool *pool, *scratch;
    const Puzzle *puzzle;
    const Sheets *sheets;
    Cut cut;
    Readings *readings;
    double radius, slack; /* the crack's middle, and half its width */
    CutSurvey survey;
    HalfDoors half_doors;
    double lone_end; /* see end_of_lone_wall; 0 between two rings */
} Reader;

static double cover_beyond(const Reader *reader, double offset) {
    const Sheet *board = &reader->sheets->board;
    double radius = reader->radius + reader->cut.facing * offset;
    return mask_density(&board->walls, board->center, (Annulus){radius - 1, radius + 1});
}

/* Where the wall ends on the board's side, unless the board shows that it is a maze too: by
 * walls that branch off, or by another circular wall. An ornament in the hub may have either, so
 * there it takes both. 0 if it does. */
static double end_of_lone_wall(const Reader *reader) {
    enum { THICKEST_WALL = 32, WIDEST_LANE = 64 };
    int facing = reader->cut.facing;
    int end = (int)ceil(MAX(facing * band_end(reader->survey.usual, facing), 0)) + 2;
    for (; cover_beyond(reader, end) > WALL_COVER; end++)
        if (end > THICKEST_WALL)
            return 0;
    bool has_lane = false;
    for (int offset = end; offset < end + WIDEST_LANE && !has_lane; offset += 2)
        has_lane = cover_beyond(reader, offset) > WALL_COVER;
    int signs = has_lane + (survey_branches(&reader->survey, facing) >= 2);
    return signs >= (facing == INWARDS ? 2 : 1) ? 0 : end;
}

/* What lies along the cut. */
typedef enum { NO_WALL, CORRIDOR, CRACK_LINE, TWO_RIMS, ONE_SIDED, THICK_WALL, THIN_LINE } Finding;

/* The side that holds the wall, or 0 if it lies across the cut. */
static int side_of_wall(const Reader *reader) {
    Annulus wall = reader->survey.usual;
    int side = annulus_middle(wall) < 0 ? INWARDS : OUTWARDS;
    double overlap = -side * band_end(wall, -side);
    /* A radius misses the middle of a thin line by a little more often than it hits its edge. */
    double least_miss = reader->lone_end > 0 ? 0.2 : 0.8;
    bool is_aside = overlap <= CLAMP(0.15 * annulus_width(wall), 0.4, 1.5) + reader->slack &&
                    fabs(annulus_middle(wall)) >= least_miss + reader->slack;
    return is_aside ? side : 0;
}

static Finding find(const Reader *reader, Cuts stated) {
    const CutSurvey *survey = &reader->survey;
    Annulus wall = survey->usual;
    bool is_regular = annulus_width(wall) < 2 * THICK_RIM && survey->noise < 1;
    if (survey->cover < (is_regular ? LEAST_COVER : WALL_COVER) || survey->close < 0.5)
        return NO_WALL;
    if (survey->groove >= (stated == CUTS_SPLIT ? 2 : 1) * WIDEST_GROOVE + 2 * reader->slack)
        return CORRIDOR;
    if (reader->half_doors.found)
        return TWO_RIMS;
    if (side_of_wall(reader) != 0)
        return ONE_SIDED;
    if (reader->slack > 0.25 && survey->cover > 0.999)
        return CRACK_LINE;
    return MIN(-wall.inner, wall.outer) >= THICK_RIM ? THICK_WALL : THIN_LINE;
}

static Edge edge_to_seam(const Reader *reader, double trusted, double seam, int facing) {
    Edge edge = extended_edge(reader->radius + trusted, reader->radius + seam, facing);
    edge.cast = between(edge.copied, edge.seam + facing * seam_overrun(reader->puzzle));
    return edge;
}

/* The art is copied as it is, right up to the seam. */
static Edge open_edge(const Reader *reader, double seam, int facing) {
    double fringe = reader->slack > 0.25 ? 1 : 0;
    return edge_to_seam(reader, seam - facing * (reader->slack + fringe), seam, facing);
}

/* A wall a little off the cut is also put right on it, so that two copies leave no alley. */
static Edge shared_edge(const Reader *reader, int facing) {
    Annulus seam = {reader->radius, reader->radius};
    double depth = reader->slack + CUT_DEPTH;
    double beyond = CLAMP(facing * band_end(reader->survey.usual, facing), 0, depth);
    return (Edge){.seam = reader->radius,
                  .copied = reader->radius + facing * beyond,
                  .sampled = annulus_widened(seam, depth),
                  .cast = annulus_widened(seam, SEAM_OVERRUN)};
}

/* The side is judged deep enough to be clear of its neighbour, but within its own rim if it has
 * one, and what is found there is carried on to the seam. */
static bool rim_edge(const Reader *reader, Annulus parting, double least_depth, int facing,
                     Edge *edge) {
    const CutSurvey *survey = &reader->survey;
    double end = band_end(parting, -facing);
    double rim = facing * (end - band_end(survey->usual, -facing));
    double depth = MAX(MIN(0.75 + 3 * survey->noise, CUT_DEPTH), least_depth);
    depth = rim > 0.6 ? MIN(depth, rim / 2) : depth;
    *edge = edge_to_seam(reader, end - facing * (depth + 0.75), annulus_middle(parting), facing);
    /* The parting is measured, and the last pixel of a jamb may lie just past it. */
    edge->cast = annulus_spanning(edge->cast, between(edge->seam, edge->seam + facing * 0.35));
    return survey_profile(reader->pool, survey, end, facing, depth, &edge->shadow);
}

static bool split(const Reader *reader, Finding finding, CutEdges *edges) {
    Annulus wall = reader->survey.usual;
    if (finding == NO_WALL || finding == CORRIDOR || finding == CRACK_LINE) {
        /* A wall near the seam is extended past it, and could shut a narrow corridor. */
        bool is_narrow = finding == CORRIDOR && reader->survey.groove < NARROW_CORRIDOR;
        double seam = is_narrow ? reader->survey.groove_middle : 0;
        *edges =
            (CutEdges){open_edge(reader, seam, OUTWARDS), open_edge(reader, seam, INWARDS), false};
        return true;
    }
    double at = finding == ONE_SIDED   ? band_end(wall, -side_of_wall(reader))
                : finding == THIN_LINE ? CLAMP(annulus_middle(wall), -CUT_DEPTH, CUT_DEPTH)
                                       : 0;
    double slack = finding == THICK_WALL ? reader->slack : 0;
    Annulus parting =
        finding == TWO_RIMS ? reader->half_doors.parting : (Annulus){at - slack, at + slack};
    /* A line may be drawn along the cut, right across the doors. */
    double least_depth = finding == THICK_WALL || reader->survey.cover > 0.999 ? CUT_DEPTH : 1.25;
    /* Thin lines that were dropped leave stubs on the other side's rim. */
    least_depth = MAX(least_depth, 0.6 * reader->sheets->lines.thinnest_wall);
    edges->is_shared = false;
    return rim_edge(reader, parting, least_depth, OUTWARDS, &edges->inside) &&
           rim_edge(reader, parting, least_depth, INWARDS, &edges->outside);
}

static Alternative about_cut(const Reader *reader, const char *cause, Change change) {
    return (Alternative){.cause = cause,
                         .source = reader->puzzle->rings[reader->cut.ring].source,
                         .change = change,
                         .ring = reader->cut.ring,
                         .facing = reader->cut.facing};
}

static double stated_radius(const Reader *reader) {
    return in_units(reader->puzzle, reader->radius);
}

static bool offer_other_cut(const Reader *reader, Finding finding) {
    static const struct {
        const char *was, *otherwise;
    } words[] = {
        [TWO_RIMS] = {"was read as two rims, but may be one wall", "As one wall"},
        [ONE_SIDED] = {"lies on one side of the cut, but was given to both",
                       "With it on that side only"},
        [THIN_LINE] = {"was read as one wall, but may be two rims", "As two rims"},
    };
    Alternative other = about_cut(reader, "cut", OTHER_CUT);
    other.cut = finding == TWO_RIMS ? CUTS_SHARED : CUTS_SPLIT;
    other.question = pool_format(reader->pool, "The wall at radius %g %s.", stated_radius(reader),
                                 words[finding].was);
    other.otherwise = words[finding].otherwise;
    other.remedy = "Say which with `cuts: shared` or `cuts: split`.";
    return alternative_add(reader->pool, &reader->readings->alternatives, other);
}

static bool offer_turning_rim(const Reader *reader) {
    Alternative other = about_cut(reader, "rim", OTHER_RADIUS);
    other.radius = MAX(round(reader->radius + reader->cut.facing * (reader->lone_end + 1)), 0);
    other.question = pool_format(
        reader->pool,
        "The radius %g leaves the rim of %s, or a part of it, on the board, where it stays put.",
        stated_radius(reader), reader->puzzle->rings[reader->cut.ring].label);
    other.otherwise = "If the whole rim turns";
    other.remedy = pool_format(reader->pool, "If it does, move the radius to %g.",
                               units_rounded(reader->puzzle->pixels_per_unit, other.radius));
    return alternative_add(reader->pool, &reader->readings->alternatives, other);
}

static bool offer_parting(const Reader *reader, Annulus parting) {
    Alternative other = about_cut(reader, "radius", OTHER_RADIUS);
    other.radius = round(reader->radius + annulus_middle(parting));
    other.question = pool_format(
        reader->pool,
        "The cut at radius %g lies in a wall whose doors show two rims that part at %g.",
        stated_radius(reader), units_rounded(reader->puzzle->pixels_per_unit, other.radius));
    other.otherwise = "Cut there";
    other.remedy = "If the rings part there, move `radii`.";
    return alternative_add(reader->pool, &reader->readings->alternatives, other);
}

/* A cut through what looks like one wall may be in the wrong place. */
static bool offer_other_radius(const Reader *reader, Finding finding) {
    HalfDoors far;
    if (!survey_half_doors(reader->scratch, &reader->survey, FARTHEST_PARTING, &far))
        return false;
    if (far.found && finding != ONE_SIDED)
        return offer_parting(reader, far.parting);
    if (side_of_wall(reader) == -reader->cut.facing)
        return true;
    return reader->lone_end == 0 || offer_turning_rim(reader);
}

/* A thin wall just beside a cut may be meant for both sides, unless one of them is bare board. */
static bool may_be_shared(const Reader *reader) {
    return annulus_width(reader->survey.usual) <= THIN_WALL && reader->lone_end == 0;
}

static bool rims_are_plain(const Reader *reader) {
    Annulus wall = reader->survey.usual, parting = reader->half_doors.parting;
    double inner = parting.inner - wall.inner, outer = wall.outer - parting.outer;
    return MIN(inner, outer) >= MAX(THINNEST_RIM, 4 * reader->survey.noise) ||
           MIN(inner, outer) >= THICK_RIM;
}

/* Where two very thin rims run along a row of pixels, the one that a half door leaves may lie in
 * the wall's middle. A thinner wall shrinks to one row by itself. */
static bool may_be_two_rims(const Reader *reader) {
    double rim = reader->survey.width / 2;
    return rim >= WHOLE_ROW && rim < THINNEST_RIM && survey_narrows(&reader->survey);
}

static bool judge(const Reader *reader, Finding finding, bool *is_shared) {
    static const char *const evidence[] = {
        [NO_WALL] = "no wall lies along it",
        [CORRIDOR] = "a corridor runs along it",
        [CRACK_LINE] = "the line along it is the crack between the bands",
        [TWO_RIMS] = "each side has a rim with doors of its own",
        [ONE_SIDED] = "the wall along it lies on one side",
        [THICK_WALL] = "each side has a thick rim",
        [THIN_LINE] = "one wall lies along it",
    };
    *is_shared = finding == THIN_LINE || (finding == ONE_SIDED && may_be_shared(reader));
    bool is_unsure = finding == TWO_RIMS    ? !rims_are_plain(reader)
                     : finding == THIN_LINE ? may_be_two_rims(reader)
                                            : *is_shared;
    return notes_add(reader->pool, &reader->readings->cuts, NOWHERE,
                     "the cut at radius %g is %s: %s", stated_radius(reader),
                     *is_shared ? "shared" : "split", evidence[finding]) &&
           (!is_unsure || offer_other_cut(reader, finding));
}

static bool read_survey(const Reader *reader, CutEdges *edges) {
    Cuts stated = *ring_cut(reader->sheets, reader->cut.ring, reader->cut.facing);
    Finding finding = find(reader, stated);
    bool is_shared = stated == CUTS_SHARED;
    if ((stated == CUTS_JUDGED && !judge(reader, finding, &is_shared)) ||
        (finding >= ONE_SIDED && !offer_other_radius(reader, finding)))
        return false;
    *edges = (CutEdges){shared_edge(reader, OUTWARDS), shared_edge(reader, INWARDS), true};
    return is_shared || split(reader, finding, edges);
}

bool cut_read(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, Cut cut, Readings *readings,
              CutEdges *edges) {
    SCOPED Pool scratch = pool_scratch(pool);
    Reader reader = {pool,
                     &scratch,
                     puzzle,
                     sheets,
                     cut,
                     readings,
                     .radius = annulus_middle(cut.crack),
                     .slack = annulus_width(cut.crack) / 2};
    double reach = REACH + reader.slack;
    bool ok = survey_take(&scratch, &sheets->board, puzzle->rings[cut.ring].rule, reader.radius,
                          reach, &reader.survey) &&
              survey_half_doors(&scratch, &reader.survey, reach, &reader.half_doors);
    if (ok && !cut.faces_ring && reader.survey.cover >= LEAST_COVER && !reader.half_doors.found)
        reader.lone_end = end_of_lone_wall(&reader);
    return ok && read_survey(&reader, edges);
}
