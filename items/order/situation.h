/* A situation in a world with places: where the player stands, the slots that are taken and the
 * locks that are open. Settling one does all that can be done without a choice, so searches go from
 * choice to choice. A choice is to open a lock, or to take a step that cannot be walked back.
 *
 * Holding more never does harm, so a situation can be won just if it can be once it is settled. */
#pragma once

#include "items/logic.h"

/* How many situations one layout may take to check. A large world gets fewer: the work allowed,
 * over the nodes and edges of its graph. */
enum { MAX_SITUATIONS = 4000000, MAX_ORDER_WORK = 1000000000 };

/* A set of slots and locks: a bit for each slot, and then one for each lock. A situation is such a
 * set, with the node of its place in the first word, which no bit uses. */
typedef uint32_t Word;

static inline bool set_has(const Word *set, uint32_t bit) {
    return set && set[1 + bit / 32] >> bit % 32 & 1;
}

static inline void set_put(Word *set, uint32_t bit, bool value) {
    set[1 + bit / 32] = (set[1 + bit / 32] & ~(1U << bit % 32)) | (Word)value << bit % 32;
}

/* How to settle. With all zero, the player takes everything and walks on past the goal. */
typedef struct {
    Word *skipped; /* slots that are left alone, by keeping away if they are taken on touch */
    /* If not NULL, the player keeps away from the goal. These are then the slots that count towards
     * it, and taking one is a move of its own. */
    Word *singly;
} Manner;

typedef struct {
    ringproof_action_kind kind;
    uint32_t index; /* of the slot or the passage */
    uint32_t place; /* where the player then stands */
    bool is_choice;
    bool stays; /* one-way, but there is a way back, so it settles as the same situation */
} Move;

typedef LIST(Move) Moves;

typedef struct {
    uint32_t slot;
    uint32_t round; /* from 0: it can be had with the finds of earlier rounds */
} Take;

/* The memory to settle with, and what the last settling found. A failure sticks, has filled in the
 * pool's error, and ends every search. */
typedef struct {
    Pool *pool;
    const Logic *logic;
    const uint32_t *items; /* by slot */
    size_t size;           /* of a set, in bytes */
    uint64_t looks, limit;
    bool failed;
    bool wants_all; /* may be set at first: what wins is to take every slot */

    bool wins; /* the goal is in reach with no choice */
    Moves moves;
    LIST(Take) takes;
    uint32_t rounds;
    uint8_t *marks; /* by place */

    LIST(uint32_t) spendable; /* names */
    int32_t *held;            /* by name, of those: how many, or below 0 if owed */
    uint32_t *slot_at;        /* by node of the moment */
    Graph ahead, back;        /* places, and then passages */
    Reach reach, walk;
} Player;

/* `items` may hold NO_ITEM, and must outlive the player. */
bool player_init(Pool *pool, const Logic *logic, const uint32_t *items, Player *player);
/* Counts one search of the graph against the limit. */
bool player_look(Player *player);
/* Gives up with an error that states the limit. */
bool player_give_up(Player *player);

/* Fails the player unless `ok`, which it returns. */
static inline bool player_check(Player *player, bool ok) {
    player->failed |= !ok;
    return ok;
}

/* Whether a requirement or a lock names what the slot holds. */
static inline bool player_needs(const Player *player, uint32_t slot) {
    return player->items[slot] != NO_ITEM &&
           logic_is_progression(player->logic, player->items[slot]);
}

static inline uint32_t lock_bit(const Logic *logic, uint32_t lock) {
    return logic->slot_count + lock - 1;
}

/* The first situation, which is also an empty set. NULL on failure. */
Word *situation_new(Player *player, Pool *pool);
uint32_t situation_count_taken(const Player *player, const Word *situation);
void situation_move(const Player *player, Word *situation, Move move);
/* Situations that differ only by a walk there and back come out the same. A lock may be open
 * although what it spent is not taken: that is then owed. */
bool situation_settle(Player *player, Manner manner, Word *situation);
/* Marks, by node of the logic, all that holds in the situation that was settled last. */
void situation_describe(Player *player, const Word *situation, bool *holds);
