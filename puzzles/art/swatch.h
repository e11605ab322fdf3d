/* A point of a sheet, as it looks and as it is read: what walls to copy are chosen by. Points are
 * offsets from the maze's centre, in board pixels. */
#pragma once

#include "puzzles/art/sheet.h"

/* Floors whose colours differ by more are of two kinds, and a copy of one shows on the other. */
enum { OTHER_FLOOR = 44 };

typedef struct {
    Pixel color; /* multiplied by its alpha */
    bool is_wall;
    uint8_t cover; /* the lesser alpha, of the image and the mask */
} Swatch;

bool sheet_has_wall(const Sheet *sheet, Point offset);
Swatch swatch_at(const Sheet *sheet, Point offset);
/* From 0 for the same colour to 1 for one that has nothing in common. */
double swatch_mismatch(Swatch a, Swatch b);
/* A copy makes no pixel clearer, so it cannot give a wall that is clearer than the floor. */
bool swatch_can_cover(Swatch wall, Swatch floor);
/* How far wall goes on from a point along a step of length 1, up to `most`. */
double sheet_wall_run(const Sheet *sheet, Point from, Point way, double most);

/* Tells art with hard edges and no texture, in which one colour is the best match. */
typedef struct {
    Pixel seen[4];
    size_t count; /* stops at one more than there is room for */
} FewColors;

void few_colors_add(FewColors *colors, Pixel color);

static inline bool are_few(const FewColors *colors) {
    return colors->count <= LENGTH(colors->seen);
}
