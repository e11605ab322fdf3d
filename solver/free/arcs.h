/* Sets of whole numbers round a circle, as arcs: the offsets of a seam, or angles in small units.
 */
#pragma once

#include "solver/rooms/maze.h"

/* In order, and no two touch. A set is never changed once it is made. */
typedef LIST(Arc) ArcSet;

/* Start from `{pool, period}`. A failure sticks, and every set is then empty or cut short. */
typedef struct {
    Pool *pool;
    int64_t period;
    bool failed;
} Circle;

/* Adds [from, to), which may lie anywhere and wrap. Call arcs_settle after the last. */
void arcs_add(Circle *circle, ArcSet *set, int64_t from, int64_t to);
ArcSet arcs_settle(ArcSet set);

ArcSet arcs_of(Circle *circle, int64_t from, int64_t to);
ArcSet arcs_common(Circle *circle, ArcSet a, ArcSet b);
ArcSet arcs_outside(Circle *circle, ArcSet set);
/* Every member of `a` plus `sign` times any member of `b`. */
ArcSet arcs_sum(Circle *circle, ArcSet a, int sign, ArcSet b);

bool arcs_hold(ArcSet set, int64_t at);

/* The last arc and the first are one if they meet at the top. This gives how many there are so, and
 * each of them; the last may then run past the period. */
size_t arcs_whole_count(const Circle *circle, ArcSet set);
Arc arcs_whole(const Circle *circle, ArcSet set, size_t index);
/* Of a set that is not empty. Both may run past the period. */
Arc arcs_widest(const Circle *circle, ArcSet set);
Arc arcs_hull(const Circle *circle, ArcSet set);
