/* Measures the wall that lies along a cut, on rays across it, and leaves the judging to cut.h.
 * Lengths are in pixels, and radii are counted from the cut. */
#pragma once

#include "puzzles/art/profile.h"
#include "puzzles/art/sheet.h"

typedef struct {
    uint64_t samples; /* set for wall; two to a pixel, with the cut in the middle */
    bool is_cropped;  /* the edge of the picture is too near to tell where that wall ends */
    bool is_walled;   /* near the cut */
    Annulus wall;     /* from where that wall begins to where it ends */
    Annulus smooth;   /* the same without the jitter of the pixel grid */
} Ray;

typedef struct {
    int ray_count;
    Ray *rays;            /* clockwise from the top */
    double cover;         /* the share that are walled */
    double close;         /* the share of those whose wall comes within a pixel less of the cut */
    Annulus usual;        /* where the wall most often lies */
    double width;         /* the median */
    double noise;         /* how far its edges stray from there, as a standard deviation */
    double groove;        /* the usual width of floor within it */
    double groove_middle; /* where that floor lies */
} CutSurvey;

/* Looks at the wall within `reach` of the circle of `radius`. */
bool survey_take(Pool *pool, const Sheet *sheet, const Rule *rule, double radius, double reach,
                 CutSurvey *survey);

/* A half door goes through one side of a wall and ends at the other. One wall cannot have one: it
 * shows two rims, and where they part. */
typedef struct {
    bool found;
    Annulus parting; /* from the inner rim's end to the outer rim's start */
} HalfDoors;

/* Those that end within `reach` of the cut. */
bool survey_half_doors(Pool *pool, const CutSurvey *survey, double reach, HalfDoors *doors);
/* Whether the wall is half as thick for the width of a door, on whichever side. */
bool survey_narrows(const CutSurvey *survey);
/* The angles at which the side that faces the cut this way has wall, `depth` behind `end`. */
bool survey_profile(Pool *pool, const CutSurvey *survey, double end, int facing, double depth,
                    Profile *profile);
/* How many walls branch off to this side. */
int survey_branches(const CutSurvey *survey, int side);
