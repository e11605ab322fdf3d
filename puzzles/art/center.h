/* Finds the point that a picture's circles share, whatever their colours. It says when no such
 * point is clear. */
#pragma once

#include "puzzles/puzzle.h"
#include "support/image/picture.h"
#include "support/numbers.h"

/* In pixels: a centre that misses by no more was only rounded. */
#define CENTER_SLIP 1.5

typedef struct {
    Point point;
    bool is_clear; /* there are circles round it, and they fit it far better than points nearby */
    double reach;  /* the radius that holds nearly all the detail round it */
} Center;

/* To within about a tenth of a pixel. Gives the middle if no centre is clear. */
bool center_find(Pool *pool, const Picture *picture, Center *center);
/* A drop shadow has circles too, and pulls that point its way. This moves it to the centre of the
 * rule's walls, if they clearly have another. */
bool center_correct(Pool *pool, const Picture *picture, const Rule *rule, Point *point);
