/* A square to paint on, with the origin in its middle. */
#pragma once

#include "samples/draw/paint.h"
#include "samples/draw/shapes.h"

typedef struct {
    int side;
    Paint *paints; /* row by row, from the top */
} Canvas;

/* Gives a point's new colour. */
typedef Paint Shader(const void *context, Point point, Paint under);

/* One oval touch of the brush. */
typedef struct {
    Point center;
    double length, width; /* from the centre to the edge */
    double angle;         /* of its length, as a fraction of a turn */
    Paint paint;
    double blur;         /* pixels over which the edge fades */
    double transparency; /* 0 hides what is under it */
} Dab;

bool canvas_new(Pool *pool, int side, Canvas *canvas);
/* Repaints `area`, and a little more so that it can be cut out with a smooth edge. */
void canvas_shade(Canvas *canvas, Annulus area, Shader *shader, const void *context);
void canvas_dab(Canvas *canvas, Dab dab);
/* Writes FOLDER/NAME.png, transparent outside `area`. */
bool canvas_save(Pool *pool, const Canvas *canvas, Annulus area, const char *folder,
                 const char *name);

/* The side of a canvas that just holds a ring. Even, so that its middle is a pixel's corner. */
static inline int canvas_side_for(Annulus band) {
    return 2 * ((int)band.outer + 2);
}
