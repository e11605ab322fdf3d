/* Puts what a player does into steps and words. It follows the rules itself, from the initial
 * state: it takes the keys of each room that it is told to enter, and pays for gates. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/sequence.h"
#include "solver/play/walk_graph.h"

typedef struct {
    Pool *pool; /* that the sequence lives in */
    const ringproof_puzzle *handle;
    const Maze *maze; /* NULL if the puzzle has no rooms */

    const Position *state;
    uint32_t room, room_before;
    Aftermath now;
    int moves;
    LIST(ringproof_step) steps;
    LIST(Aftermath) after;
} Teller;

Teller teller_new(Pool *pool, const ringproof_puzzle *handle, const Maze *maze);

bool tell_moves(Teller *teller, int move, int times);
/* Turns each free ring that does not stand as in `state`. */
bool tell_angles(Teller *teller, const Position *state);
/* Takes those of the walker's room. Only for the start's need it be asked: a walker who waits takes
 * them after the moves. */
bool tell_keys(Teller *teller);

/* Actions of a search, whose nodes are `graph`'s. Before a step beside a free ring, it turns that
 * ring if the way is shut. */
bool tell_actions(Teller *teller, const WalkGraph *graph, const Actions *actions);
/* For a way that the graph does not know. */
bool tell_walk_to_goal(Teller *teller);

/* NULL if memory runs out. */
Sequence *teller_finish(const Teller *teller);
