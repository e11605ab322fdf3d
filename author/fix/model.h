/* The puzzle, with the corridor walls so far, as the search for doors sees it. It only proposes
 * walls: trial.h is what judges them. */
#pragma once

#include "puzzles/states/state_list.h"
#include "solver/repair/doors.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    Pool pool;
    ringproof_puzzle *patched; /* NULL while there are no such walls */
    const Puzzle *puzzle;
    const Layers *layers;
    const ringproof_puzzle *original;
    Maze maze;
    Doorways doorways;
    DoorRepair repair;
    Intern known; /* the states that the search has */
} Model;

/* Call model_close even if this fails. */
bool model_open(Model *model, const ringproof_puzzle *original, const Walls *corridor_walls,
                Error *error);
void model_close(Model *model);

/* Tells the search of these states. `*learned` is set if that can change its answer. */
bool model_learn(Model *model, const StateList *states, bool keep, bool *learned);
/* Adds a wall in each of these doors. */
bool model_add_doors(const Model *model, Pool *pool, const DoorNumbers *doors, Walls *walls);
/* Whether closing a door does no more than the search takes it to. */
bool model_is_exact(const Model *model);

/* A wall across a corridor for each of the first few unstopped states: the first goes to `wall`,
 * and those states that have none are added to `blockers`, in `pool`. */
bool model_cross_corridors(Model *model, Pool *pool, Wall *wall, Blockers *blockers);
