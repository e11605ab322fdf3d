#include "items/odds/finds.h"

#include <string.h>

#define SEEN ((Source){.file = "`options.seen`"})
#define NO_SLOT UINT32_MAX

typedef struct {
    const World *world;
    Error *error;
    uint32_t item, place;
    Excerpt item_text, place_text;
    uint32_t copies;
    double ordinal; /* of the slot within its place, from 1; 0 for any */
} Sighting;

static Chars trimmed(const char *begin, const char *end) {
    return chars_trim((Chars){begin, (size_t)(end - begin)});
}

static bool read_item(Pool *pool, Chars text, Sighting *sighting) {
    Names typed = {.pool = pool};
    Term term;
    if (!term_parse(text, SEEN, &typed, &term))
        return false;
    sighting->copies = term.count;
    sighting->item = names_find(&sighting->world->names, names_at(&typed, term.name));
    sighting->item_text = chars_excerpt(names_at(&typed, term.name));
    return true;
}

static bool read_sighting(Pool *pool, const char *seen, Sighting *sighting) {
    const char *end = seen + strlen(seen), *at = strchr(seen, '@');
    const char *hash = at ? strchr(at, '#') : NULL;
    if (!at || (hash && !(chars_to_number(trimmed(hash + 1, end), &sighting->ordinal) &&
                          sighting->ordinal >= 1)))
        return REFUSE(pool->error, SEEN, "write 'Item @ Place' or 'Item @ Place #2', not '%s'",
                      chars_excerpt(trimmed(seen, end)).text);
    Chars place = trimmed(at + 1, hash ? hash : end);
    sighting->place = names_find(&sighting->world->names, place);
    sighting->place_text = chars_excerpt(place);
    return read_item(pool, trimmed(seen, at), sighting);
}

static bool clauses_equal(const Clause *a, const Clause *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (a->items[i].name != b->items[i].name || a->items[i].count != b->items[i].count)
            return false;
    return a->count == b->count;
}

static bool slots_alike(const Slot *a, const Slot *b) {
    for (size_t i = 0; i < a->needs.count && i < b->needs.count; i++)
        if (!clauses_equal(&a->needs.items[i], &b->needs.items[i]))
            return false;
    return a->needs.count == b->needs.count && a->group == b->group && a->technique == b->technique;
}

static bool is_opened(const Finds *finds, uint32_t slot) {
    for (size_t i = 0; i < finds->count; i++)
        if (finds->items[i].slot == slot)
            return true;
    return false;
}

/* Counts the unseen copies of the item in each group, and returns their sum. */
static int count_unseen(const Sighting *sighting, const Finds *finds, int *unseen) {
    const World *world = sighting->world;
    int total = 0;
    memset(unseen, 0, world->group_count * sizeof *unseen);
    for (size_t slot = 0; slot < world->slots.count; slot++)
        if (world->slots.items[slot].item == sighting->item)
            unseen[world->slots.items[slot].group]++, total++;
    for (size_t i = 0; i < finds->count; i++)
        if (finds->items[i].item == sighting->item)
            unseen[world->slots.items[finds->items[i].slot].group]--, total--;
    return total;
}

static bool choose_slot(const Sighting *sighting, const Finds *finds, const int *unseen,
                        uint32_t *chosen) {
    const Slot *slots = sighting->world->slots.items;
    const char *item = sighting->item_text.text, *place = sighting->place_text.text;
    int count = 0, named = 0, shut = 0, chosen_ordinal = 0;
    *chosen = NO_SLOT;
    for (uint32_t slot = 0; slot < sighting->world->slots.count; slot++) {
        if (slots[slot].place != sighting->place)
            continue;
        count++;
        if (sighting->ordinal > 0 && sighting->ordinal != count)
            continue;
        named++;
        if (is_opened(finds, slot))
            continue;
        shut++;
        if (unseen[slots[slot].group] == 0)
            continue;
        if (*chosen == NO_SLOT)
            *chosen = slot, chosen_ordinal = count;
        else if (!slots_alike(&slots[*chosen], &slots[slot]))
            return REFUSE(sighting->error, SEEN,
                          "the slots of '%s' differ, so say which: '%s @ %s #%d' (line %d) or "
                          "'#%d' (line %d)",
                          place, item, place, chosen_ordinal, slots[*chosen].source.line, count,
                          slots[slot].source.line);
    }
    if (count == 0)
        return REFUSE(sighting->error, SEEN, "no item lies at '%s'; name a place that holds one",
                      place);
    if (named == 0)
        return REFUSE(sighting->error, SEEN, "'%s' has slots #1 to #%d", place, count);
    if (shut == 0)
        return REFUSE(sighting->error, SEEN,
                      "no such slot of '%s' is left for '%s': earlier finds opened it", place,
                      item);
    return *chosen != NO_SLOT ||
           REFUSE(sighting->error, SEEN,
                  "'%s' cannot be at '%s': items move only among slots with the same tags; see "
                  "`options.groups`",
                  item, place);
}

bool finds_add(Pool *pool, const Logic *logic, const char *seen, Finds *finds) {
    Sighting sighting = {.world = logic->world, .error = pool->error};
    int *unseen = NEW(pool, int, logic->world->group_count);
    if (!unseen || !read_sighting(pool, seen, &sighting))
        return false;
    if (sighting.item == INTERN_NONE || logic->copies[sighting.item] == 0)
        return REFUSE(pool->error, SEEN, "no slot holds an item named '%s'; check its spelling",
                      sighting.item_text.text);
    for (uint32_t copy = 0; copy < sighting.copies; copy++) {
        if (count_unseen(&sighting, finds, unseen) == 0)
            return REFUSE(pool->error, SEEN, "'%s' is seen too often: the world has only %u",
                          sighting.item_text.text, logic->copies[sighting.item]);
        Find find = {.item = sighting.item};
        if (!choose_slot(&sighting, finds, unseen, &find.slot) || !PUSH(pool, *finds, find))
            return false;
    }
    return true;
}
