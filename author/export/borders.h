/* Follows the borders between the set and the clear cells of a mask. Cells that touch by a corner
 * are one piece, as walls are to the walker. */
#pragma once

#include "puzzles/art/mask.h"

/* Clockwise on screen, from the right. */
enum { HEADINGS = 4 };
static const Cell HEADING[HEADINGS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* Along one side of a cell, with the set cell on its right. */
typedef struct {
    Cell from; /* a corner; on a cylinder x goes on counting past the ends */
    int heading;
    bool is_pinch; /* two set cells meet at `from`, and only there */
} Side;

typedef LIST(Side) Border;

/* Return false on failure. The border is only valid during the call. */
typedef bool BorderVisitor(void *user, const Border *border);

/* On a cylinder the last column joins the first. */
bool borders_visit(Pool *pool, const Mask *mask, bool is_cylinder, BorderVisitor *visit,
                   void *user);
