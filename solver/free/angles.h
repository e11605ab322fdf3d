/* Whether the rings can stand so that each seam is at one of some offsets, when rings turn to any
 * angle. Nothing is sampled. An offset beside a free ring is an exact angle or the open stretch
 * between two, so the angles that a layer can take are its neighbour's plus those of the seam, as
 * far as its own positions allow. These sets are carried from layer to layer.
 *
 * Angles are counted in 2^48ths of a turn. An exact angle is given a little width, against
 * rounding, and an open stretch loses more than all of those together. So ways that only touch are
 * shut, and any that is open over a millionth of a degree or so is found. */
#pragma once

#include "puzzles/states/state_set.h"
#include "solver/free/arcs.h"

/* Some of the ways in which the rings can stand. */
typedef struct {
    const ArcSet *offsets; /* by seam */
    StateSet states;
    /* Whether a free ring's position stands for all angles that round to it. If not, it stands for
     * its own angle, and for all between it and the next position of the set. */
    bool is_rounded;
} Stances;

typedef struct {
    bool found;
    Position state[MAX_RINGS];
    bool is_inside; /* or else the room was too narrow for a position, and this is the nearest */
} Example;

/* These only borrow memory from `pool`. */
bool stances_example(Pool *pool, const Maze *maze, const StateSpace *space, Stances stances,
                     Example *example);
/* One that leaves the most room at its tightest seam, so that it is plain to see. It is slower. */
bool stances_best_example(Pool *pool, const Maze *maze, const StateSpace *space, Stances stances,
                          Example *example);
/* By ring. There must be an example. Where moves tie rings together, a range may be too wide. */
bool stances_ranges(Pool *pool, const Maze *maze, const StateSpace *space, Stances stances,
                    ringproof_range *ranges);

/* The best example of some part that lies in none of `count` others, each of which is a set of
 * offsets for each seam.
 */
bool stances_example_outside(Pool *pool, const Maze *maze, const StateSpace *space, Stances stances,
                             const ArcSet *const *others, size_t count, Example *example);

/* By seam: every offset. NULL if memory runs out. */
ArcSet *offsets_all(Pool *pool, const Maze *maze);
