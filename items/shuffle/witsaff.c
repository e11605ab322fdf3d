#include "items/shuffle/rewrite.h"

static bool is_unchanged(const World *world, const uint32_t *items, const ItemList *list) {
    for (uint32_t slot = list->first_slot; slot < list->first_slot + list->slot_count; slot++)
        if (items[slot] != world->slots.items[slot].item)
            return false;
    return true;
}

/* An item named `4x Scope` would be read back as four scopes. */
static bool starts_like_count(Chars name) {
    size_t digits = chars_span(name, "0123456789");
    return digits > 0 && chars_starts_with(chars_after(name, digits), "x ");
}

static void add_items(const World *world, const uint32_t *items, uint32_t count, Text *out) {
    for (uint32_t at = 0, run; at < count; at += run) {
        for (run = 1; at + run < count && run < MAX_COPIES && items[at + run] == items[at];)
            run++;
        Chars name = names_at(&world->names, items[at]);
        text_add(out, at == 0 ? "" : ", ");
        if (run > 1 || starts_like_count(name))
            text_format(out, "%ux ", run);
        text_append(out, name.start, name.size);
    }
}

void witsaff_rewrite(const World *world, const uint32_t *items, Text *out) {
    size_t copied = 0;
    for (size_t i = 0; i < world->item_lists.count; i++) {
        const ItemList *list = &world->item_lists.items[i];
        if (is_unchanged(world, items, list))
            continue;
        text_append(out, world->text.start + copied, list->begin - copied);
        add_items(world, items + list->first_slot, list->slot_count, out);
        copied = list->end;
    }
    text_append(out, world->text.start + copied, world->text.size - copied);
}
