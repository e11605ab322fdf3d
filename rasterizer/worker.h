/* The two ways in which the raster fills a state. Each fills in a decider's workers, and both
 * give the same verdicts. */
#pragma once

#include "puzzles/states/visit.h"
#include "rasterizer/fill/fill.h"

/* Every state is drawn and filled from scratch. */
bool scratch_workers(Pool *pool, const Canvas *canvas, int threads, Decider *decider);
/* States that agree on the rings nearest to the start share that part of the fill. */
bool sharing_workers(Pool *pool, const Canvas *canvas, int threads, Decider *decider);

/* Roughly how many visits to tiles those take for so many states, as judged from a few. */
bool sharing_cost(Pool *pool, const Canvas *canvas, const RingOrder *order, double states,
                  double *cost);
