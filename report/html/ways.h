/* How states look from the inside: the route of one that is solved, and how far the walker gets in
 * one that is not. A leg between two doors is the same in most states, so it is traced and stored
 * once, as a shape that the viewer turns with its ring. */
#pragma once

#include "report/html/drawing.h"
#include "verifier/routes/router.h"

/* It must not be moved. */
typedef struct {
    const Drawing *drawing;
    Router router;
    json_t *shapes;
    json_t *numbers; /* of the shapes made so far, by name */
    size_t traced;   /* ways */
    double blocks;   /* searched so far, at most */
    bool failed;
} Tracer;

bool tracer_open(const Drawing *drawing, Tracer *tracer);
/* Gives the shapes that the ways so far refer to, and forgets them. NULL if anything has failed. */
json_t *tracer_take_shapes(Tracer *tracer);
/* Adds the number of a new shape to a list. It takes the shape over. */
void tracer_add_shape(Tracer *tracer, json_t *list, json_t *shape);

/* The `Way` of a solved state. `route` is NULL for whichever the router finds. */
json_t *tracer_way(Tracer *tracer, const Position *state, const Route *route, bool is_unwanted);
/* That of a state that is not solved. */
json_t *tracer_dead_end(Tracer *tracer, const Position *state);
