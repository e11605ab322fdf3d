/* How wide the lines of a maze are drawn, and which way they run, from a sample of them. Only the
 * sheets are read. */
#pragma once

#include "puzzles/art/parts.h"

typedef struct {
    double usual;     /* in pixels: the median; of the thick lines, if there are two kinds */
    double narrow;    /* the same, but of the thin ones */
    double hairlines; /* the share that are one pixel wide */
    double divide;    /* a width between thin lines and thick ones; 0 if they are of one kind */
    double oblique;   /* the share of the thin ones that run neither round the centre nor to it */
} Widths;

bool widths_measure(Pool *pool, const Parts *parts, Widths *widths);
/* The share of the faint lines that are oblique; 0 if they are too few to tell. */
bool faint_lines_oblique(Pool *pool, const Parts *parts, double *share);
