/* Decides states from the drawn walls, without going over their floor. A fill is stopped just if
 * wall pixels form a loop between the start and the goal. So each ring is drawn once at each
 * position and parted into pieces, and a state only joins the pieces that touch. The verdicts are
 * those of the fill, pixel for pixel. */
#pragma once

#include "puzzles/art/ends.h"
#include "puzzles/states/visit.h"
#include "rasterizer/fill/canvas.h"

/* Roughly what deciding so many states takes, in visits of a fill to a tile. Infinite if it would
 * need more memory than `most_bytes`. */
double loops_cost(const Canvas *canvas, double states, size_t most_bytes);
/* Fills in the decider's workers, one for each of the job's threads. */
bool loops_workers(Pool *pool, const Canvas *canvas, const Ends *ends, Job *job, Decider *decider);
