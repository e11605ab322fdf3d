/* Items, the slots that hold them, and what it takes to get there: a Witsaff file or a maze. It is
 * plain data; items/logic.h makes a graph of it. */
#pragma once

#include "puzzles/logic/requirement.h"
#include "support/notes.h"

enum { MAX_SLOTS = 1000000 };

/* In these four, `needs` without clauses asks for nothing, and `technique` is the number of the
 * Technique that covers it, counting from 1, or 0. */

/* One `$` line. It holds if it is chosen, and `needs` and the one that covers it hold. */
typedef struct {
    uint32_t name;
    Requirement needs;
    uint32_t technique;
} Technique;

/* One way to reach a goal. Several with one name are alternatives. */
typedef struct {
    uint32_t name;
    Requirement needs;
    uint32_t technique;
    Source source;
} Definition;

/* One direction of a way between two places. `needs` is looked at each time that it is used. */
typedef struct {
    uint32_t from, to; /* names */
    Requirement needs;
    uint32_t technique;
    uint32_t lock; /* its number, counting from 1, or 0. Several passages may share one. */
    bool one_way;  /* if not, whoever has just gone through can go back */
    Source source;
} Passage;

/* What it takes to open a lock for good, which is then used up. No name comes twice. */
typedef Clause Lock;

typedef LIST(uint32_t) Tags; /* names, ascending and distinct */

typedef struct {
    uint32_t place; /* the name of a goal; free to reach if nothing defines it */
    uint32_t item;  /* the name of what it holds in the layout as written */
    Requirement needs;
    uint32_t technique;
    Tags tags;
    uint32_t group; /* items move only within a group; see world_group */
    Source source;
} Slot;

/* The bytes [begin, end) of the text, such as `2x Rope, Coin`, which list a run of slots. */
typedef struct {
    size_t begin, end;
    uint32_t first_slot, slot_count;
} ItemList;

/* Start from `{.names.pool = pool}`. Items, goals, places, techniques and tags share one table of
 * names, so "by name" means an array of world_name_count entries. A term stands for the item if a
 * slot holds one of that name, and else for the goal. */
typedef struct {
    const char *file;
    Names names;
    const char **strings; /* the same, once no more are added */
    LIST(Definition) definitions;
    LIST(Technique) techniques;
    LIST(Slot) slots;
    uint32_t group_count;
    Requirement goal; /* a maze's own, until one is asked for; without clauses, there is none */
    Notes warnings;

    /* With `has_places`, the player stands at one place at a time: `start`, or an end of a passage.
     * No definition has the name of a place, and a term that names one holds only there. */
    bool has_places;
    uint32_t start;
    LIST(Passage) passages;
    LIST(Lock) locks;
    const uint32_t *touched_at; /* by slot: the place whose visitor has to take it; else NULL */

    /* Only from Witsaff. */
    Chars text;
    LIST(ItemList) item_lists; /* in the order of the text */
} World;

static inline uint32_t world_name_count(const World *world) {
    return (uint32_t)intern_count(&world->names);
}

/* Empty if it has no lock. */
static inline Lock passage_lock(const World *world, const Passage *passage) {
    return passage->lock ? world->locks.items[passage->lock - 1] : (Lock){0};
}

static inline ringproof_find world_find(const World *world, uint32_t slot) {
    return (ringproof_find){world->strings[world->slots.items[slot].item],
                            world->strings[world->slots.items[slot].place]};
}

/* Numbers the groups from 0: slots with the same tags. Only `counted` tags count, unless NULL. */
bool world_group(World *world, const Tags *counted);
/* Adds the tags of `a, b`, which stands at `source`. */
bool tags_parse(Chars text, Source source, Names *names, Tags *tags);
/* Reads a name that takes no `Nx`. */
bool name_parse(Chars text, Source source, Names *names, uint32_t *name);
