/* The questions about a game that is searched move by move: the shortest win, and the shortest way
 * into a trap. Each search either ends or fails with an error, so "none" is a proof. */
#pragma once

#include "solver/play/situations.h"

typedef struct {
    Pool *pool;
    Job *job;
    StateSpace *space;
    Grid grid;
    WalkGraph graph;
    const RowBits **initial; /* by row */
    const RowBits **winning; /* likewise: the states in which the goal's node is a win */
} Game;

/* For a walker who rides. All the game's memory is `pool`'s. */
bool game_of_rider(Pool *pool, Job *job, StateSpace *space, StateSet exists,
                   const Connections *connections, Game *game);
/* For one who waits: there is nothing but the states, and setting one of `solved` wins. */
bool game_of_states(Pool *pool, Job *job, StateSpace *space, StateSet exists, StateSet solved,
                    Game *game);

/* From the first situation on. */
typedef struct {
    bool found;
    uint32_t moves;
    Actions actions;
} Playline;

/* A win of the fewest moves, during which the rings never stand in a state of `barred`. */
bool game_find_win(Game *game, StateSet barred, Playline *win);

/* The fewest moves to a situation from which there is no win, in a game that can be won. The line
 * ends with the action that loses. */
bool game_find_trap(Game *game, Playline *trap);

/* A state from which the walker, at the start, wins in exactly `moves` and no fewer; or, if there
 * is none so far away, the farthest. `*reached` gets its moves, or -1 if no state wins. */
bool game_find_initial(Game *game, uint32_t moves, Position *state, int64_t *reached);
