/* A puzzle as it is guessed from its pictures, and the steps that guess it. Lengths are in pixels
 * until they are written. */
#pragma once

#include "puzzles/art/sheet.h"
#include "support/text.h"

typedef struct {
    const char *path; /* as given; NULL if there is no such picture */
    const char *link; /* as the puzzle file names it */
} Named;

/* One of the given pictures, with its mask if that was given too. */
typedef struct {
    Named image, mask;
    Sheet sheet;
    const Rule *rule;
} GivenPicture;

typedef struct {
    GivenPicture sprite;
    Annulus band;
    int positions;
    size_t order; /* its place among the sprites, before they were sorted */
} DraftRing;

typedef struct {
    Pool *pool;
    const char *const *paths;
    const ringproof_picture *given; /* like `paths`, if they are in memory; or NULL */
    size_t count;
    double pixels_per_unit;
    GivenPicture board;
    bool is_flat;       /* the rings are cut from the board */
    bool are_all_rings; /* positions are given for every picture */
    LIST(DraftRing) rings;

    double maze_radius;    /* flat: about where the maze ends */
    LIST(Annulus) circles; /* flat: the circular walls, from the centre outwards */
    const Rule *rule;      /* of the board, or else of the first ring */
    LineRule lines;
    Place start, goal;

    Notes unsure;         /* what could not be told from the pictures */
    size_t unsure_of_art; /* the first so many; the rest are about positions, cuts and verdicts */
    /* Where the readings of the written file's doubts differ; without words if it has none. */
    Mask doubted;
    Point doubted_center;
} Draft;

#define UNSURE(draft, ...) notes_add((draft)->pool, &(draft)->unsure, NOWHERE, __VA_ARGS__)

static inline Point drawing_middle(const GivenPicture *drawing) {
    return (Point){drawing->sheet.picture.width / 2.0, drawing->sheet.picture.height / 2.0};
}

static inline double drawing_room(const GivenPicture *drawing) {
    return picture_room(&drawing->sheet.picture, drawing->sheet.center);
}

/* In the file's units: to a tenth of a pixel, and for prose to a whole one. */
double draft_length(const Draft *draft, double pixels);
double draft_rough_length(const Draft *draft, double pixels);

/* A point, or the start or the goal, in those units. */
Point draft_point(const Draft *draft, Point point);
void draft_write_place(const Draft *draft, Place place, Text *out);

/* The steps, in order. Those for circles and cuts are for a flat picture only. */
bool draft_read_pictures(Draft *draft, size_t ring_count);
bool draft_sort_walls(Draft *draft);
bool draft_find_circles(Draft *draft);
bool draft_find_places(Draft *draft);
/* With a `ring_count` of 0, it chooses that too. */
bool draft_choose_cuts(Draft *draft, size_t ring_count);

/* Where the last ring would end inside the outermost wall, if its rim is like the others: the
 * thickest wall is two rims side by side. */
double draft_rim_end(const Draft *draft);

/* In the draft's pool; NULL if memory runs out. */
const char *draft_text(const Draft *draft);
bool draft_draw_preview(const Draft *draft, Picture *preview);
