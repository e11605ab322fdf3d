/* Small random games of maps, and a plain search of them, one situation at a time.
 *
 * The search walks by the raster's fills, and shares nothing with the graph. A fill cannot stop at
 * a key or at the goal, so it is given a twin of the maze in which each room with a key, and the
 * goal, is a gate as well. One walk opens only the gate that the walker is in and the one that it
 * goes to. */
#pragma once

#include "ringproof.h"
#include "support/random.h"

enum { GAME_RINGS = 3, GAME_ROWS = 5, GAME_COLUMNS = 12, GAME_MOVES = 3, GAME_STATES = 216 };

/* Gate A needs an `a`, and B a `b`; C needs an `a` too, and never spends it. */
typedef struct {
    int ring_count;
    struct {
        int positions, direction, initial;
        int first, length; /* of its travel; no length if it has no stops */
        char cells[GAME_ROWS][GAME_COLUMNS];
    } rings[GAME_RINGS];
    int move_count; /* 0 if each ring turns alone */
    int moves[GAME_MOVES][GAME_RINGS];
    bool rides, is_one_way, spends[2];
    int solution; /* the number of the one listed state, or -1 */
    /* If not 0, an outermost ring of so many positions, all floor, which each linked move turns.
     * It changes no ending, and game_truth leaves it out. */
    int idle_positions;
} RandomGame;

RandomGame random_game(Random *random);
/* Fails the test if it does not load. */
ringproof_puzzle *game_as_puzzle(const RandomGame *game);
int game_state_number(const RandomGame *game, const uint16_t *state);

/* Moves are -1 where there is none. */
typedef struct {
    int endings[RINGPROOF_TRAP + 1];
    int moves_to[GAME_STATES];
    bool solved[GAME_STATES];
} GameTruth;

GameTruth game_truth(const RandomGame *game);
