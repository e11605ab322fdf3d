/* The narrowest place of the widest way through a route's doors, in pictures. It is measured on the
 * walls' pixels, not estimated from the doors. */
#pragma once

#include "verifier/routes/router.h"

typedef struct {
    double width;  /* from wall to wall, in board pixels */
    bool placed;   /* false if it is too narrow to find: about a pixel wider than the walker */
    size_t door;   /* the place in the route of the door that the way took last, or takes first */
    int layers[2]; /* whose walls make it: the inner and the outer, or one twice */
} Bottleneck;

/* Of the route that the router found last, which is for `state`. `most` is what the clearance
 * leaves of its narrowest door, or a little more. */
bool bottleneck_find(const Router *router, const Position *state, double most,
                     Bottleneck *bottleneck);
