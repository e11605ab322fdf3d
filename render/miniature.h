/* A scene made small enough to paint hundreds of times, whose rings can stand between their
 * positions. What marks a scene can mark it too. */
#pragma once

#include "render/badges.h"
#include "render/cutouts.h"

typedef struct {
    Cutout cutout;
    Annulus extent; /* of what is not transparent, in the miniature's pixels */
} MiniaturePiece;

/* It points into itself, so it must not be moved. */
typedef struct {
    Pool *pool;
    double scale; /* its pixels to one of the scene's */
    /* Its layers have sizes but no walls. Its rings stand as they were last turned when their
     * positions are those of `state`. */
    Scene scene;
    Position state[MAX_RINGS];
    Badges badges;
    Picture picture;
    bool is_painted;

    Puzzle puzzle;
    Layers layers;
    LIST(MiniaturePiece) pieces; /* none for maps */
} Miniature;

/* Art is shrunk by a whole factor, to half of `most_side` or more. */
bool miniature_open(Pool *pool, const Scene *scene, int most_side, Miniature *miniature);
/* Turns the rings, by fractions of a turn clockwise from how they are drawn, and brings
 * `picture` up to date. */
void miniature_turn(Miniature *miniature, const double *turns);

static inline Point miniature_point(const Miniature *miniature, Point point) {
    return (Point){point.x * miniature->scale, point.y * miniature->scale};
}
