/* Two searches from choice to choice: a tour of every situation, and the verdict on one. Both end
 * early if their player fails, so look at that before trusting them. */
#pragma once

#include "items/order/situation.h"

#define NO_VISIT UINT32_MAX

/* A way to a situation: one move on from an earlier visit, or else the beginning. */
typedef struct {
    uint32_t from;
    Move move;
    uint32_t choices; /* on the whole way */
} Visit;

typedef LIST(Visit) Visits;

/* Visits each settled situation once, by a way with the fewest choices, and those with fewer
 * first. */
typedef struct {
    Player *player;
    Pool *pool;
    Manner manner;
    Word *situation; /* of the latest visit */
    Intern seen;     /* numbered like `visits` */
    Visits visits;
    Visits now, later; /* to try, with as many choices as the latest and with one more */
    size_t tried;
} Tour;

/* `start` is NULL for the first situation. */
bool tour_begin(Pool *pool, Player *player, Manner manner, const Word *start, Tour *tour);
/* Makes the next visit, which the player has then just settled. False if there is none. */
bool tour_next(Tour *tour);

static inline uint32_t tour_latest(const Tour *tour) {
    return (uint32_t)tour->visits.count - 1;
}

/* Sets `moves`, which is in the player's pool, to those that lead to a visit. */
bool tour_way(const Tour *tour, uint32_t visit, Moves *moves);

/* The situations that have been decided. Start from `{player, .seen.pool = player->pool}`. */
typedef struct {
    Player *player;
    Intern seen;
    LIST(uint32_t) parents; /* by situation, in the search that first came to it */
    LIST(bool) wins;
    Visits stack;
    Word *situation;
} Verdicts;

/* Whether some order wins from there. */
bool verdicts_win(Verdicts *verdicts, const Word *situation);
