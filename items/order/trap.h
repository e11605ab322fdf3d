/* Whether some order of play wins a layout, and whether some order loses it. The answer is exact,
 * or else it is an error. */
#pragma once

#include "items/order/search.h"

/* From the first situation: settle, make a move, settle, and so on. */
typedef struct {
    Manner manner;
    Moves moves;
} Order;

typedef struct {
    bool winnable, has_trap;
    Order trap; /* its last move loses a game that could be won until then */
    Word *lost; /* the situation after it, or else the first */
} Outcome;

/* With `fewest`, the trap has the fewest choices. The outcome is in the player's pool. */
bool trap_find(Player *player, bool fewest, Outcome *outcome);
