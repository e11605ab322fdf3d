/* A puzzle as it is guessed from its pictures, and the steps that guess it. */
#pragma once

#include "puzzles/art/annulus.h"
#include "puzzles/pictures/picture.h"
#include "support/text.h"

/* One of the given pictures. */
typedef struct {
    const char *path; /* as given; NULL if there is no such picture */
    const char *link; /* as the puzzle file names it */
    Picture picture;
    Point center;
} Drawing;

typedef struct {
    Drawing sprite;
    Annulus band;
    int positions;
} DraftRing;

typedef struct {
    Pool *pool;
    Drawing board;
    bool is_flat; /* the rings are cut from the board */
    LIST(DraftRing) rings;

    double maze_radius;    /* flat: about where the maze ends */
    LIST(Annulus) circles; /* flat: the circular walls, from the centre outwards */
    Rule rule;
    Mask walls; /* of the board */
    Place start, goal;

    Notes doubts; /* what could not be told from the pictures */
} Draft;

#define DOUBT(draft, ...) notes_add((draft)->pool, &(draft)->doubts, NOWHERE, __VA_ARGS__)

static inline Point drawing_middle(const Drawing *drawing) {
    return (Point){drawing->picture.width / 2.0, drawing->picture.height / 2.0};
}

static inline bool drawing_is_centered(const Drawing *drawing) {
    return distance(drawing->center, drawing_middle(drawing)) == 0;
}

/* The radius of the largest circle about the centre that the picture holds. */
static inline double drawing_room(const Drawing *drawing) {
    Point center = drawing->center;
    return MIN(MIN(center.x, drawing->picture.width - center.x),
               MIN(center.y, drawing->picture.height - center.y));
}

/* The pixel at a point; transparent beyond the picture. */
static inline Pixel drawing_at(const Drawing *drawing, Point point) {
    const Picture *picture = &drawing->picture;
    bool held =
        point.x >= 0 && point.y >= 0 && point.x < picture->width && point.y < picture->height;
    return held ? *picture_at(picture, (int)point.x, (int)point.y) : (Pixel){0};
}

static inline double middle_radius(Annulus annulus) {
    return (annulus.inner + annulus.outer) / 2;
}

/* The steps, in order. Those for circles and cuts are for a flat picture only. */
bool draft_read_pictures(Draft *draft, const char *const *paths, size_t count);
bool draft_guess_rule(Draft *draft);
bool draft_find_circles(Draft *draft);
bool draft_find_places(Draft *draft);
/* With a `ring_count` of 0, it chooses that too. */
bool draft_choose_cuts(Draft *draft, size_t ring_count);

/* Where the last ring would end inside the outermost wall, if its rim is like the others: the
 * thickest wall is two rims side by side. */
double draft_rim_end(const Draft *draft);

void draft_write_file(const Draft *draft, Text *out);
void draft_write_findings(const Draft *draft, Text *out);
bool draft_draw_preview(const Draft *draft, Picture *preview);
