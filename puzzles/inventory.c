#include "puzzles/inventory.h"

#include "support/random.h"

/* A name that a clause repeats is asked for once, as many times as its highest count. */
static uint32_t asked_in(const Clause *clause, uint32_t name) {
    uint32_t count = 0;
    for (size_t i = 0; i < clause->count; i++)
        if (clause->items[i].name == name)
            count = MAX(count, clause->items[i].count);
    return count;
}

uint32_t inventory_count(const Puzzle *puzzle, const Inventory *inventory, uint32_t name) {
    uint32_t held = 0;
    for (size_t key = 0; key < puzzle->keys.count; key++)
        held += puzzle->keys.items[key].name == name && inventory_has_taken(inventory, key);
    for (size_t i = 0; inventory->opened && i < puzzle->gates.count; i++)
        if (inventory->opened & puzzle->gates.items[i].bit)
            held -= asked_in(puzzle->gates.items[i].needs.items, name);
    return held;
}

static bool holds(const Puzzle *puzzle, const Inventory *inventory, const Requirement *needs) {
    for (const Clause *clause = needs->items; clause < needs->items + needs->count; clause++) {
        size_t met = 0;
        while (met < clause->count && inventory_count(puzzle, inventory, clause->items[met].name) >=
                                          clause->items[met].count)
            met++;
        if (met == clause->count)
            return true;
    }
    return false;
}

bool inventory_passes(const Puzzle *puzzle, const Inventory *inventory, const Gate *gate) {
    return gate->spends ? inventory->opened & gate->bit : holds(puzzle, inventory, &gate->needs);
}

bool inventory_can_open(const Puzzle *puzzle, const Inventory *inventory, const Gate *gate) {
    return gate->spends && !(inventory->opened & gate->bit) &&
           holds(puzzle, inventory, &gate->needs);
}

uint64_t inventory_hash(const Inventory *inventory, uint64_t seed) {
    for (size_t word = 0; word < LENGTH(inventory->taken); word++)
        seed = hash_mix(seed, inventory->taken[word]);
    return seed;
}

bool item_is_asked_for(const Puzzle *puzzle, uint32_t name) {
    for (size_t gate = 0; gate < puzzle->gates.count; gate++) {
        const Requirement *needs = &puzzle->gates.items[gate].needs;
        for (size_t i = 0; i < needs->count; i++)
            if (asked_in(&needs->items[i], name) > 0)
                return true;
    }
    return false;
}
