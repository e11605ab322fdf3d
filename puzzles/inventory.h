/* What a walker has taken and opened, and what that lets it pass. These are the rules of keys that
 * are spent, for both engines; neither's search is here. */
#pragma once

#include "puzzles/puzzle.h"

/* It has no padding, so it can be compared and hashed as bytes. Start from `{0}`. */
typedef struct {
    uint32_t taken[MAX_KEYS / 32]; /* a bit for each key */
    uint32_t opened;               /* the `bit` of each gate that was paid for */
} Inventory;

static inline bool inventory_has_taken(const Inventory *inventory, size_t key) {
    return inventory->taken[key / 32] >> key % 32 & 1;
}

/* False if it was taken already. */
static inline bool inventory_take(Inventory *inventory, size_t key) {
    bool is_new = !inventory_has_taken(inventory, key);
    inventory->taken[key / 32] |= 1U << key % 32;
    return is_new;
}

/* How many items of this name are in hand. */
uint32_t inventory_count(const Puzzle *puzzle, const Inventory *inventory, uint32_t name);
/* Whether the gate is open: paid for if it spends, and otherwise by what is held now. */
bool inventory_passes(const Puzzle *puzzle, const Inventory *inventory, const Gate *gate);
/* Whether it spends, is shut, and can be paid for. */
bool inventory_can_open(const Puzzle *puzzle, const Inventory *inventory, const Gate *gate);

/* Of the keys taken. */
uint64_t inventory_hash(const Inventory *inventory, uint64_t seed);

/* Whether some gate asks for items of this name. */
bool item_is_asked_for(const Puzzle *puzzle, uint32_t name);
