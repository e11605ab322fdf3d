/* Makes a design a game whose shortest win takes a chosen number of moves. Its rings turn alone and
 * both ways, and its keys are kept, so the game has no trap. */
#pragma once

#include "author/generate/design/search.h"

/* As design_generate, with the rules of the game in the puzzle's controls. */
bool design_game(Pool *pool, DesignRequest request, const ringproof_game_options *game,
                 Design *design);
/* Gives a design for a walker who waits another par, which its rings must allow. */
void design_set_waiters_par(int par, Random *random, Design *design);
