/* Finds the point that a picture's circles share, whatever their colours. */
#pragma once

#include "verifier/author/init/draft.h"

typedef struct {
    Point point;
    double gain;  /* how many times sharper the circles are about it than about the middle */
    double reach; /* the radius that holds nearly all the detail round it */
} Center;

/* Gives the middle if the picture has no edges. */
bool center_find(Pool *pool, const Drawing *drawing, Center *center);
