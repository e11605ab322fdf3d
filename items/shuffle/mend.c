#include "items/shuffle/mend.h"

#include "items/order/trap.h"

static bool can_take_all(Player *player) {
    Tour tour;
    if (!tour_begin(player->pool, player, (Manner){0}, NULL, &tour))
        return false;
    while (tour_next(&tour)) {
        uint32_t slot = 0;
        while (slot < player->logic->slot_count && set_has(tour.situation, slot))
            slot++;
        if (slot == player->logic->slot_count)
            return true;
    }
    return false;
}

/* Makes choices at random until there are none. */
static void play_out(Player *player, Random *random, Word *situation) {
    while (situation_settle(player, (Manner){0}, situation)) {
        const Move *drawn = NULL;
        for (int i = 0, seen = 0; i < (int)player->moves.count; i++)
            if (!player->moves.items[i].stays && random_below(random, ++seen) == 0)
                drawn = &player->moves.items[i];
        if (!drawn)
            return;
        situation_move(player, situation, *drawn);
    }
}

/* False if no item can move. */
static bool move_item(const Player *player, Layout *layout, Random *random, const Word *lost,
                      uint32_t *room) {
    const Slot *slots = layout->logic->world->slots.items;
    uint32_t count = layout->logic->slot_count, from = NO_NODE, to = NO_NODE;
    for (uint32_t slot = 0; slot < count; slot++)
        room[slots[slot].group] += set_has(lost, slot);
    int seen = 0;
    for (uint32_t slot = 0; slot < count; slot++)
        if (!set_has(lost, slot) && player_needs(player, slot) && room[slots[slot].group] > 0 &&
            random_below(random, ++seen) == 0)
            from = slot;
    if (from == NO_NODE)
        return false;
    /* An empty slot is likelier to help, since it sends nothing back the other way. */
    seen = 0;
    for (uint32_t slot = 0; slot < count; slot++) {
        int weight = layout->items[slot] == NO_ITEM ? 8 : 1;
        if (set_has(lost, slot) && slots[slot].group == slots[from].group &&
            random_below(random, seen += weight) < weight)
            to = slot;
    }
    uint32_t item = layout->items[from];
    layout_put(layout, from, layout->items[to]);
    layout_put(layout, to, item);
    return true;
}

bool mend_layout(Layout *layout, bool all_accessible, int mends, Random *random, bool *is_sound,
                 Error *error) {
    for (;; mends--) {
        SCOPED Pool pool = {.error = error};
        Player player;
        Outcome outcome;
        if (!player_init(&pool, layout->logic, layout->items, &player) ||
            !trap_find(&player, false, &outcome))
            return false;
        *is_sound =
            outcome.winnable && !outcome.has_trap && (!all_accessible || can_take_all(&player));
        if (*is_sound || mends == 0)
            return !player.failed;
        play_out(&player, random, outcome.lost);
        uint32_t *room = NEW(&pool, uint32_t, layout->logic->world->group_count);
        if (!room || player.failed)
            return false;
        if (!move_item(&player, layout, random, outcome.lost, room))
            return true;
    }
}
